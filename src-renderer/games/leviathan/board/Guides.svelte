<script lang="ts">
  import type { Action } from '#worker/core/game.ts';
  import * as actions from '#worker/games/leviathan/rules/actions.ts';
  import { gridOf, type Cell } from '#worker/games/leviathan/rules/grid.ts';
  import { BASE, type Kind } from '#worker/games/leviathan/rules/kinds.ts';
  import { isInRange } from '#worker/games/leviathan/rules/legality.ts';
  import { leviathanCell } from '#worker/games/leviathan/rules/state.ts';
  import Token from '../art/Token.svelte';
  import type { InputController } from '../input/controller.svelte.ts';
  import { areaOf, centreOf, outlineOf, pointsOf, shiftTo } from './geometry.ts';

  /** What can be done with what is selected, and what the hint would do. */
  const { controller }: { controller: InputController } = $props();
  const { session, weapon, pointed } = $derived(controller);
  const { view } = $derived(session);
  const grid = $derived(gridOf(view));
  const placed = (cell: Cell): string => shiftTo(centreOf(grid, cell));

  function legalAt(cell: Cell): Action | null {
    const action = controller.actionAt(cell);
    return action === null || session.whyNot(action) ? null : action;
  }

  function cellsFor(verb: number): Cell[] {
    return grid.cells.filter((cell) => {
      const action = legalAt(cell);
      return action !== null && actions.verbOf(action) === verb;
    });
  }

  function builtBy(action: Action): Kind | null {
    const verb = actions.verbOf(action);
    if (verb === actions.PLACE) return BASE;
    return verb === actions.BUILD ? actions.detailOf(action) : null;
  }

  const intended = $derived(pointed === null ? null : legalAt(pointed));
  const hinted = $derived([...new Set(session.hint)].filter((action) => action !== actions.END_TURN));
</script>

{#snippet plan(action: Action)}
  {const cell = $derived(actions.cellOf(action))}
  {const kind = $derived(builtBy(action))}
  {#if kind !== null}
    <g style:transform={placed(cell)} opacity="0.7"><Token {kind} /></g>
  {:else if actions.verbOf(action) === actions.FIRE}
    {const target = $derived(actions.detailOf(action))}
    <polyline points={pointsOf(grid, [cell, target === actions.LEVIATHAN ? leviathanCell(view) : target])} />
  {/if}
{/snippet}

{#if weapon !== null}
  {const range = $derived(grid.cells.filter((cell) => isInRange(view, weapon, cell)))}
  <path class="range" d={areaOf(grid, range)} />
  <path class="line" d={outlineOf(grid, range)} />
  <rect class="line" style:transform={placed(weapon)} x="-45" y="-45" width="90" height="90" rx="17" />
  {#each cellsFor(actions.FIRE) as cell (cell)}
    <circle
      class="target"
      style:transform={placed(cell)}
      r={cell === leviathanCell(view) ? 66 : 50}
      pathLength="40"
      data-testid="target"
    />
  {/each}
{:else if controller.blueprint !== null}
  {#each cellsFor(actions.BUILD) as cell (cell)}
    <rect
      class="site"
      style:transform={placed(cell)}
      x="-42"
      y="-42"
      width="84"
      height="84"
      rx="14"
      data-testid="site"
    />
  {/each}
{/if}
{#if intended !== null}<g color="var(--accent)">{@render plan(intended)}</g>{/if}

{#each hinted as action (action)}
  <g class="hint" style:--weight={actions.verbOf(action) === actions.RUN ? 2.5 : 7} data-testid="hinted">
    {@render plan(action)}
    <rect style:transform={placed(actions.cellOf(action))} x="-45" y="-45" width="90" height="90" rx="17" />
  </g>
{/each}

<style>
  .range {
    fill: var(--accent);
    opacity: 0.1;
  }
  .line {
    fill: none;
    stroke: var(--accent);
    stroke-width: 4;
    stroke-linecap: round;
  }
  .site {
    fill: color-mix(in srgb, var(--accent) 20%, transparent);
    stroke: var(--accent);
    stroke-width: 3;
    stroke-dasharray: 10 7;
  }
  .target {
    fill: none;
    stroke: var(--danger);
    stroke-width: 7;
    stroke-dasharray: 7 3;
    stroke-dashoffset: -1.5;
  }
  polyline {
    stroke: currentcolor;
    stroke-width: 7;
    stroke-dasharray: 14 12;
    stroke-linecap: round;
  }
  .hint {
    color: var(--hint);
  }
  .hint rect {
    fill: none;
    stroke: var(--hint);
    stroke-width: var(--weight);
  }
</style>
