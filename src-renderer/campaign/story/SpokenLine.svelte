<script lang="ts">
  import MessageSquare from '@lucide/svelte/icons/message-square-quote';
  import type { Line, Mission } from '#worker/campaign/missions.ts';
  import { say } from '#renderer/app/language.ts';
  import { campaignWords as words } from '../words.ts';
  import Crest from './Crest.svelte';

  const { mission, line }: { mission: Mission; line: Line } = $props();
</script>

<div
  class="line"
  data-testid="spoken-line"
  style:--speaker="var(--seat-{line.speaker ? mission.seat : 1 - mission.seat})"
>
  {#if line.speaker}<MessageSquare size={22} aria-hidden="true" />{:else}<Crest {mission} size={26} />{/if}
  <p><b>{say(line.speaker ?? mission.enemy ?? words.enemy)}:</b> {say(line.text)}</p>
</div>

<style>
  .line {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 1px 10px 1px 4px;
    border-radius: var(--radius);
    animation: arrive calc(2.4s * var(--tempo)) ease-out;
  }
  .line > :global(svg),
  b {
    flex: none;
    color: var(--speaker);
  }
  p {
    font: 500 15px / 17px var(--font-display);
    overflow-wrap: anywhere;
  }
  @keyframes arrive {
    from {
      background: color-mix(in srgb, transparent, var(--speaker) 45%);
    }
  }
</style>
