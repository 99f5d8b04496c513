<script lang="ts">
  import type { Outcome } from '#worker/core/game.ts';
  import { Match } from '#worker/core/match.ts';
  import { newOpening } from '#worker/core/opening.ts';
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
  import type { Table } from '../session/game-session.svelte.ts';
  import { playWords } from '../words.ts';
  import { getOccasion } from './slots.ts';
  import { verdictOf } from './verdict.ts';

  const { table, outcome, onclose }: { table: Table; outcome: Outcome; onclose: () => void } = $props();
  const { summary, onward } = getOccasion()();
  const coach = getCoach();
  const { front } = $derived(table);

  function rematch(): Promise<void> {
    const opening = newOpening(table.game, table.game.writeSetup(table.setup), freshSeed());
    const extras = front.rematchExtras?.(table.stored.extras) ?? {};
    return openMatch(new Match(opening), { title: say(front.name), seats: table.stored.seats, extras });
  }
</script>

<Dialog title={tell(verdictOf(front, table.stored.seats, outcome))} width={540} {onclose}>
  <p class="reason" data-testid="result">{tell(front.explainOutcome(outcome, table.stage.view, table.setup))}</p>
  {@render summary?.()}
  {#if front.Summary}<front.Summary table={table.screen} />{/if}
  {#if !table.director && resultDocuments(front, table.stored).length > 0}
    {#await loadResults().catch(() => []) then results}
      {const advice = $derived(adviceOn(results, table.game.id))}
      {#if advice}<p class="advice" data-testid="advice">{tell(advice)}</p>{/if}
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
    color: var(--hint);
  }
</style>
