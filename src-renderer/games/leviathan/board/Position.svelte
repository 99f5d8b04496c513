<script lang="ts">
  import type { Snippet } from 'svelte';
  import { gridOf, type Cell } from '#worker/games/leviathan/rules/grid.ts';
  import { EMPTY, isSpawn } from '#worker/games/leviathan/rules/kinds.ts';
  import type { State } from '#worker/games/leviathan/rules/state.ts';
  import Beast from './beast/Beast.svelte';
  import { seatOf, transformOf } from './beast/pose.ts';
  import type { Recoil } from './blows/recoil.ts';
  import type { Scar } from './blows/remains.ts';
  import Remains from './blows/Remains.svelte';
  import Aura from './ending/Aura.svelte';
  import type { Finale } from './ending/finale.ts';
  import Shroud from './ending/Shroud.svelte';
  import type { Forecast } from './forecast.ts';
  import ForecastMarks from './ForecastMarks.svelte';
  import { centreOf, shiftTo } from './geometry.ts';
  import Piece from './Piece.svelte';
  import Slime from './Slime.svelte';
  import Terrain from './Terrain.svelte';

  interface Props {
    state: State;
    forecast?: Forecast | null;
    scars?: ReadonlyMap<Cell, Scar>;
    /** It stands on its last frame, unless `--pace` gives it a tempo. */
    finale?: Finale | null;
    /** True while events are being played. */
    glides?: boolean;
    recoil?: Recoil;
    /** The cub that has just stepped, so that it glides. */
    crawl?: { readonly from: Cell; readonly to: Cell };
    /** Drawn between the ground and the pieces, so that it hides none of their numbers. */
    children?: Snippet;
  }

  /** A position, as the contents of an `svg` whose cells are `CELL` wide. */
  const {
    state,
    forecast = null,
    scars,
    finale = null,
    glides = false,
    recoil,
    crawl,
    children,
  }: Props = $props();
  const grid = $derived(gridOf(state));
  const occupied = $derived(grid.cells.filter((cell) => state.kind[cell] !== EMPTY));

  function entrance(cell: Cell): string | undefined {
    if (crawl?.to !== cell) return undefined;
    const [from, to] = [centreOf(grid, crawl.from), centreOf(grid, cell)];
    return shiftTo({ x: from.x - to.x, y: from.y - to.y });
  }
  const doomed = $derived(finale ? [] : (forecast?.comingTurns[0]?.losses ?? []));
</script>

<Slime {state} flood={finale?.colony === 'swallowed' ? finale.wave : undefined} isDry={finale?.withers} />
{#if scars}<Remains {grid} {scars} />{/if}
{#if !finale}
  <Terrain {state} {forecast} />
{:else if finale.colony === 'frozen' || finale.colony === 'lit'}
  <Aura {grid} {finale} />
{/if}
{@render children?.()}
<!-- Under the pieces, so that no ring crosses a number. -->
{#each doomed as cell (cell)}
  <rect
    class="doomed"
    style:transform={shiftTo(centreOf(grid, cell))}
    x="-45"
    y="-45"
    width="90"
    height="90"
    rx="16"
  />
{/each}
<Beast {state} {glides} {recoil} fate={finale?.monster} />
{#each occupied as cell (`${cell} ${state.kind[cell]}`)}
  {const isSinking = $derived(finale?.colony === 'swallowed' && !isSpawn(state.kind[cell]))}
  <g style:transform={transformOf(seatOf(state, cell))}>
    <g class="piece" style:--entrance={entrance(cell)}>
      <g
        class={{ sinking: isSinking, withered: finale?.withers && isSpawn(state.kind[cell]) }}
        style:--delay="{finale?.wave.get(cell) ?? 600}ms"
        style:rotate={isSinking ? `${cell % 2 ? 13 : -16}deg` : undefined}
      >
        <Piece {state} {cell} isBare={finale !== null} />
      </g>
    </g>
  </g>
{/each}
{#if finale}
  <Shroud {state} {finale} />
{:else if forecast}
  <ForecastMarks {state} comingTurns={forecast.comingTurns} />
{/if}

<style>
  .doomed {
    fill: none;
    stroke: var(--danger);
    stroke-width: 6;
  }
  .piece {
    animation: enter calc(260ms * var(--tempo)) ease-out;
  }
  .sinking,
  .withered {
    scale: 0.85;
    animation: stand calc(900ms * var(--pace)) calc(var(--delay) * var(--pace)) ease-in backwards;
  }
  .withered {
    opacity: 0.5;
    scale: 0.7;
  }
  @keyframes enter {
    from {
      transform: var(--entrance, scale(0.2));
    }
  }
  @keyframes stand {
    from {
      opacity: 1;
      rotate: 0deg;
      scale: 1;
    }
  }
</style>
