<script lang="ts">
  import { say } from '#renderer/app/language.ts';
  import { common } from '#renderer/app/words.ts';
  import Button from '#renderer/ui/Button.svelte';
  import Progress from '#renderer/ui/Progress.svelte';
  import type { GameSession } from '../session/game-session.svelte.ts';
  import ChanceGraph from './ChanceGraph.svelte';
  import { getCoach } from './coach.svelte.ts';
  import { costliest, luckOf } from './findings.ts';
  import MarkedTurn from './MarkedTurn.svelte';
  import { coachWords } from './words.ts';

  /** Less than this rounds to no percent at all. */
  const NO_LUCK = 0.005;

  const { session }: { session: GameSession } = $props();
  const { review } = getCoach();

  const judged = $derived(
    session.stored.people.length > 0 ? session.stored.people : session.stored.seats.map((_, seat) => seat),
  );
  const side = $derived(session.ui.seatNames[judged[0]]);
  const findings = $derived(review.findings ?? []);
  const marked = $derived(costliest(findings, judged));
  const luck = $derived(luckOf(findings, judged[0]));
</script>

<div class="review" data-testid="review">
  {#if review.findings}
    <h2 class="caption">{say(coachWords.chances, { side })}</h2>
    <ChanceGraph {session} {findings} {marked} seat={judged[0]} />
    <p class="muted" data-testid="luck">
      {say(Math.abs(luck) < NO_LUCK ? coachWords.noLuck : coachWords.luck, { luck, side })}
    </p>
    <h2 class="caption">{say(coachWords.costliest)}</h2>
    <ol role="list">
      {#each marked as finding, index (finding)}<MarkedTurn {session} {finding} rank={index + 1} />{/each}
    </ol>
    {#if marked.length === 0}<p>{say(coachWords.noMistakes)}</p>{/if}
  {:else if review.progress !== null}
    <p>{say(coachWords.analysing)}</p>
    <Progress label={say(coachWords.analysing)} value={review.progress} />
    <Button onclick={() => review.cancel()}>{say(common.cancel)}</Button>
  {:else}
    <Button onclick={() => review.start()}>{say(coachWords.analyse)}</Button>
  {/if}
</div>

<style>
  .review {
    display: grid;
    flex: 1;
    grid-auto-rows: max-content;
    align-content: start;
    gap: 8px;
    padding: 12px 14px;
    overflow-y: auto;
    font-size: 13px;
  }
  ol {
    display: grid;
    gap: 6px;
  }
</style>
