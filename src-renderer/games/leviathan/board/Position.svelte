<script lang="ts">
  import type { Snippet } from 'svelte';
  import { gridOf, NO_CELL, type Cell } from '#worker/games/leviathan/rules/grid.ts';
  import { EMPTY, isSpawn } from '#worker/games/leviathan/rules/kinds.ts';
  import { leviathanCell, type State } from '#worker/games/leviathan/rules/state.ts';
  import Monster from '../art/Monster.svelte';
  import Badge from './Badge.svelte';
  import type { Forecast } from './forecast.ts';
  import ForecastMarks from './ForecastMarks.svelte';
  import { centreOf, shiftTo } from './geometry.ts';
  import Piece from './Piece.svelte';
  import Terrain from './Terrain.svelte';

  interface Props {
    state: State;
    forecast?: Forecast | null;
    /** The cub that has just stepped, so that it glides. */
    crawl?: { readonly from: Cell; readonly to: Cell };
    /** Drawn between the ground and the pieces, so that it hides none of their numbers. */
    children?: Snippet;
  }

  /** A position, as the contents of an `svg` whose cells are `CELL` wide. */
  const { state, forecast = null, crawl, children }: Props = $props();
  const grid = $derived(gridOf(state));
  const monsterCell = $derived(leviathanCell(state));
  const occupied = $derived(grid.cells.filter((cell) => state.kind[cell] !== EMPTY));

  /** It waits at the corner until it enters, and makes room for spawn that shares its cell. */
  const monsterPlace = $derived.by(() => {
    if (monsterCell === NO_CELL) return `${shiftTo({ x: 6, y: 6 })} scale(0.62)`;
    const aside = isSpawn(state.kind[monsterCell])
      ? 'translate(-15px, -15px) scale(0.8)'
      : 'translate(0, 0) scale(1.05)';
    return `${shiftTo(centreOf(grid, monsterCell))} ${aside}`;
  });

  function entrance(cell: Cell): string | undefined {
    if (crawl?.to !== cell) return undefined;
    const [from, to] = [centreOf(grid, crawl.from), centreOf(grid, cell)];
    return shiftTo({ x: from.x - to.x, y: from.y - to.y });
  }
</script>

<Terrain {state} {forecast} />
{@render children?.()}
<g class={['monster', { slain: state.ending === 'slain' }]} style:transform={monsterPlace}>
  <g class="writhing" style:rotate="{state.walked * 24}deg"><Monster /></g>
  {#if state.leviathanHits > 0}
    <Badge
      x={0}
      y={-44}
      text="{state.leviathanHits}/{state.rules.leviathanArmour}"
      fill="var(--alarm)"
      ink="#fff"
    />
  {/if}
</g>
{#each occupied as cell (`${cell} ${state.kind[cell]}`)}
  <g style:transform={shiftTo(centreOf(grid, cell))}>
    <g
      class={['piece', { aside: cell === monsterCell && isSpawn(state.kind[cell]) }]}
      style:--entrance={entrance(cell)}
    >
      <Piece {state} {cell} />
    </g>
  </g>
{/each}
{#if forecast}<ForecastMarks {state} comingTurns={forecast.comingTurns} />{/if}

<style>
  .monster,
  .writhing,
  .piece {
    transition: all calc(260ms * var(--tempo)) ease-in-out;
  }
  .slain {
    filter: grayscale(1);
  }
  .piece {
    animation: enter calc(260ms * var(--tempo)) ease-out;
  }
  .aside {
    transform: translate(21px, 21px) scale(0.68);
  }
  @keyframes enter {
    from {
      transform: var(--entrance, scale(0.2));
    }
  }
</style>
