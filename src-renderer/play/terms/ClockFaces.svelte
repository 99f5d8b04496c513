<script lang="ts">
  import { say } from '#renderer/app/language.ts';
  import type { GameSession } from '../session/game-session.svelte.ts';
  import { SECOND, type GameClock } from './clock.svelte.ts';
  import { termsWords } from './words.ts';

  const URGENT_SECONDS = 30;

  const { session, clock }: { session: GameSession; clock: GameClock } = $props();

  const written = (seconds: number): string =>
    `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
</script>

<div class="faces">
  {#each session.stored.people as seat (seat)}
    {const seconds = $derived(Math.ceil(clock.left(seat) / SECOND))}
    {const side = $derived(session.ui.seatNames[seat])}
    <p
      class={{ running: clock.running === seat, urgent: seconds <= URGENT_SECONDS }}
      style:--side="var(--seat-{seat})"
    >
      <span class="mark" aria-hidden="true"><session.ui.SeatMark {seat} /></span>
      <b role="timer" aria-label={say(termsWords.timeLeft, { side })} data-testid="clock-{seat}">
        {written(seconds)}
      </b>
    </p>
  {/each}
</div>

<style>
  .faces {
    display: flex;
    gap: 6px;
    padding: 8px 14px 0;
  }
  p {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: center;
    gap: 8px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    color: var(--muted);
    font-size: 17px;
    font-variant-numeric: tabular-nums;
  }
  .mark {
    display: flex;
    color: var(--side);
  }
  .running {
    border-color: var(--side);
    background: var(--raised);
    color: var(--text);
  }
  .urgent {
    color: var(--danger);
  }
</style>
