<script lang="ts">
  import { BLUE } from '#worker/games/rocket-strike/rules/range/range.ts';
  import Glyph from '#renderer/games/rocket-strike/art/Glyph.svelte';
  import { translation } from '#renderer/play/drawing/points.ts';
  import { SPOTS } from '../map/geography.ts';
  import type { Flash } from './numbers.ts';

  /** It keeps within the width of its plate and above the odds, clear of every squad's number. */
  const { flash }: { flash: Flash } = $props();
  const { place, icon, figure, winner, delay = 0 } = $derived(flash);
  const half = $derived(figure ? 33 : 19);
  const ink = $derived(winner === undefined ? 'var(--on-cargo)' : '#fff');
</script>

<g transform="{translation(SPOTS[place])} translate(0 -11)" aria-hidden="true">
  <g class="rise" style:--wait="{delay}ms">
    <rect
      x={-half}
      y="-19"
      width={2 * half}
      height="38"
      rx={winner === BLUE ? 2 : 19}
      fill={winner === undefined ? 'var(--cargo)' : `var(--squad-${winner})`}
      stroke={ink}
      stroke-width="2"
    />
    <Glyph {icon} size={figure ? 22 : 27} x={figure ? -17 : 0} color={ink} />
    {#if figure}<text x="12" y="6.5" fill={ink} font-size={figure.length > 2 ? 17 : 19}>{figure}</text>{/if}
  </g>
</g>

<style>
  .rise {
    opacity: 0;
    pointer-events: none;
    animation: rise calc((1350ms - var(--wait)) * var(--tempo)) calc(var(--wait) * var(--tempo)) ease-out;
  }
  text {
    font-weight: 800;
    text-anchor: middle;
  }
  @keyframes rise {
    0% {
      scale: 0.4;
    }
    15%,
    80% {
      scale: 1;
      opacity: 1;
    }
    100% {
      translate: 0 -16px;
    }
  }
</style>
