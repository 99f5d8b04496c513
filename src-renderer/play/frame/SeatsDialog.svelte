<script lang="ts">
  import type { SeatHolder } from '#worker/protocol/bridge.ts';
  import { say } from '#renderer/app/language.ts';
  import Button from '#renderer/ui/Button.svelte';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import SeatPicker from '../SeatPicker.svelte';
  import { seatWords } from '../seats.ts';
  import type { GameSession } from '../session/game-session.svelte.ts';
  import { playWords } from '../words.ts';

  const { session, onclose }: { session: GameSession; onclose: () => void } = $props();
  let seats: readonly SeatHolder[] = $derived(session.stored.seats);

  function apply(): void {
    session.setSeats(seats);
    onclose();
  }
</script>

<Dialog title={say(seatWords.players)} width={380} {onclose}>
  <SeatPicker ui={session.ui} bind:seats />
  {#snippet buttons()}
    <Button kind="primary" onclick={apply}>{say(playWords.apply)}</Button>
  {/snippet}
</Dialog>
