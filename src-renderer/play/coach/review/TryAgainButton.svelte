<script lang="ts">
  import type { Seat } from '#worker/core/game.ts';
  import { say } from '#renderer/app/language.ts';
  import { sideAt } from '#renderer/play/seats.ts';
  import type { GameSession } from '#renderer/play/session/game-session.svelte.ts';
  import Button from '#renderer/ui/Button.svelte';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import { getCoach } from '../coach.svelte.ts';
  import { coachWords as words } from '../words.ts';

  /** Branches at `start` for the player of `seat`. It asks first if the other seat is a person's. */
  const { session, seat, start }: { session: GameSession; seat: Seat; start: number } = $props();
  const coach = getCoach();
  const { seats, people } = $derived(session.stored);
  const other = $derived(people.find((each) => each !== seat));
  let isAsking = $state(false);

  const againstComputer = (): Promise<void> => coach.branch(start, coach.seatsAgainstComputer(seat));
</script>

<Button
  kind="quiet"
  size="small"
  onclick={() => (other === undefined ? againstComputer() : (isAsking = true))}
>
  {say(words.tryAgain)}
</Button>

{#if isAsking && other !== undefined}
  <Dialog title={say(words.tryAgain)} width={480} onclose={() => (isAsking = false)}>
    <p>{say(words.whoTakesSeat, { side: sideAt(session.ui, seats, other) })}</p>
    {#snippet buttons()}
      <Button onclick={againstComputer}>{say(words.giveSeat)}</Button>
      <Button kind="primary" data-autofocus onclick={() => coach.branch(start, seats)}>
        {say(words.keepSeats)}
      </Button>
    {/snippet}
  </Dialog>
{/if}
