<script lang="ts">
  import type { ComingTurn } from '#worker/games/leviathan/rules/forecast.ts';
  import { gridOf, type Cell } from '#worker/games/leviathan/rules/grid.ts';
  import type { State } from '#worker/games/leviathan/rules/state.ts';
  import Die from '../art/Die.svelte';
  import Badge from './Badge.svelte';
  import { centreOf, shiftTo, zoomOf } from './geometry.ts';
  import Stop from './Stop.svelte';

  /** The Leviathan's coming stops and rolls, and the buildings that its next turn destroys. */
  const { state, comingTurns }: { state: State; comingTurns: readonly ComingTurn[] } = $props();
  /** Later turns hang on so many dice that only their stops are shown, quietly and on empty cells. */
  const NEAR_TURNS = 3;
  const grid = $derived(gridOf(state));
  const zoom = $derived(zoomOf(state.side));
  const placed = (cell: Cell): string => shiftTo(centreOf(grid, cell));
</script>

{#each comingTurns as { path, rolls }, index (index)}
  {const stop = $derived(path.at(-1))}
  {#if stop !== undefined && (index < NEAR_TURNS || !state.kind[stop])}
    <g style:transform={placed(stop)} data-testid="stop-{index + 1}" data-cell={grid.name(stop)}>
      <g transform={state.kind[stop] ? 'translate(37 36) scale(0.7)' : undefined}>
        <Stop turn={index + 1} {zoom} isFar={index >= NEAR_TURNS} />
      </g>
    </g>
  {/if}
  {#each index < NEAR_TURNS ? rolls : [] as cell (cell)}
    <g
      style:transform="{placed(cell)} translate(-29px, -29px) scale({0.3 * Math.sqrt(zoom)})"
      opacity={index === 0 ? 1 : 0.6}
    >
      <Die />
    </g>
  {/each}
{/each}
{#each comingTurns[0]?.losses ?? [] as cell (cell)}
  <g style:transform={placed(cell)} data-testid="doomed">
    <Badge x={0} y={-42} text="!" fill="var(--alarm)" ink="#fff" />
  </g>
{/each}
