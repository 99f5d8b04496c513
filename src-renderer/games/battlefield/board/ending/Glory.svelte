<script lang="ts">
  import { translation } from '#renderer/play/drawing/points.ts';
  import { HEIGHT, WIDTH } from '../layout.ts';
  import { CLOTH, type Finale } from './finale.ts';

  /** Under the pieces: the field takes the victor's colour, and rays spread from the standard. */
  const { finale, isEnding }: { finale: Finale; isEnding: boolean } = $props();
  const id = $props.id();

  const REACH = 300;
  const RAY_COUNT = 14;
  const RAYS = Array.from({ length: RAY_COUNT }, (_, ray) => {
    const [first, second] = [ray, ray + 0.5].map((part) => {
      const angle = (2 * Math.PI * part) / RAY_COUNT;
      return `${Math.round(REACH * Math.cos(angle))} ${Math.round(REACH * Math.sin(angle))}`;
    });
    return `M0 0L${first}L${second}z`;
  }).join('');

  const { x, y, height, facing, side } = $derived(finale.standards[0]);
</script>

{#if finale.winner !== null}
  <g aria-hidden="true" class={{ ending: isEnding }} style:color="var(--seat-{side})">
    <radialGradient {id} gradientUnits="userSpaceOnUse" cx="0" cy="0" r={REACH}>
      <stop offset="0.2" stop-opacity="0.5" />
      <stop offset="1" stop-opacity="0" />
    </radialGradient>
    <rect class="won" width={WIDTH} height={HEIGHT} style:transform-origin="{side * WIDTH}px 0" />
    <g transform={translation({ x: x + facing * CLOTH.width * 0.4, y: y - height + CLOTH.height / 2 })}>
      <path class="rays" d={RAYS} fill="url(#{id})" />
    </g>
  </g>
{/if}

<style>
  stop {
    stop-color: light-dark(#e09a10, #ffd76a);
  }
  .won {
    fill: currentColor;
    fill-opacity: 0.1;
    stroke: currentColor;
    stroke-width: 6;
  }
  .ending .won {
    animation: sweep calc(900ms * var(--tempo)) ease-in-out;
  }
  .ending .rays {
    animation: shine calc(700ms * var(--tempo)) calc(1150ms * var(--tempo)) ease-out backwards;
  }
  @keyframes sweep {
    from {
      scale: 0 1;
    }
  }
  @keyframes shine {
    from {
      scale: 0;
      rotate: -30deg;
    }
  }
</style>
