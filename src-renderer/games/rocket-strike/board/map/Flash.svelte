<script lang="ts" module>
  import type { GameEvent } from '#worker/games/rocket-strike/rules/events.ts';
  import { LAUNCHER, RADAR } from '#worker/games/rocket-strike/rules/range/range.ts';
  import type { Rules } from '#worker/games/rocket-strike/rules/ruleset.ts';
  import { ARSENAL, type Place } from '#worker/games/rocket-strike/rules/terrain.ts';
  import { icons, loadIcon, type Picture } from '#renderer/games/rocket-strike/art/icons.ts';

  interface Flash {
    readonly place: Place;
    readonly icon: Picture;
    readonly roll?: number;
    readonly points?: number;
  }

  function flashOf(event: GameEvent, rules: Rules): Flash | null {
    switch (event.kind) {
      case 'duel':
        return { place: event.place, icon: icons.duel, roll: event.roll };
      case 'searched':
        return { place: event.place, icon: event.found ? icons.rocket : icons.search, roll: event.roll };
      case 'site-shot':
        return { place: event.site, icon: icons.blast, points: event.points };
      case 'took':
      case 'picked':
        return { place: event.place, icon: loadIcon(event.load) };
      case 'met':
        return { place: event.place, icon: icons.shell };
      case 'assembled':
        return { place: LAUNCHER, icon: icons.rocket };
      case 'fell':
        return { place: event.place, icon: icons.airdrop };
      case 'asked':
      case 'answered':
        return { place: RADAR, icon: icons.ask };
      case 'gas':
      case 'gassed':
        return { place: ARSENAL, icon: icons.gas };
      case 'task-done':
        return {
          place: event.place,
          icon: icons[event.task],
          points: event.task === 'outpost' ? rules.outpostPoints : 0,
        };
      default:
        return null;
    }
  }
</script>

<script lang="ts">
  import Glyph from '#renderer/games/rocket-strike/art/Glyph.svelte';
  import { FLIGHT } from '#renderer/games/rocket-strike/words/cues.ts';
  import { SPOTS, translate } from './geography.ts';

  /** An event rising from the place where it happened. */
  const { event, rules }: { event: GameEvent; rules: Rules } = $props();
  const flash = $derived(flashOf(event, rules));
</script>

{#if flash}
  <g transform={translate(SPOTS[flash.place])} aria-hidden="true">
    <g class="rise" style:animation-delay="calc({event.kind === 'site-shot' ? FLIGHT : 0}ms * var(--tempo))">
      <circle r="21" fill="var(--cargo)" stroke="var(--on-cargo)" stroke-width="2" />
      <Glyph icon={flash.icon} size={29} color="var(--on-cargo)" />
      {#if flash.roll || flash.points}
        <rect
          x="16"
          y="-14"
          width="30"
          height="28"
          rx="7"
          fill="#fff"
          stroke="var(--on-cargo)"
          stroke-width="2"
        />
        <text x="31" y="6">{flash.roll ?? `+${flash.points}`}</text>
      {/if}
    </g>
  </g>
{/if}

<style>
  .rise {
    opacity: 0;
    pointer-events: none;
    animation: rise calc(1300ms * var(--tempo)) ease-out;
  }
  text {
    fill: var(--on-cargo);
    font-size: 17px;
    font-weight: 800;
    text-anchor: middle;
  }
  @keyframes rise {
    0% {
      scale: 0.4;
    }
    15%,
    70% {
      scale: 1;
      opacity: 1;
    }
    100% {
      translate: 0 -28px;
    }
  }
</style>
