<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { AttackEvent } from '#worker/games/battlefield/rules/events.ts';
  import type { Squad } from '#worker/games/battlefield/rules/state.ts';
  import { roleIn, thrustOf } from './moment.ts';
  import { impactOf } from './timing.ts';

  /** Moves a squad through its part in the latest of `blows`. Only sideways, so that its number stays in its lane. */
  const { squad, blows, children }: { squad: Squad; blows: readonly AttackEvent[]; children: Snippet } =
    $props();
  const blow = $derived(blows.findLast((each) => roleIn(each, squad)));
</script>

{#key blow}
  <g
    class={blow && roleIn(blow, squad)}
    style:--impact={blow && impactOf(blow)}
    style:--thrust={blow && thrustOf(blow)}
  >
    {@render children()}
  </g>
{/key}

<style>
  .charges {
    animation: charge calc(var(--impact) * 2) ease-out;
  }
  .looses {
    animation: loose calc(var(--impact) * 0.7) ease-out;
  }
  .recoils {
    animation: recoil calc(320ms * var(--tempo)) var(--impact) ease-out;
  }
  @keyframes charge {
    34% {
      transform: translateX(calc(var(--thrust) * -32px)) rotate(calc(var(--thrust) * -13deg));
      animation-timing-function: cubic-bezier(0.6, 0, 1, 0.7);
    }
    50%,
    58% {
      transform: translateX(calc(var(--thrust) * 26px)) rotate(calc(var(--thrust) * 12deg));
    }
  }
  @keyframes loose {
    25% {
      transform: translateX(calc(var(--thrust) * -8px)) rotate(calc(var(--thrust) * -9deg));
    }
  }
  @keyframes recoil {
    18% {
      transform: translateX(calc(var(--thrust) * 20px)) rotate(calc(var(--thrust) * 12deg));
    }
    60% {
      transform: translateX(calc(var(--thrust) * -4px)) rotate(calc(var(--thrust) * -3deg));
    }
  }
</style>
