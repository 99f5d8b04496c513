<script lang="ts">
  import { gridOf } from '#worker/games/leviathan/rules/grid.ts';
  import { isBuilding } from '#worker/games/leviathan/rules/kinds.ts';
  import type { State } from '#worker/games/leviathan/rules/state.ts';
  import { centreOf, shiftTo } from '../geometry.ts';
  import type { Finale } from './finale.ts';

  /** What an ending lays over the buildings, and what it leaves on the base. The pieces show through. */
  const { state, finale }: { state: State; finale: Finale } = $props();
  const grid = $derived(gridOf(state));
  const FLAME = 'M-26 30Q-42 4-22-20-20-6-12-4-16-34 6-56 4-30 20-18 22-26 28-30 44 6 26 30 0 42-26 30z';
</script>

{#each [...finale.wave].filter(([cell]) => isBuilding(state.kind[cell])) as [cell, delay] (cell)}
  <g style:transform={shiftTo(centreOf(grid, cell))} style:--delay="{delay}ms">
    {#if finale.colony === 'frozen'}
      <g class="cover">
        <path class="ice" d="M-46-34-33-46H35L46-35V34L34 46H-35L-46 35z" />
        <path fill="#ffffff8c" d="M-46-8-8-46H10L-46 10zM-46 20 20-46H25L-46 25zM46 14 14 46H24L46 24z" />
      </g>
    {:else if finale.colony === 'swallowed'}
      <g class="cover">
        <path
          class="ooze"
          d="M-46 2Q-36-12-24 0T2 2 26-4 46 4V30Q46 47 28 47H-28Q-46 47-46 30z"
          transform="scale({cell % 2 ? 1 : -1} 1)"
        />
        <path
          fill="var(--slime-bubble)"
          d="M-24 22a6 6 0 1 0 .1 0M16 14a4 4 0 1 0 .1 0M8 30a5 5 0 1 0 .1 0"
        />
      </g>
    {:else if finale.colony === 'dark'}
      <rect class="gloom" x="-42" y="-42" width="84" height="84" rx="15" />
    {/if}
  </g>
{/each}

{#if finale.base}
  <g style:transform={shiftTo(centreOf(grid, state.base))}>
    {#if finale.base === 'fire'}
      <g class="fire">
        <path class="smoke" d="M2-30Q-16-56 8-74T22-112" />
        <path d={FLAME} fill="#e8502a" />
        <path d={FLAME} fill="#ffa23a" transform="translate(0 11) scale(0.68)" />
        <path d={FLAME} fill="#fff0b0" transform="translate(0 21) scale(0.36)" />
      </g>
    {:else}
      <path class="pole" d="M0-14V-92" />
      <path class={['banner', finale.base]} d="M2-92Q18-101 34-92T66-92L56-73 66-54Q50-45 34-54T2-54z" />
    {/if}
  </g>
{/if}

<style>
  .cover,
  .gloom {
    animation: appear calc(600ms * var(--pace)) calc((var(--delay) + 250ms) * var(--pace)) ease-out backwards;
  }
  .ice {
    fill: #a5e0fa9e;
    stroke: light-dark(#4d9cc9, #f0fbff);
    stroke-width: 3.5;
    stroke-linejoin: round;
  }
  .ooze {
    fill: var(--slime);
    fill-opacity: 0.92;
    stroke: var(--slime-edge);
    stroke-width: 3;
  }
  .gloom {
    fill: #141c26a8;
  }
  .fire {
    animation: blaze calc(1800ms * var(--pace)) ease-in-out;
  }
  .smoke {
    fill: none;
    stroke: #77747c90;
    stroke-width: 26;
    stroke-linecap: round;
  }
  .pole {
    stroke: light-dark(var(--ink), #e8edf1);
    stroke-width: 5;
    stroke-linecap: round;
    animation: appear calc(300ms * var(--pace));
  }
  .banner {
    fill: #fff;
    stroke: var(--ink);
    stroke-width: 3;
    stroke-linejoin: round;
    animation: hoist calc(1100ms * var(--pace)) calc(300ms * var(--pace)) ease-out backwards;
  }
  .flag {
    fill: #22b4d4;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  @keyframes hoist {
    from {
      transform: translateY(40px) scaleX(0);
    }
  }
  @keyframes blaze {
    from {
      scale: 0;
    }
    20%,
    55% {
      transform: scale(1.3, 1.6) skewX(7deg);
    }
    38%,
    75% {
      transform: scale(1.2, 1.1) skewX(-7deg);
    }
  }
</style>
