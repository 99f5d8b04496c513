<script lang="ts">
  import type { Event } from '#worker/games/leviathan/rules/events.ts';
  import type { Cell, Grid } from '#worker/games/leviathan/rules/grid.ts';
  import Die from '../art/Die.svelte';
  import { pictograms } from '../art/pictograms.ts';
  import { FLIGHT } from '../words/cues.ts';
  import Flight from './Flight.svelte';
  import { centreOf, shiftTo, type Point } from './geometry.ts';

  /** One event's animation. */
  const { grid, event }: { grid: Grid; event: Event } = $props();
  /** How far along its way an intercepted shot gets. */
  const INTERCEPTED_AT = 0.62;
  const ON_IMPACT = `calc(${FLIGHT}ms * var(--tempo))`;

  const at = (cell: Cell): Point => centreOf(grid, cell);
  const along = (from: Point, to: Point, part: number): Point => ({
    x: from.x + (to.x - from.x) * part,
    y: from.y + (to.y - from.y) * part,
  });
</script>

{#snippet burst(point: Point, radius: number, colour: string, late = false)}
  <g style:transform={shiftTo(point)}>
    <circle
      class="burst"
      style:animation-delay={late ? ON_IMPACT : undefined}
      r={radius}
      style:color={colour}
    />
  </g>
{/snippet}

{#snippet floating(point: Point, text: string, colour: string, late = false)}
  <g style:transform={shiftTo(point)}>
    <text style:animation-delay={late ? ON_IMPACT : undefined} fill={colour}>{text}</text>
  </g>
{/snippet}

{#if event.type === 'strike'}
  {const end = $derived(along(at(event.from), at(event.to), event.hits > 0 ? 1 : INTERCEPTED_AT))}
  {const byCreature = $derived(event.projectile === 'flyer' || event.projectile === 'beetle')}
  <Flight projectile={event.projectile} from={at(event.from)} to={end} />
  {#each event.interceptors as cell, index (index)}
    <Flight projectile={byCreature ? 'bullet' : 'flyer'} from={at(cell)} to={end} />
  {/each}
  {@render burst(end, 34, event.hits > 0 ? '#ff9a45' : '#8fd8ff', true)}
  {@render floating(
    end,
    event.hits > 0 ? `−${event.hits}` : '×',
    event.hits > 0 ? '#ff8a7a' : '#8fd8ff',
    true,
  )}
{:else if event.type === 'cub-shot'}
  {#each event.guards as cell, index (index)}<Flight
      projectile="bullet"
      from={at(cell)}
      to={at(event.cell)}
    />{/each}
{:else if event.type === 'produced'}
  {@render floating(at(event.cell), `+${event.amount}`, pictograms[event.kind].colour)}
{:else if event.type === 'amplified'}
  {@render burst(at(event.cell), 120, 'var(--marks)')}
{:else if event.type === 'destroyed'}
  {@render burst(at(event.cell), 62, '#ff9a45')}
{:else if event.type === 'exploded'}
  {@render burst(at(event.cell), 155, '#ff7a2b')}
{:else if event.type === 'rolled'}
  <g style:transform={shiftTo(along(at(event.cell), at(grid.centre), 0.35))} data-testid="die">
    <g class="die" style:scale={grid.side / 6.5}><Die face={event.face} /></g>
  </g>
{/if}

<style>
  .burst,
  text,
  .die {
    opacity: 0;
  }
  .burst {
    fill: color-mix(in srgb, currentcolor 45%, transparent);
    stroke: currentcolor;
    stroke-width: 6;
    animation: burst calc(480ms * var(--tempo)) ease-out;
  }
  text {
    stroke: var(--ink);
    stroke-width: 7;
    font-size: 42px;
    font-weight: 800;
    text-anchor: middle;
    paint-order: stroke;
    animation: float calc(900ms * var(--tempo)) ease-out;
  }
  .die {
    filter: drop-shadow(0 6px 8px #0008);
    animation: tumble calc(1300ms * var(--tempo)) ease-out;
  }
  @keyframes burst {
    from {
      opacity: 1;
      scale: 0.2;
    }
  }
  @keyframes float {
    0%,
    60% {
      opacity: 1;
    }
    to {
      translate: 0 -55px;
    }
  }
  @keyframes tumble {
    from {
      opacity: 1;
      transform: translate(-60px, -50px) rotate(-700deg) scale(0.3);
    }
    38%,
    85% {
      opacity: 1;
      transform: translate(0, 0) rotate(0deg) scale(1);
    }
  }
</style>
