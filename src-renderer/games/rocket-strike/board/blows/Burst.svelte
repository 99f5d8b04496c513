<script lang="ts">
  const SPLINTERS = [10, 55, 95, 150, 190, 230, 280, 325];
  const FLARE = 'M0-20L4-9L13-15L10-5L21-3L11 3L16 13L5 10L1 21L-4 10L-14 15L-10 4L-21 0L-10-5L-14-15L-4-10Z';

  /** An explosion around the origin, about 40 across, after `--delay`. Without fire it only throws up earth. */
  const { hasFire = true }: { hasFire?: boolean } = $props();
</script>

<g class={{ earth: !hasFire }}>
  <g class="smoke">
    <circle cx="-8" cy="2" r="10" /><circle cx="8" cy="1" r="11" /><circle cy="-8" r="12" />
  </g>
  <g class="splinters">
    {#each SPLINTERS as angle (angle)}<path d="M{18 + (angle % 7)} 0h5" transform="rotate({angle})" />{/each}
  </g>
  <g class="flare">
    <path d={FLARE} fill={hasFire ? 'var(--flame)' : '#d9c9a0'} />
    <path d={FLARE} fill="#fff3c4" transform="rotate(22) scale(0.6)" />
  </g>
</g>

<style>
  g > g {
    opacity: 0;
    animation: calc(520ms * var(--tempo)) var(--delay, 0s) cubic-bezier(0.1, 0.7, 0.3, 1);
  }
  .earth {
    scale: 0.7;
  }
  .smoke {
    fill: #59524a;
    animation-name: billow;
    animation-duration: calc(680ms * var(--tempo));
    animation-timing-function: ease-out;
  }
  .earth .smoke {
    fill: #9a8c6e;
  }
  .splinters {
    stroke: var(--cargo);
    stroke-width: 2;
    stroke-linecap: round;
    animation-name: flare;
  }
  .flare {
    animation-name: flare;
    animation-duration: calc(400ms * var(--tempo));
  }
  @keyframes flare {
    from {
      opacity: 1;
      scale: 0.3;
    }
    60% {
      opacity: 1;
    }
    to {
      scale: 1.25;
    }
  }
  @keyframes billow {
    from {
      opacity: 0.9;
      scale: 0.5;
    }
    to {
      scale: 1.3;
      translate: 0 -12px;
    }
  }
</style>
