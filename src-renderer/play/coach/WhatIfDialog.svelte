<script lang="ts">
  import type { SeatHolder } from '#worker/protocol/bridge.ts';
  import { say } from '#renderer/app/language.ts';
  import Button from '#renderer/ui/Button.svelte';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import SeatPicker from '../SeatPicker.svelte';
  import type { Table } from '../session/game-session.svelte.ts';
  import { getCoach } from './coach.svelte.ts';
  import { coachWords } from './words.ts';

  const { table, onclose }: { table: Table; onclose: () => void } = $props();
  const coach = getCoach();
  let seats: readonly SeatHolder[] = $derived(coach.seatsAgainstComputer(Math.max(0, table.stage.viewer)));

  function playOn(): void {
    void coach.branch(table.stage.position, seats);
    onclose();
  }
</script>

<Dialog title={say(coachWords.whatIf)} width={400} {onclose}>
  <p>{say(coachWords.whatIfText)}</p>
  {#if table.game.secrets && !table.match.outcome}<p class="muted">{say(coachWords.whatIfImagined)}</p>{/if}
  <SeatPicker front={table.front} bind:seats />
  {#snippet buttons()}
    <Button kind="primary" onclick={playOn}>{say(coachWords.playOn)}</Button>
  {/snippet}
</Dialog>
