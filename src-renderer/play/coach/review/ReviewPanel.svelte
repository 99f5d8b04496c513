<script lang="ts">
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import { luckOf, praisedIn, type Annotation } from '#worker/protocol/annotations.ts';
  import { say, tell } from '#renderer/app/language.ts';
  import { router } from '#renderer/app/router.svelte.ts';
  import { common } from '#renderer/app/words.ts';
  import type { GameSession } from '#renderer/play/session/game-session.svelte.ts';
  import Button from '#renderer/ui/Button.svelte';
  import Progress from '#renderer/ui/Progress.svelte';
  import { getCoach } from '../coach.svelte.ts';
  import { coachWords } from '../words.ts';
  import ChanceGraph from './ChanceGraph.svelte';
  import { luckLine } from './luck.ts';
  import MarkedTurn from './MarkedTurn.svelte';
  import { markedMistakes } from './stored-review.ts';

  const PRAISED_TURNS = 3;

  const { session }: { session: GameSession } = $props();
  const coach = getCoach();
  const { review } = coach;

  const [seat] = $derived(review.judgedSeats);
  const side = $derived(session.ui.seatNames[seat]);
  const annotations = $derived(review.annotations ?? []);
  const mistakes = $derived(markedMistakes(annotations));
  const praised = $derived(praisedIn(annotations).slice(0, PRAISED_TURNS));
</script>

{#snippet cards(marked: readonly Annotation[])}
  <ol role="list">
    {#each marked as annotation, index (annotation)}
      <MarkedTurn {session} {annotation} rank={index + 1} isOpen={annotation === coach.shown} />
    {/each}
  </ol>
{/snippet}

<div class="review" data-testid="review">
  {#if review.annotations}
    <h2 class="caption">{say(coachWords.chances, { side })}</h2>
    <ChanceGraph {session} {annotations} {mistakes} {praised} {seat} />
    <p class="muted" data-testid="luck">{tell(luckLine(luckOf(annotations, seat), side))}</p>
    {#if mistakes.length === 0}
      <p>{say(coachWords.noMistakes)}</p>
    {:else}
      <Button
        icon={GraduationCap}
        disabled={!review.isStored}
        onclick={() => router.go('practice', String(session.stored.saver.id), 1)}
      >
        {say(coachWords.learn)}
      </Button>
      <h2 class="caption">{say(coachWords.costliest)}</h2>
      {@render cards(mistakes)}
    {/if}
    {#if praised.length > 0}
      <h2 class="caption">{say(coachWords.wellFound)}</h2>
      {@render cards(praised)}
    {/if}
  {:else if review.progress !== null}
    <p>{say(coachWords.analysing)}</p>
    <Progress label={say(coachWords.analysing)} value={review.progress} />
    <Button onclick={() => review.cancel()}>{say(common.cancel)}</Button>
  {:else}
    <Button onclick={() => coach.analyse()}>{say(coachWords.analyse)}</Button>
  {/if}
</div>

<style>
  .review {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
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
