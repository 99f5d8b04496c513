<script lang="ts">
  import type { AttackEvent } from '#worker/games/battlefield/rules/events.ts';
  import { sideOf } from '#worker/games/battlefield/rules/state.ts';
  import { translation } from '#renderer/play/drawing/points.ts';
  import { standIn } from '../layout.ts';
  import Shield from '../Shield.svelte';
  import { thrustOf } from './moment.ts';

  /** A blow from the moment that it lands: dust, a flash, splinters, and the fall of a destroyed squad. */
  const { blow }: { blow: AttackEvent } = $props();

  const SPLINTERS = [-70, -42, -14, 12, 38, 66];
  const PUFFS = [-1, -0.4, 0.4, 1];

  const isMelee = $derived(blow.kind !== 'shot');
  const side = $derived(sideOf(blow.target.squad));
  const stand = $derived(standIn(blow.cell, side, isMelee));
  const thrust = $derived(thrustOf(blow));
</script>

<g transform={translation(stand)} style:--thrust={thrust}>
  {#each PUFFS as drift (drift)}<circle
      class="dust"
      cx={drift * 26}
      cy="28"
      r="13"
      style:--drift={drift}
    />{/each}
  {#if blow.healthLeft === 0}
    <g transform="scale({stand.scale})"><g class="fallen"><Shield {side} type={blow.target.type} /></g></g>
  {/if}
  <g transform="scale({thrust} 1) translate(-16 -6)">
    {#if isMelee}
      <path
        class="flash"
        d="M0-34L6-11L27-22L13-3L36 4L12 9L19 31L1 14L-13 32L-11 9L-34 6L-13-5L-24-25L-5-12z"
      />
    {/if}
    {#each SPLINTERS as angle (angle)}
      <g transform="rotate({angle})"><path class="splinter" d="M10 0l13-3v5z" /></g>
    {/each}
  </g>
</g>

<style>
  .dust,
  .fallen,
  .flash,
  .splinter {
    opacity: 0;
  }
  .dust {
    fill: light-dark(#a08a60, #b8ab8c);
    animation: billow calc(560ms * var(--tempo)) ease-out;
  }
  .fallen {
    animation: fall calc(560ms * var(--tempo)) ease-out;
  }
  .flash,
  .splinter {
    fill: #fff3c4;
    stroke: #b9731a;
    stroke-width: 1.5;
    stroke-linejoin: round;
  }
  .flash {
    animation: flash calc(220ms * var(--tempo)) ease-out;
  }
  .splinter {
    animation: scatter calc(340ms * var(--tempo)) ease-out;
  }
  @keyframes billow {
    from {
      opacity: 0.5;
    }
    to {
      translate: calc(var(--drift) * 16px) -16px;
      scale: 1.35;
    }
  }
  @keyframes fall {
    0%,
    55% {
      opacity: 1;
    }
    to {
      transform: translate(calc(var(--thrust) * 30px), 30px) scale(0.7, 0.35)
        rotate(calc(var(--thrust) * 80deg));
    }
  }
  @keyframes flash {
    from {
      scale: 0.6;
      opacity: 1;
    }
    55% {
      scale: 1.15;
      opacity: 1;
    }
  }
  @keyframes scatter {
    0%,
    50% {
      opacity: 1;
    }
    to {
      translate: 46px 0;
    }
  }
</style>
