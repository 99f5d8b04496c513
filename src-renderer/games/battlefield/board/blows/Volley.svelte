<script lang="ts">
  import type { AttackEvent } from '#worker/games/battlefield/rules/events.ts';
  import type { Point } from '#renderer/play/drawing/points.ts';
  import { centreOf } from '../layout.ts';
  import { landingsOf, missileOf } from './missiles.ts';

  /** Missiles that leave one after another, and are all down by `--impact`. */
  const { blow }: { blow: AttackEvent } = $props();
  const { flying, thickness, count, arc } = $derived(missileOf(blow.type));

  function flightTo(end: Point): string {
    const [from, target] = [centreOf(blow.from), centreOf(blow.cell)];
    const start = { x: from.x + (end.x - target.x) / 2, y: from.y + (end.y - target.y) / 2 };
    const rise = Math.hypot(end.x - start.x, end.y - start.y) * arc;
    return `path('M${start.x} ${start.y}Q${(start.x + end.x) / 2} ${(start.y + end.y) / 2 - rise} ${end.x} ${end.y}')`;
  }
</script>

{#each landingsOf(blow) as landing, index (index)}
  <g class="missile" style:offset-path={flightTo(landing)} style:--turn={1 - index / count}>
    <path d={flying} stroke="var(--shield-plate)" stroke-width={thickness + 2.5} />
    <path d={flying} stroke="var(--shield-device)" stroke-width={thickness} />
  </g>
{/each}

<style>
  .missile {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
    visibility: hidden;
    animation: fly calc(var(--impact) * 0.68) calc(var(--impact) * 0.32 * var(--turn)) linear;
  }
  @keyframes fly {
    from {
      offset-distance: 0%;
      visibility: visible;
    }
    to {
      offset-distance: 100%;
      visibility: visible;
    }
  }
</style>
