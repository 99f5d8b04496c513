<script lang="ts">
  import { LEVELS } from '#worker/protocol/levels.ts';
  import { say } from '#renderer/app/language.ts';
  import { router } from '#renderer/app/router.svelte.ts';
  import { seatWords } from '#renderer/play/seats.ts';
  import Button from '#renderer/ui/Button.svelte';
  import { nextUnsolved, type ListedPuzzle } from './collection.ts';
  import PuzzleTile from './PuzzleTile.svelte';
  import { puzzleWords as words } from './words.ts';

  /** One game's. */
  const { puzzles, solved }: { puzzles: readonly ListedPuzzle[]; solved: ReadonlySet<string> } = $props();
  let idea: string | null = $state(null);

  const ideas = $derived([
    [null, words.allIdeas] as const,
    ...new Map(puzzles.map((puzzle) => [puzzle.idea, puzzle.ideaName])),
  ]);
  const shown = $derived(puzzles.filter((puzzle) => idea === null || puzzle.idea === idea));
  const next = $derived(nextUnsolved(shown, solved));
</script>

<div class="row">
  {#each ideas as [id, name] (id)}
    <Button size="small" aria-pressed={idea === id} onclick={() => (idea = id)}>{say(name)}</Button>
  {/each}
</div>
<div class="levels">
  {#each LEVELS.filter((level) => shown.some((puzzle) => puzzle.level === level)) as level (level)}
    <h2 class="caption">{say(seatWords[level])}</h2>
    <div class="row">
      {#each shown.filter((puzzle) => puzzle.level === level) as { id, number, ideaName } (id)}
        {const isSolved = $derived(solved.has(id))}
        <PuzzleTile
          {number}
          {isSolved}
          label={say(words.spoken, { number, idea: ideaName, isSolved })}
          onclick={() => router.go('puzzle', id)}
        />
      {/each}
    </div>
  {/each}
</div>
<div class="foot">
  <p class="muted" data-testid="solved-count">
    {say(words.solvedCount, { solved: shown.filter(({ id }) => solved.has(id)).length, count: shown.length })}
  </p>
  {#if next}
    <Button kind="primary" onclick={() => router.go('puzzle', next.id)}>{say(words.nextUnsolved)}</Button>
  {/if}
</div>

<style>
  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 5px;
  }
  .levels {
    display: grid;
    grid-template-columns: 92px minmax(0, 1fr);
    gap: 8px 0;
  }
  h2 {
    line-height: 34px;
  }
  .foot {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
</style>
