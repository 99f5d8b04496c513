<script lang="ts">
  import type { Event, Strike } from '#worker/games/leviathan/rules/events.ts';
  import type { Cell, Grid } from '#worker/games/leviathan/rules/grid.ts';
  import { isBuilding } from '#worker/games/leviathan/rules/kinds.ts';
  import Die from '#renderer/games/leviathan/art/Die.svelte';
  import Token from '#renderer/games/leviathan/art/Token.svelte';
  import { FLIGHT } from '#renderer/games/leviathan/words/cues.ts';
  import { between, type Point } from '#renderer/play/drawing/points.ts';
  import { centreOf, shiftTo } from '../geometry.ts';
  import Burst, { type Matter } from './Burst.svelte';
  import Flight from './Flight.svelte';

  /** One event's animation, but for its number. */
  const { grid, event }: { grid: Grid; event: Event } = $props();
  /** How far along its way an intercepted shot gets. */
  const INTERCEPTED_AT = 0.62;
  const IMPACTS: Record<Strike['projectile'], { radius: number; matter: Matter }> = {
    bullet: { radius: 40, matter: 'fire' },
    rocket: { radius: 60, matter: 'fire' },
    missile: { radius: 110, matter: 'fire' },
    flyer: { radius: 44, matter: 'ichor' },
    beetle: { radius: 44, matter: 'ichor' },
  };

  const at = (cell: Cell): Point => centreOf(grid, cell);
</script>

{#if event.type === 'strike'}
  {const end = $derived(between(at(event.from), at(event.to), event.hits > 0 ? 1 : INTERCEPTED_AT))}
  {const impact = $derived(
    event.hits > 0 ? IMPACTS[event.projectile] : ({ radius: 36, matter: 'spark' } as const),
  )}
  <Flight projectile={event.projectile} from={at(event.from)} to={end} />
  {#each event.interceptors as cell, index (index)}
    <Flight projectile={isBuilding(event.attacker) ? 'flyer' : 'bullet'} from={at(cell)} to={end} />
  {/each}
  <Burst at={end} {...impact} delay={FLIGHT} />
{:else if event.type === 'cub-shot'}
  {#each event.guards as cell, index (index)}
    <Flight projectile="bullet" from={at(cell)} to={at(event.cell)} />
  {/each}
{:else if event.type === 'amplified'}
  <g style:transform={shiftTo(at(event.cell))}><circle class="pulse" r="120" /></g>
{:else if event.type === 'destroyed' && event.by === 'launch'}
  <Burst at={at(event.cell)} radius={56} matter="fire" />
{:else if event.type === 'destroyed'}
  <g style:transform={shiftTo(at(event.cell))}><g class="falling"><Token kind={event.kind} /></g></g>
  <Burst at={at(event.cell)} radius={66} matter={isBuilding(event.kind) ? 'wreck' : 'ichor'} />
{:else if event.type === 'exploded'}
  <Burst at={at(event.cell)} radius={150} matter="fire" />
{:else if event.type === 'rolled'}
  <g style:transform={shiftTo(between(at(event.cell), at(grid.centre), 0.35))} data-testid="die">
    <g class="die" style:scale={grid.side / 6.5}><Die face={event.face} /></g>
  </g>
{/if}

<style>
  .pulse,
  .falling,
  .die {
    opacity: 0;
  }
  .pulse {
    fill: color-mix(in srgb, var(--marks) 45%, transparent);
    stroke: var(--marks);
    stroke-width: 6;
    animation: pulse calc(480ms * var(--tempo)) ease-out;
  }
  .falling {
    animation: fall calc(420ms * var(--tempo)) ease-in;
  }
  .die {
    animation: tumble calc(1300ms * var(--tempo)) ease-out;
  }
  @keyframes pulse {
    from {
      opacity: 1;
      scale: 0.2;
    }
  }
  @keyframes fall {
    from {
      opacity: 1;
    }
    to {
      transform: rotate(28deg) scale(0.45);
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
