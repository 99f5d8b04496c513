<script lang="ts">
  import { Random } from '#worker/core/random.ts';
  import { gridOf, type Cell } from '#worker/games/leviathan/rules/grid.ts';
  import type { State } from '#worker/games/leviathan/rules/state.ts';
  import { oval, repeat } from '#renderer/play/drawing/paths.ts';
  import { CELL, centreOf, shiftTo } from './geometry.ts';

  interface Props {
    state: State;
    /** More cells, which an ending floods, each after its delay. */
    flood?: ReadonlyMap<Cell, number>;
    isDry?: boolean;
  }

  const { state, flood, isDry = false }: Props = $props();
  const grid = $derived(gridOf(state));
  const isSlimed = (cell: Cell): boolean => Boolean(state.slimed[cell] || flood?.has(cell));
  const slimed = $derived(grid.cells.filter(isSlimed));

  /** How far a puddle spreads toward a clean cell. */
  const BANK = 32;
  const CORNERS = [-1, 1].flatMap((across) => [-1, 1].map((down) => [across, down]));

  /** A cell's puddle bulges in the same places whenever it is drawn. */
  function blots(cell: Cell, count: number, distance: number, radius: number): string {
    const random = new Random(cell + count);
    return repeat(count, (index) => {
      const angle = ((index + random.fraction() * 0.7) / count) * 2 * Math.PI;
      const size = radius * (0.55 + random.fraction() * 0.6);
      return oval(Math.cos(angle) * distance, Math.sin(angle) * distance, size);
    });
  }

  /** It runs on to the edge on each side where there is more slime. */
  function puddle(cell: Cell): string {
    const reach = (across: number, down: number): number =>
      isSlimed(grid.at(grid.column(cell) + across, grid.row(cell) + down)) ? CELL / 2 + 1 : BANK;
    const pool = `M${-reach(-1, 0)} ${-reach(0, -1)}H${reach(1, 0)}V${reach(0, 1)}H${-reach(-1, 0)}z`;
    const bends = CORNERS.filter(([across, down]) => Math.min(reach(across, 0), reach(0, down)) > BANK);
    return (
      pool + blots(cell, 9, 33, 17) + bends.map(([across, down]) => oval(across * 41, down * 41, 19)).join('')
    );
  }
</script>

<g class={{ dry: isDry }}>
  {#each ['edge', 'body', 'bubbles'] as layer (layer)}
    {#each slimed as cell (cell)}
      <g style:transform={shiftTo(centreOf(grid, cell))}>
        <path
          class={[layer, { flooded: !state.slimed[cell] }]}
          style:--delay={flood?.has(cell) ? `${flood.get(cell)}ms` : undefined}
          d={layer === 'bubbles' ? blots(cell, 3, 24, 6) : puddle(cell)}
        />
      </g>
    {/each}
  {/each}
</g>

<style>
  path {
    animation: spread calc(450ms * var(--tempo)) ease-out;
  }
  .edge {
    stroke: var(--slime-edge);
    stroke-width: 7;
    stroke-linejoin: round;
    fill: none;
  }
  .body {
    fill: var(--slime);
  }
  .bubbles {
    fill: var(--slime-bubble);
  }
  .flooded {
    animation: spread calc(700ms * var(--pace)) calc(var(--delay) * var(--pace)) ease-out backwards;
  }
  .dry {
    opacity: 0.28;
    animation: dry calc(1300ms * var(--pace)) calc(500ms * var(--pace)) backwards;
  }
  @keyframes dry {
    from {
      opacity: 1;
    }
  }
  @keyframes spread {
    from {
      scale: 0;
    }
  }
</style>
