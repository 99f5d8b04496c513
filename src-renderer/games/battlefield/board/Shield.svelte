<script lang="ts">
  import type { Seat } from '#worker/core/game.ts';
  import type { TroopId } from '#worker/games/battlefield/rules/troops.ts';
  import { SHIELD_OUTLINES, TROOP_ICONS } from '../art/icons.ts';

  interface Props {
    side: Seat;
    type: TroopId;
    men?: number;
    /** The part of its first health that the squad has left. */
    healthShare?: number;
    steps?: number;
    /** A shield that is drawn small has a larger plate, so that its number can still be read. */
    isSmall?: boolean;
  }

  const { side, type, men, healthShare = 1, steps = 0, isSmall = false }: Props = $props();
  const Device = $derived(TROOP_ICONS[type]);
  const BAR = 32;
</script>

<path d={SHIELD_OUTLINES[side]} class="shadow" />
<path d={SHIELD_OUTLINES[side]} class="face" fill="var(--shield-{side})" />
<Device x="-24" y={men === undefined ? -24 : -29} width="48" height="48" color="var(--shield-device)" />
{#if men !== undefined}
  <g transform={isSmall ? 'translate(0 -3) scale(1.2)' : null}>
    <rect class="plate" x="-22" y="17" width="44" height="30" rx="7" />
    <text y="36">{men}</text>
    <rect x={-BAR / 2} y="39.5" width={BAR} height="4" rx="2" fill="#ffffff40" />
    <rect x={-BAR / 2} y="39.5" width={BAR * healthShare} height="4" rx="2" fill="var(--shield-health)" />
  </g>
{/if}
{#each { length: steps }, step}
  <circle cx={(step - (steps - 1) / 2) * 12} cy="-39" r="5" />
{/each}

<style>
  .shadow {
    fill: #00000050;
    translate: 2px 5px;
  }
  .face {
    stroke: var(--shield-rim);
    stroke-width: 3.5;
    stroke-linejoin: round;
  }
  .plate {
    fill: var(--shield-plate);
    stroke: var(--shield-rim);
    stroke-width: 1.5;
  }
  text {
    fill: var(--shield-device);
    font-size: 20px;
    font-weight: 750;
    text-anchor: middle;
  }
  circle {
    fill: var(--shield-steps);
    stroke: var(--shield-plate);
    stroke-width: 2;
  }
</style>
