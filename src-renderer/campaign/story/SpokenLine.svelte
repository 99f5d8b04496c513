<script lang="ts">
  import MessageSquare from '@lucide/svelte/icons/message-square-quote';
  import type { Line, Mission } from '#worker/campaign/missions.ts';
  import { say } from '#renderer/app/language.ts';
  import { campaignWords as words } from '../words.ts';
  import Crest from './Crest.svelte';

  const {
    mission,
    line,
    isOneLine = false,
  }: { mission: Mission; line: Line; isOneLine?: boolean } = $props();
</script>

<div
  class="line"
  data-testid="spoken-line"
  style:--speaker="var(--seat-{line.speaker ? mission.seat : 1 - mission.seat})"
>
  {#if line.speaker}<MessageSquare size={20} aria-hidden="true" />{:else}<Crest {mission} size={20} />{/if}
  <p class={[isOneLine && 'truncated']}>
    <b>{say(line.speaker ?? mission.enemy ?? words.enemy)}:</b>
    {say(line.text)}
  </p>
</div>

<style>
  .line {
    display: flex;
    align-items: center;
    gap: 6px;
    padding: 1px 4px;
    border-radius: var(--radius);
    animation: arrive calc(2.4s * var(--tempo)) ease-out;
  }
  .line > :global(svg),
  b {
    flex: none;
    color: var(--speaker);
  }
  p {
    font: 500 14.5px / 18px var(--font-display);
    overflow-wrap: anywhere;
  }
  @keyframes arrive {
    from {
      background: color-mix(in srgb, transparent, var(--speaker) 45%);
    }
  }
</style>
