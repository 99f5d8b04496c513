<script lang="ts" module>
  /** The flash, the ball, and what is thrown out. */
  const COLOURS = {
    fire: ['#fff6c8', '#ff8a2b', '#ffc857'],
    wreck: ['#ffe9a0', '#f0642a', '#8b939b'],
    ichor: ['#ffe3f6', '#d04aa6', '#b6e05a'],
    spark: ['#ffffff', '#5fc0f0', '#bfeaff'],
  } as const;

  export type Matter = keyof typeof COLOURS;
</script>

<script lang="ts">
  import type { Point } from '#renderer/play/drawing/points.ts';
  import { shiftTo } from '../geometry.ts';

  interface Props {
    at: Point;
    radius: number;
    matter: Matter;
    /** In milliseconds at normal speed. */
    delay?: number;
  }

  const { at, radius, matter, delay = 0 }: Props = $props();
  const [flash, ball, thrown] = $derived(COLOURS[matter]);
  const STAR = 'M0-50 9-19 34-35 21-7 52 2 20 11 31 38 5 21-7 51-12 18-43 27-21 1-45-23-12-17z';
  const CLOUD =
    'M-30-12A19 19 0 0 1-2-31 20 20 0 0 1 29-14 18 18 0 0 1 25 19 20 20 0 0 1-9 30 22 22 0 0 1-30-12z';
  const SHARDS =
    'M38-9l11-4-2 8zM20 34l9 9-10 1zM-12 40l-2 11-6-9zM-42 14l-11 1 6-8zM-30-32l-5-11 10 4zM8-44l6-9 2 10z';
</script>

<g style:transform="{shiftTo(at)} scale({radius / 50})" style:--delay="calc({delay}ms * var(--tempo))">
  <path class="smoke" d={CLOUD} fill="#6c6a70" />
  <path class="ball" d={CLOUD} fill={ball} />
  <circle class="wave" r="50" stroke={flash} />
  <path class="shards" d={SHARDS} fill={thrown} />
  <path class="flash" d={STAR} fill={flash} />
</g>

<style>
  g > * {
    opacity: 0;
    animation: swell calc(var(--time) * var(--tempo)) var(--delay) cubic-bezier(0.2, 0.7, 0.4, 1);
  }
  .smoke {
    --time: 900ms;
    --density: 0.55;

    translate: 4px -14px;
  }
  .ball {
    --time: 520ms;
  }
  .wave {
    --time: 400ms;

    fill: none;
    stroke-width: 2.5;
  }
  .shards {
    --time: 680ms;

    scale: 1.25;
  }
  .flash {
    --time: 260ms;
  }
  @keyframes swell {
    from {
      translate: 0 0;
      scale: 0.3;
    }
    0%,
    45% {
      opacity: var(--density, 1);
    }
  }
</style>
