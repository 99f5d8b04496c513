<script lang="ts">
  import { TROOP_NAMES, type TroopId } from '#worker/games/battlefield/rules/troops.ts';
  import { say } from '#renderer/app/language.ts';
  import { TROOP_ICONS } from './icons.ts';

  const { type }: { type: TroopId } = $props();
  const Device = $derived(TROOP_ICONS[type]);
</script>

<span><Device aria-hidden="true" />{say(TROOP_NAMES[type])}</span>

<style>
  span {
    display: flex;
    align-items: center;
    gap: 0.55em;
    font-weight: 550;
  }
  span :global(svg) {
    color: var(--side, var(--accent));
    font-size: 1.2em;
  }
</style>
