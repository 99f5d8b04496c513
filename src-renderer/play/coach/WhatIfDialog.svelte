<script lang="ts">
  import type { SeatHolder } from '#worker/protocol/bridge.ts';
  import { say } from '#renderer/app/language.ts';
  import Button from '#renderer/ui/Button.svelte';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import SeatPicker from '../SeatPicker.svelte';
  import type { GameSession } from '../session/game-session.svelte.ts';
  import { getCoach } from './coach.svelte.ts';
  import { coachWords } from './words.ts';

  const { session, onclose }: { session: GameSession; onclose: () => void } = $props();
  const coach = getCoach();
  let seats: readonly SeatHolder[] = $derived(
    coach.seatsAgainstComputer(Math.max(0, session.playback.viewer)),
  );

  function playOn(): void {
    void coach.branch(session.playback.position, seats);
    onclose();
  }
</script>

<Dialog title={say(coachWords.whatIf)} width={400} {onclose}>
  <p>{say(coachWords.whatIfText)}</p>
  {#if session.game.secrets && !session.match.outcome}<p class="muted">
      {say(coachWords.whatIfImagined)}
    </p>{/if}
  <SeatPicker ui={session.ui} bind:seats />
  {#snippet buttons()}
    <Button kind="primary" onclick={playOn}>{say(coachWords.playOn)}</Button>
  {/snippet}
</Dialog>
