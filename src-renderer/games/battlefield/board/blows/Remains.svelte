<script lang="ts">
  import type { BattleEvent } from '#worker/games/battlefield/rules/events.ts';
  import { SHIELD_OUTLINES, TROOP_ICONS } from '#renderer/games/battlefield/art/icons.ts';
  import { translation } from '#renderer/play/drawing/points.ts';
  import { missileOf } from './missiles.ts';
  import { remainsOf } from './remains.ts';

  /** What the battle has left on the ground: small, flat and dull, so that none of it is taken for a squad. */
  const { events }: { events: readonly BattleEvent[] } = $props();
  const { arms, missiles } = $derived(remainsOf(events));
</script>

<g aria-hidden="true">
  {#each arms as dropped, index (index)}
    {const Weapon = $derived(TROOP_ICONS[dropped.type === 'riders' ? 'swordsmen' : dropped.type])}
    <g transform={translation(dropped)}>
      <ellipse rx="28" ry="13" cy="3" />
      <g transform="translate(-7 2) scale(0.44 0.27) rotate(-55)">
        <path class="shield" d={SHIELD_OUTLINES[dropped.side]} style:color="var(--shield-{dropped.side})" />
        <path class="split" d="M6-36L-7-12L8 2L-5 22" />
      </g>
      <g transform="translate(11 -1) scale(1 0.7) rotate(20)" opacity="0.7">
        <Weapon x="-16" y="-16" width="32" height="32" color="var(--map-ink)" />
      </g>
    </g>
  {/each}
  {#each missiles as landing, index (index)}
    {const { spent, thickness } = $derived(missileOf(landing.type))}
    <path
      class="spent"
      d={spent}
      stroke-width={thickness * 0.75}
      transform="{translation(landing)} rotate({landing.angle})"
    />
  {/each}
</g>

<style>
  ellipse {
    fill: light-dark(#4a34181c, #00000038);
  }
  .shield {
    fill: color-mix(in srgb, currentColor 48%, var(--map-ground));
    stroke: color-mix(in srgb, var(--map-ink) 70%, var(--map-ground));
    stroke-width: 6;
  }
  .split {
    fill: none;
    stroke: var(--map-ground);
    stroke-width: 7;
  }
  .spent {
    fill: none;
    stroke: var(--map-ink);
    stroke-linecap: round;
    stroke-opacity: 0.7;
  }
</style>
