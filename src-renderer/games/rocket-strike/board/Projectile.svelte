<script lang="ts">
  import type { GameEvent } from '#worker/games/rocket-strike/rules/events.ts';
  import { cellName } from '#worker/games/rocket-strike/rules/range/grid.ts';
  import { enemyOf } from '#worker/games/rocket-strike/rules/range/range.ts';
  import { siteOf } from '#worker/games/rocket-strike/rules/range/shots.ts';
  import { PLACE_WORDS } from '#worker/games/rocket-strike/rules/terrain.ts';
  import { icons } from '../art/icons.ts';
  import { FLIGHT } from '../words/cues.ts';

  /** A shot's flight across the board, which must be its positioned parent, and the points that it earns. */
  const { shot }: { shot: Extract<GameEvent, { kind: 'grid-shot' | 'site-shot' }> } = $props();
  const Icon = $derived(icons[shot.weapon]);

  /** The map and the grids are separate drawings, so the two ends are measured on the page. */
  function plot(flight: HTMLElement): void {
    const origin = flight.getBoundingClientRect();
    const ends = {
      from: `place-${PLACE_WORDS[siteOf(shot.weapon)]}`,
      to:
        shot.kind === 'site-shot'
          ? `place-${PLACE_WORDS[shot.site]}`
          : `cell-${enemyOf(shot.side)}-${cellName(shot.cell).toLowerCase()}`,
    };
    for (const [end, id] of Object.entries(ends)) {
      const box =
        flight.parentElement?.querySelector(`[data-thing="${id}"] > :not(title)`)?.getBoundingClientRect() ??
        origin;
      flight.style.setProperty(
        `--${end}`,
        `${box.x + box.width / 2 - origin.x}px ${box.y + box.height / 2 - origin.y}px`,
      );
    }
  }
</script>

<div class="flight" style:--flight="calc({FLIGHT}ms * var(--tempo))" aria-hidden="true" {@attach plot}>
  <span class="missile {shot.weapon}"><Icon /></span>
  <span class="burst {shot.weapon}"></span>
  {#if shot.kind === 'grid-shot' && shot.points > 0}<span class="points">+{shot.points}</span>{/if}
</div>

<style>
  .flight {
    position: absolute;
    inset: 0 auto auto 0;
    pointer-events: none;
  }
  span {
    position: absolute;
    display: grid;
    place-items: center;
    width: 60px;
    height: 60px;
    margin: -30px;
    opacity: 0;
    translate: var(--to);
  }
  .missile {
    color: var(--cargo);
    filter: drop-shadow(0 0 3px #000);
    font-size: 18px;
    animation: fly var(--flight) linear;
  }
  .missile.rocket {
    font-size: 30px;
    rotate: 45deg;
  }
  .burst {
    --reach: 0.8;
    border-radius: 50%;
    background: radial-gradient(#fff, var(--flame) 45%, transparent 70%);
    animation: burst calc(500ms * var(--tempo)) var(--flight) ease-out;
  }
  .burst.rocket {
    --reach: 2;
  }
  .points {
    color: var(--cargo);
    font-size: 22px;
    font-weight: 800;
    text-shadow:
      0 0 4px #000,
      0 1px 2px #000;
    animation: float calc(950ms * var(--tempo)) var(--flight) ease-out;
  }
  @keyframes fly {
    from {
      opacity: 1;
      translate: var(--from);
    }
    50% {
      scale: 1.5;
    }
    to {
      opacity: 1;
    }
  }
  @keyframes burst {
    from {
      opacity: 1;
      scale: 0.2;
    }
    to {
      scale: var(--reach);
    }
  }
  @keyframes float {
    from,
    70% {
      opacity: 1;
    }
    to {
      transform: translateY(-40px);
    }
  }
</style>
