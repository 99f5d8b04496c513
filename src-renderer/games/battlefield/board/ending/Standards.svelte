<script lang="ts">
  import Tent from '~icons/game-icons/barracks-tent';
  import Swords from '~icons/game-icons/crossed-swords';
  import Crown from '~icons/game-icons/crown';
  import Laurels from '~icons/game-icons/laurels';
  import Scales from '~icons/game-icons/scales';
  import { SHIELD_OUTLINES } from '#renderer/games/battlefield/art/icons.ts';
  import { translation } from '#renderer/play/drawing/points.ts';
  import { CLOTH, type Finale } from './finale.ts';

  /** The victor's standard, or both after a draw. The styles are the last frame, which `isEnding` leads up to. */
  const { finale, isEnding = false }: { finale: Finale; isEnding?: boolean } = $props();

  const DEVICES = { tent: Tent, swords: Swords, crown: Crown, laurels: Laurels, scales: Scales };
  const { width, height } = CLOTH;
  const WAVE = `M0 6Q40-4 80 6T${width} 4L${width - 30} ${height / 2 + 2}L${width} ${height - 4}Q120 ${height + 6} 80 ${height - 4}T0 ${height - 4}z`;
</script>

<g aria-hidden="true" class={{ ending: isEnding }}>
  {#each finale.standards as standard (standard.side)}
    {const Device = $derived(DEVICES[standard.device])}
    <g transform="{translation(standard)} scale({standard.facing} 1)" style:--height="{standard.height}px">
      <g class="mast">
        <ellipse rx="13" ry="4" fill="#00000050" />
        <path class="pole" d="M-3 0V{-standard.height}h-4l7-22l7 22h-4V0z" />
      </g>
      <g transform="translate(3 {-standard.height})">
        <g class="hoisted">
          <g class="cloth">
            <path d={WAVE} fill="#00000040" transform="translate(3 6)" />
            <path class="field" d={WAVE} fill="var(--shield-{standard.side})" />
            <path d="M84 9Q104 14 122 10V87Q104 88 84 83z" fill="#00000022" />
            <g transform="translate(58 43) scale(0.8)">
              <path d={SHIELD_OUTLINES[standard.side]} fill="var(--shield-device)" />
              <Device x="-26" y="-26" width="52" height="52" color="var(--shield-{standard.side})" />
            </g>
          </g>
        </g>
      </g>
    </g>
  {/each}
</g>

<style>
  .pole {
    fill: var(--shield-steps);
    stroke: var(--shield-plate);
    stroke-width: 1.5;
    stroke-linejoin: round;
  }
  .field {
    stroke: var(--shield-steps);
    stroke-width: 4;
    stroke-linejoin: round;
  }
  .ending .mast {
    animation: plant calc(300ms * var(--tempo)) calc(500ms * var(--tempo)) ease-out backwards;
  }
  .ending .hoisted {
    animation: hoist calc(650ms * var(--tempo)) calc(750ms * var(--tempo)) ease-out backwards;
  }
  .ending .cloth {
    animation: unfurl calc(1150ms * var(--tempo)) calc(750ms * var(--tempo)) ease-in-out backwards;
  }
  @keyframes plant {
    from {
      scale: 1 0;
    }
  }
  @keyframes hoist {
    from {
      translate: 0 calc(var(--height) - 90px);
      opacity: 0;
    }
    15% {
      opacity: 1;
    }
  }
  @keyframes unfurl {
    from {
      transform: skewY(40deg) scaleX(0.15);
    }
    50% {
      transform: skewY(-7deg) scaleX(1.04);
    }
    75% {
      transform: skewY(5deg) scaleX(0.93);
    }
  }
</style>
