<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleX from '@lucide/svelte/icons/circle-x';
  import Puzzle from '@lucide/svelte/icons/puzzle';
  import { untrack } from 'svelte';
  import { say, tell } from '#renderer/app/language.ts';
  import { router } from '#renderer/app/router.svelte.ts';
  import { coachWords } from '#renderer/play/coach/words.ts';
  import SessionScreen from '#renderer/play/frame/SessionScreen.svelte';
  import Spotlight from '#renderer/play/frame/Spotlight.svelte';
  import Button from '#renderer/ui/Button.svelte';
  import { Try, type Exercise } from './exercise.svelte.ts';
  import { puzzleWords as words } from './words.ts';

  const { exercise }: { exercise: Exercise } = $props();
  // Not derived: a session reads the sides' names as it opens, and showing it changes them.
  let current = $state.raw(untrack(() => new Try(exercise)));
  const { answer } = $derived(current);
  const rebuttal = $derived(typeof answer === 'object' ? answer : null);
  const isSolved = $derived(answer === 'solved');
  const praise = $derived(isSolved && current.isSolutionShown ? words.solvedAsShown : exercise.praise);
  const Mark = $derived(isSolved ? CircleCheck : rebuttal ? CircleX : Puzzle);

  const restart = (): Try => (current = new Try(exercise, current.isSolutionShown));
  const goOn = (): void => router.go(...(exercise.next ?? ['puzzles', exercise.ui.game.id]));
</script>

{#snippet strip()}
  <section
    aria-label={exercise.title}
    data-testid="exercise"
    data-answer={rebuttal ? 'failed' : answer}
    style:--tone="var(--{isSolved ? 'good' : rebuttal ? 'danger' : 'hint'})"
  >
    <Mark size={26} aria-hidden="true" />
    <div role="status">
      {#if rebuttal}
        <p class="muted truncated">{tell(exercise.task)}</p>
        <p><strong>{say(words.failed)}</strong> {say(rebuttal.reason)}</p>
      {:else}
        <p class="caption">{tell(exercise.label)}</p>
        <p>{isSolved ? say(praise) : answer ? say(coachWords.looking) : tell(exercise.task)}</p>
      {/if}
    </div>
    {#if rebuttal || current.isBegun || current.coach.replay.line}
      <Button
        kind={rebuttal ? 'primary' : 'plain'}
        size="small"
        data-testid="exercise-again"
        onclick={restart}
      >
        {say(rebuttal ? words.tryAgain : words.startAgain)}
      </Button>
    {/if}
    {#if !isSolved}
      <Button
        kind="quiet"
        size="small"
        data-testid="exercise-solution"
        onclick={() => current.showSolution()}
      >
        {say(words.showSolution)}
      </Button>
    {/if}
    <Button kind={isSolved ? 'primary' : 'quiet'} size="small" data-testid="exercise-next" onclick={goOn}>
      {say(exercise.next ? words.next : words.done)}
    </Button>
  </section>
  {#if exercise.target && !current.isBegun && current.session.flow.canAct}
    <Spotlight session={current.session} targets={[exercise.target]} />
  {/if}
{/snippet}

{#key current}<SessionScreen session={current.session} coach={current.coach} slots={{ strip }} />{/key}

<style>
  section {
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: 56px;
    padding: 4px 12px 4px 16px;
    border-top: 2px solid var(--tone);
    background: color-mix(in srgb, var(--surface), var(--tone) 8%);
    line-height: 1.3;
  }
  section > :global(svg) {
    flex: none;
    color: var(--tone);
  }
  div {
    flex: 1;
    min-width: 0;
    padding: 0 8px;
  }
</style>
