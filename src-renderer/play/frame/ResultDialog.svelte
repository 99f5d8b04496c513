<script lang="ts">
  import type { Outcome } from '#worker/core/game.ts';
  import type { Headers } from '#worker/core/headers.ts';
  import { Match } from '#worker/core/match.ts';
  import { newOpening, rematchHeaders } from '#worker/core/opening.ts';
  import type { SeatHolder } from '#worker/protocol/bridge.ts';
  import type { Level } from '#worker/protocol/levels.ts';
  import { attempt } from '#renderer/app/faults.ts';
  import { say, tell } from '#renderer/app/language.ts';
  import { router } from '#renderer/app/router.svelte.ts';
  import { common } from '#renderer/app/words.ts';
  import Button from '#renderer/ui/Button.svelte';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import { getCoach } from '../coach/coach.svelte.ts';
  import { adviceOn, loadResults, resultDocuments } from '../coach/results.ts';
  import { coachWords } from '../coach/words.ts';
  import { openMatch } from '../open.ts';
  import { freshSeed } from '../saves.ts';
  import { seatWords } from '../seats.ts';
  import type { GameSession } from '../session/game-session.svelte.ts';
  import { playWords } from '../words.ts';
  import { getSlots } from './slots.ts';
  import { verdictOf } from './verdict.ts';

  const { session, outcome, onclose }: { session: GameSession; outcome: Outcome; onclose: () => void } =
    $props();
  const { summary, onward } = getSlots()();
  const coach = getCoach();
  const { ui } = $derived(session);

  function playAgain(headers: Headers, seats: readonly SeatHolder[]): Promise<void> {
    const opening = newOpening(session.game, headers, freshSeed());
    const extras = ui.rematchExtras?.(session.stored.extras) ?? {};
    return openMatch(new Match(opening), { title: say(ui.name), seats, extras });
  }

  const sameHeaders = (): Headers => rematchHeaders(session.match.opening);

  const rematch = (): Promise<void> => playAgain(sameHeaders(), session.stored.seats);

  function playAt(level: Level): Promise<void> {
    const seats = session.stored.seats.map((holder) =>
      holder.kind === 'computer' ? { ...holder, level } : holder,
    );
    return playAgain(ui.headersOf?.(level) ?? sameHeaders(), seats);
  }
</script>

<Dialog title={tell(verdictOf(ui, session.stored.seats, outcome))} width={540} {onclose}>
  <p class="reason" data-testid="result">
    {tell(ui.explainOutcome(outcome, session.playback.view, session.setup))}
  </p>
  {@render summary?.()}
  {#if ui.Summary}<ui.Summary session={session.screen} />{/if}
  {#if !session.hooks && resultDocuments(ui, session.stored).length > 0}
    {#await loadResults().catch(() => []) then results}
      {const advice = $derived(adviceOn(results, session.game.id))}
      {#if advice}
        <div class="advice">
          <p data-testid="advice">{tell(advice)}</p>
          <Button size="small" data-testid="take-advice" onclick={() => attempt(() => playAt(advice.level))}>
            {say(coachWords.playLevel, { level: seatWords[advice.level] })}
          </Button>
        </div>
      {/if}
    {/await}
  {/if}
  {#snippet buttons()}
    <Button onclick={() => router.go()}>{say(common.home)}</Button>
    <Button onclick={() => coach.openReview()}>{say(coachWords.review)}</Button>
    {#if onward}{@render onward()}{:else}<Button kind="primary" onclick={() => attempt(rematch)}>
        {say(playWords.rematch)}
      </Button>{/if}
  {/snippet}
</Dialog>

<style>
  .reason {
    font-size: 15px;
  }
  .advice {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
    color: var(--hint);
  }
</style>
