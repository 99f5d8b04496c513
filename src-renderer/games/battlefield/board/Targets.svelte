<script lang="ts">
  import { cellName, CELLS, enemyOf, type Cell } from '#worker/games/battlefield/rules/field.ts';
  import { NO_SQUAD, sideOf, squadAt } from '#worker/games/battlefield/rules/state.ts';
  import { threatsTo } from '#worker/games/battlefield/rules/threats.ts';
  import { translation } from '#renderer/play/drawing/points.ts';
  import type { InputController } from '../input/controller.svelte.ts';
  import { centreOf } from './layout.ts';

  /** Marks where the selected squad can go and what it can hit or, with none selected, what an enemy could hit. */
  const { controller }: { controller: InputController } = $props();
  const { view } = $derived(controller.session);

  const threatened = $derived.by((): Cell[] => {
    const { inspected, selected, side } = controller;
    if (selected !== NO_SQUAD || inspected === NO_SQUAD || sideOf(inspected) === side) return [];
    const threats = threatsTo(view, side);
    return CELLS.filter((cell) => threats?.canHit(inspected, cell));
  });
  const open = $derived(CELLS.filter((cell) => controller.intents[cell]?.actions));
</script>

<g aria-hidden="true">
  {#each threatened as cell (cell)}
    <rect class="threat" data-testid="in-reach-{cellName(cell)}" transform={translation(centreOf(cell))} />
  {/each}
  {#each open as cell (cell)}
    {const attack = $derived(squadAt(view, enemyOf(controller.side), cell) !== NO_SQUAD)}
    <g transform={translation(centreOf(cell))} data-testid={attack ? 'target' : 'reachable'}>
      <rect class={attack ? 'attack' : 'march'} />
      {#if !attack}<circle r="7" />{/if}
    </g>
  {/each}
</g>

<style>
  rect {
    x: -47px;
    y: -47px;
    width: 94px;
    height: 94px;
    rx: 10px;
  }
  .march,
  circle {
    fill: var(--mark-march);
    opacity: 0.15;
  }
  circle {
    opacity: 0.7;
  }
  .attack,
  .threat {
    fill: var(--mark-attack);
    fill-opacity: 0.2;
  }
  .attack {
    stroke: var(--mark-attack);
    stroke-width: 4;
  }
</style>
