<script lang="ts">
  import type { GameEvent } from '#worker/games/rocket-strike/rules/events.ts';
  import { cellName, type Cell } from '#worker/games/rocket-strike/rules/range/grid.ts';
  import { enemyOf } from '#worker/games/rocket-strike/rules/range/range.ts';
  import { siteOf } from '#worker/games/rocket-strike/rules/range/shots.ts';
  import { PLACE_WORDS } from '#worker/games/rocket-strike/rules/terrain.ts';
  import { FLIGHTS } from '#renderer/games/rocket-strike/words/cues.ts';
  import { translation, type Point } from '#renderer/play/drawing/points.ts';
  import Burst from './Burst.svelte';
  import Missile from './Missile.svelte';
  import { trajectory } from './trajectory.ts';

  /** A thing on the board, with its width on the page. */
  type Mark = Point & { readonly width: number };

  /** The width of a cell at which everything here is drawn at its own size. */
  const CELL_WIDTH = 22;

  /** A shot's flight across the board, which must be its positioned parent, its bursts and the points that it earns. */
  const { shot }: { shot: Extract<GameEvent, { kind: 'grid-shot' | 'site-shot' }> } = $props();

  let plot: { from: Point; to: Point; scale: number; bursts: (Mark & { hit: boolean })[] } | null =
    $state.raw(null);

  /** The map and the grids are separate drawings, so both ends are measured on the page. */
  function measure(sheet: SVGSVGElement): void {
    const origin = sheet.getBoundingClientRect();
    function find(thing: string): Mark {
      const shape = sheet.parentElement?.querySelector(`[data-thing="${thing}"] > :not(title)`);
      const { x, y, width, height } = shape?.getBoundingClientRect() ?? origin;
      return { x: Math.round(x + width / 2 - origin.x), y: Math.round(y + height / 2 - origin.y), width };
    }
    const cellAt = (cell: Cell): Mark => find(`cell-${enemyOf(shot.side)}-${cellName(cell).toLowerCase()}`);
    const to = shot.kind === 'site-shot' ? find(`place-${PLACE_WORDS[shot.site]}`) : cellAt(shot.cell);
    plot = {
      from: find(`place-${PLACE_WORDS[siteOf(shot.weapon)]}`),
      to,
      scale: cellAt(0).width / CELL_WIDTH,
      bursts:
        shot.kind === 'grid-shot'
          ? shot.impacts.map(({ cell, hit }) => ({ ...cellAt(cell), hit }))
          : [{ ...to, width: to.width * (shot.disabled ? 0.7 : 0.45), hit: true }],
    };
  }
</script>

<svg
  style:--side="var(--squad-{shot.side})"
  style:--flight="calc({FLIGHTS[shot.weapon]}ms * var(--tempo))"
  aria-hidden="true"
  {@attach measure}
>
  {#if plot}
    {const { from, to, scale, bursts } = $derived(plot)}
    <g transform="{translation(from)} scale({scale * (shot.weapon === 'rocket' ? 1.7 : 0.8)})"><Burst /></g>
    <Missile weapon={shot.weapon} path={trajectory(shot.weapon, from, to)} {scale} />
    <g style:--delay="var(--flight)">
      {#each bursts as burst, index (index)}
        <g transform="{translation(burst)} scale({burst.width / CELL_WIDTH})">
          <Burst hasFire={burst.hit} />
        </g>
      {/each}
      <g transform="{translation(to)} scale({scale})">
        {#if shot.weapon === 'rocket'}<circle class="wave" r="72" />{/if}
        {#if shot.kind === 'grid-shot' && shot.points > 0}<text y="-12">+{shot.points}</text>{/if}
      </g>
    </g>
  {/if}
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
    pointer-events: none;
    /* On a layer of its own, so that the scenery is not painted again under every frame. */
    will-change: opacity;
  }
  .wave {
    fill: #fff3c4;
    fill-opacity: 0.3;
    stroke: #fff3c4;
    stroke-width: 4;
    opacity: 0;
    animation: wave calc(520ms * var(--tempo)) var(--flight) ease-out;
  }
  text {
    fill: var(--cargo);
    stroke: var(--on-cargo);
    stroke-width: 5;
    stroke-linejoin: round;
    paint-order: stroke;
    font-size: 23px;
    font-weight: 800;
    text-anchor: middle;
    opacity: 0;
    animation: float calc(700ms * var(--tempo)) var(--flight) ease-out;
  }
  @keyframes wave {
    from {
      opacity: 1;
      scale: 0.1;
    }
  }
  @keyframes float {
    from,
    85% {
      opacity: 1;
    }
    to {
      translate: 0 -16px;
    }
  }
</style>
