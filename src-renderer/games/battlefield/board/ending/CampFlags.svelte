<script lang="ts">
  import { SIDES } from '#worker/games/battlefield/rules/field.ts';
  import { translation } from '#renderer/play/drawing/points.ts';
  import { campMastOf, type Finale } from './finale.ts';

  /** A guard hides the tent, so a flag marks each camp too. Its styles are its last frame, which `isEnding` leads up to. */
  const { finale = null, isEnding = false }: { finale?: Finale | null; isEnding?: boolean } = $props();

  const HEIGHT = 42;
  /** By side, from the top of the pole: pointed like A's shield, and rounded like B's. */
  const CLOTHS = ['M0 0L38 12L0 24z', 'M0 0H22a12 12 0 0 1 0 24H0z'];
</script>

<g aria-hidden="true" class={{ ending: isEnding }}>
  {#each SIDES as side (side)}
    {const mast = $derived(campMastOf(side, HEIGHT))}
    {const fate = $derived(finale?.fates[side] ?? 'flies')}
    <g transform="{translation(mast)} scale({mast.facing} 1)" style:color="var(--seat-{side})">
      <g class={fate}>
        <path class="pole" d="M0 0V{-HEIGHT}" />
        <g transform="translate(0 {-HEIGHT})">
          <path class="cloth" d={CLOTHS[side]} />
          {#if fate === 'white'}<path class="truce" d="M0 8V-56q19-8 38 0t38 0V-8q-19 8-38 0t-38 0" />{/if}
        </g>
      </g>
    </g>
  {/each}
</g>

<style>
  path {
    stroke: currentColor;
    stroke-width: 3;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .cloth {
    fill: currentColor;
  }
  .truce {
    fill: #fff;
    stroke: light-dark(var(--shield-plate), #fff);
    stroke-width: 2;
  }
  .falls {
    transform: translate(10px, -30px) rotate(80deg) scale(1.7);
    opacity: 0.75;
  }
  .falls .cloth {
    scale: 0.5 1;
  }
  .lowered .cloth,
  .white .cloth {
    transform: translateY(16px) skewY(24deg) scale(0.8, 0.8);
    opacity: 0.75;
  }
  .replaced {
    opacity: 0;
  }
  .ending .falls {
    animation: topple calc(800ms * var(--tempo)) ease-in;
  }
  .ending .replaced,
  .ending .cloth {
    animation: leave calc(800ms * var(--tempo)) ease-in-out;
  }
  .ending .truce {
    animation: hoist calc(700ms * var(--tempo)) calc(500ms * var(--tempo)) ease-out backwards;
  }
  @keyframes topple {
    from {
      transform: none;
      opacity: 1;
    }
    25% {
      transform: translate(0, 0) rotate(-10deg) scale(1.7);
    }
    75% {
      transform: translate(8px, -26px) rotate(88deg) scale(1.7);
    }
    88% {
      transform: translate(10px, -33px) rotate(72deg) scale(1.7);
    }
  }
  @keyframes leave {
    from {
      transform: none;
      scale: 1;
      opacity: 1;
    }
  }
  @keyframes hoist {
    from {
      translate: 0 46px;
      opacity: 0;
    }
  }
</style>
