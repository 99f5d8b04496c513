<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import type { SeatHolder } from '#worker/protocol/bridge.ts';
  import { say } from '#renderer/app/language.ts';
  import { describeSkill, seatWords } from '../seats.ts';

  /** The level of each seat that the computer holds, in that seat's colour. */
  const { seats }: { seats: readonly SeatHolder[] } = $props();
</script>

{#each seats as holder, seat (seat)}
  {#if holder.kind === 'computer'}
    <p data-testid="level" style:color="var(--seat-{seat})">
      <Bot size={13} aria-hidden="true" />
      <span class="spoken-only">{say(seatWords.computer)}:</span>
      {describeSkill(holder)}
    </p>
  {/if}
{/each}

<style>
  p {
    display: flex;
    align-items: center;
    gap: 3px;
    font-weight: 550;
  }
</style>
