<script lang="ts">
  import Skull from '~icons/game-icons/death-skull';
  import { cellName } from '#worker/games/battlefield/rules/field.ts';
  import { translation } from '#renderer/play/drawing/points.ts';
  import type { Danger } from '../input/danger.ts';
  import { centreOf } from './layout.ts';

  /** The Threats overlay, by cell: its tint goes under the pieces, and its numbers over them. */
  const { dangers, layer }: { dangers: readonly (Danger | null)[]; layer: 'tint' | 'numbers' } = $props();

  /** The tint deepens at each of these amounts of damage. */
  const LEVELS = [1, 40, 80];
  const OPACITY_A_LEVEL = 0.11;
</script>

<g aria-hidden="true">
  {#each dangers as danger, cell (cell)}
    {#if danger}
      <g transform={translation(centreOf(cell))}>
        {#if layer === 'tint'}
          {const depth = $derived(LEVELS.filter((level) => danger.destroys || danger.damage >= level).length)}
          <rect class="tint" opacity={depth * OPACITY_A_LEVEL} />
        {:else if danger.killed === undefined}
          <text class="damage" data-testid="threat-{cellName(cell)}">{danger.damage}</text>
        {:else}
          <g transform="translate(25 -36)" data-testid="threat-{cellName(cell)}">
            <rect class="badge" />
            {#if danger.destroys}
              <Skull x="-10" y="-10" width="20" height="20" color="var(--shield-device)" />
            {:else}
              <text class="losses">−{danger.killed}</text>
            {/if}
          </g>
        {/if}
      </g>
    {/if}
  {/each}
</g>

<style>
  .tint {
    x: -50px;
    y: -50px;
    width: 100px;
    height: 100px;
    fill: var(--mark-attack);
  }
  .badge {
    x: -23px;
    y: -12px;
    width: 46px;
    height: 24px;
    rx: 12px;
    fill: var(--shield-plate);
    stroke: var(--mark-attack);
    stroke-width: 2.5;
  }
  text {
    font-weight: 700;
    text-anchor: middle;
    dominant-baseline: central;
  }
  .damage {
    fill: var(--text);
    font-size: 24px;
  }
  .losses {
    fill: var(--shield-device);
    font-size: 18px;
  }
</style>
