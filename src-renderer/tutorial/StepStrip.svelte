<script lang="ts">
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import { say } from '../app/language.ts';
  import type { Table } from '../play/table.svelte.ts';
  import Button from '../ui/Button.svelte';
  import type { Lesson } from './lesson.svelte.ts';
  import Spotlight from './Spotlight.svelte';
  import type { Step } from './tutorial.ts';
  import { tutorialWords as words } from './words.ts';

  const { table, lesson, step }: { table: Table; lesson: Lesson; step: Step } = $props();

  /** After the last target the ring starts over, in case the learner has lost the selection. */
  let clicks = $derived.by(() => (void step, 0));
  const target = $derived(
    table.isSettled && table.canAct ? step.point[clicks % step.point.length] : undefined,
  );

  $effect(() => {
    table.spotlight = target ?? null;
    return () => (table.spotlight = null);
  });
</script>

<section aria-label={say(words.tutorial)} data-testid="tutorial" data-step={lesson.index}>
  <GraduationCap size={26} aria-hidden="true" />
  <div role="status">
    <p class="caption">{say(words.step, { step: lesson.index + 1, steps: lesson.steps.length })}</p>
    <p>{say(step.text)}</p>
  </div>
  <div class="buttons">
    {#if !step.until}
      <Button
        kind="primary"
        data-testid="tutorial-next"
        onclick={() => lesson.next()}
        {@attach (next) => next.focus()}
      >
        {say(lesson.index + 1 < lesson.steps.length ? words.next : words.finish)}
      </Button>
    {/if}
    <Button kind="quiet" size="small" onclick={() => lesson.skip()}>{say(words.skip)}</Button>
  </div>
</section>

{#if target}<Spotlight {target} onclick={() => step.until && clicks++} />{/if}

<style>
  section {
    display: grid;
    grid-template-columns: auto 1fr auto;
    align-items: center;
    gap: 14px;
    min-height: 88px;
    padding: 6px 12px 6px 16px;
    border-top: 2px solid var(--hint);
    background: color-mix(in srgb, var(--surface), var(--hint) 8%);
    line-height: 1.35;
  }
  section > :global(svg) {
    color: var(--hint);
  }
  .buttons {
    display: grid;
    gap: 4px;
  }
</style>
