<script lang="ts">
  import type { Outcome } from '#worker/core/game.ts';
  import type { Level } from '#worker/protocol/levels.ts';
  import { attempt } from '#renderer/app/faults.ts';
  import { say, tell } from '#renderer/app/language.ts';
  import { router } from '#renderer/app/router.svelte.ts';
  import { common } from '#renderer/app/words.ts';
  import { loadResults } from '#renderer/players/results.ts';
  import Button from '#renderer/ui/Button.svelte';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import { getCoach } from '../coach/coach.svelte.ts';
  import { coachWords } from '../coach/words.ts';
  import { openMatch } from '../open.ts';
  import { freshSeed } from '../saves.ts';
  import type { GameSession } from '../session/game-session.svelte.ts';
  import { rematchOf, type Rematch } from '../terms/rematch.ts';
  import { playWords } from '../words.ts';
  import { getSlots } from './slots.ts';
  import Standing from './Standing.svelte';
  import { verdictOf } from './verdict.ts';

  const { session, outcome, onclose }: { session: GameSession; outcome: Outcome; onclose: () => void } =
    $props();
  const { summary, onward } = getSlots()();
  const coach = getCoach();
  const { ui, stored } = $derived(session);
  const seed = freshSeed();

  function rematchAt(level?: Level): Rematch {
    const { saved, seats, extras, match } = stored;
    return rematchOf(ui, { ...saved, seats, extras, match }, seed, level);
  }

  function playAgain(level?: Level): Promise<void> {
    return attempt(() => {
      const { match, details } = rematchAt(level);
      return openMatch(match, details);
    });
  }

  /** A set-up that the newest rules refuse says so when Rematch is pressed. */
  const order = $derived.by(() => {
    try {
      return onward ? null : rematchAt().order;
    } catch {
      return null;
    }
  });
</script>

<Dialog title={tell(verdictOf(ui, stored.seats, outcome))} isDocked {onclose}>
  <p class="reason" data-testid="result">
    {tell(session.timeLoss ?? ui.explainOutcome(outcome, session.playback.view, session.setup))}
  </p>
  {@render summary?.()}
  {#if ui.Summary}<ui.Summary session={session.screen} />{/if}
  {#if session.screen.isFreePlay && stored.saved.parentId === null}
    {#await loadResults().catch(() => []) then results}<Standing
        {session}
        {results}
        onplay={playAgain}
      />{/await}
  {/if}
  {#if order}<p class="muted order" data-testid="rematch-order">{tell(order)}</p>{/if}
  {#snippet buttons()}
    <Button onclick={() => router.go()}>{say(common.home)}</Button>
    <Button onclick={() => coach.openReview()}>{say(coachWords.review)}</Button>
    {#if onward}{@render onward()}{:else}<Button kind="primary" onclick={() => playAgain()}>
        {say(playWords.rematch)}
      </Button>{/if}
    <!-- Where End turn was, so that a late click on that starts nothing. -->
    <Button kind="quiet" size="large" onclick={onclose}>{say(playWords.seeBoard)}</Button>
  {/snippet}
</Dialog>

<style>
  :global(.dialog) {
    --name-width: 11em;
  }
  .reason {
    font-size: 15px;
  }
  .order {
    font-size: 13px;
  }
</style>
