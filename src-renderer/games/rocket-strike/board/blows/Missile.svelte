<script lang="ts">
  import type { Weapon } from '#worker/games/rocket-strike/rules/range/events.ts';

  const PUFFS = 48;

  /** A rocket or a shell that takes `--flight` to follow the path, and the trail that it leaves. */
  const { weapon, path, scale }: { weapon: Weapon; path: string; scale: number } = $props();
</script>

<g class={weapon} style:--path="path('{path}')">
  <path class="trail" d={path} pathLength="1" stroke-width={scale * (weapon === 'rocket' ? 4 : 2.4)} />
  {#each { length: weapon === 'rocket' ? PUFFS : 0 }, puff (puff)}
    <!-- A rocket's distance grows with the square of the time, so this is when it passes. -->
    <g class="along" style:offset-distance="{(100 * puff) / PUFFS}%" style:--passed={Math.sqrt(puff / PUFFS)}>
      <circle class="puff" cy={((puff * 7) % 11) - 5} r={scale * (8 + ((puff * 3) % 5))} />
    </g>
  {/each}
  <g class="along body">
    <g transform="scale({scale})" stroke="#20241c" stroke-linejoin="round">
      {#if weapon === 'rocket'}
        <path d="M-19-5Q-32-7-52 0Q-32 7-19 5Z" fill="var(--flame)" stroke="none" />
        <path d="M-19-3Q-27-4-37 0Q-27 4-19 3Z" fill="#fff3c4" stroke="none" />
        <path d="M-8-5l-9-8h-6l3 8v10l-3 8h6l9-8Z" fill="var(--side)" />
        <path d="M-20-5.5H8v11h-28Z" fill="#f6f3e6" />
        <path d="M8-5.5Q18-5 24 0Q18 5 8 5.5Z" fill="var(--side)" />
      {:else}
        <path d="M11 0Q8-6 1-5.5Q-4-5-7-1.5L-13-5V5L-7 1.5Q-4 5 1 5.5Q8 6 11 0Z" fill="var(--cargo)" />
      {/if}
    </g>
  </g>
</g>

<style>
  .rocket {
    --pace: cubic-bezier(0.333, 0, 0.667, 0.333);
  }
  .shell {
    --pace: cubic-bezier(0.25, 0.45, 0.75, 0.55);
  }
  .along {
    offset-path: var(--path);
  }
  .body {
    opacity: 0;
    animation: fly var(--flight) var(--pace);
  }
  .trail {
    fill: none;
    stroke: light-dark(#d9771f, #ffd98a);
    stroke-dasharray: 1 2;
    opacity: 0;
    animation:
      draw var(--flight) var(--pace),
      fade calc(300ms * var(--tempo)) var(--flight);
  }
  .puff {
    fill: light-dark(#a9a59a, #d8d5cb);
    opacity: 0;
    animation: puff calc(700ms * var(--tempo)) calc(var(--flight) * var(--passed)) ease-out;
  }
  @keyframes fly {
    from {
      opacity: 1;
      offset-distance: 0%;
    }
    to {
      opacity: 1;
      offset-distance: 100%;
    }
  }
  @keyframes draw {
    from {
      opacity: 0.8;
      stroke-dashoffset: 1;
    }
    to {
      opacity: 0.8;
    }
  }
  @keyframes fade {
    from {
      opacity: 0.8;
    }
  }
  @keyframes puff {
    from {
      opacity: 0.9;
      scale: 0.3;
    }
    50% {
      opacity: 0.6;
    }
  }
</style>
