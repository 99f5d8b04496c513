<script lang="ts">
  import { untrack } from 'svelte';
  import { attempt } from '../app/faults.ts';
  import { say } from '../app/language.ts';
  import { Draft } from '../play/draft.svelte.ts';
  import OpenTable from '../play/OpenTable.svelte';
  import { startDraft } from '../play/start.ts';
  import type { Table } from '../play/table.svelte.ts';
  import Button from '../ui/Button.svelte';
  import { Lesson } from './lesson.svelte.ts';
  import StepStrip from './StepStrip.svelte';
  import type { Tutorial } from './tutorial.ts';
  import { tutorialWords } from './words.ts';

  const { table, tutorial }: { table: Table; tutorial: Tutorial } = $props();
  const lesson = untrack(() => (table.director = new Lesson(table, tutorial)));
</script>

{#snippet strip()}
  {#if lesson.step}
    <StepStrip {table} {lesson} step={lesson.step} />
  {:else}
    <div data-testid="tutorial-over">
      <p class="muted">{say(table.outcome ? tutorialWords.finished : tutorialWords.over)}</p>
      {@render onward()}
    </div>
  {/if}
{/snippet}

{#snippet onward()}
  <Button kind="primary" onclick={() => attempt(() => startDraft(table.front, new Draft(table.game)))}>
    {say(tutorialWords.realGame)}
  </Button>
{/snippet}

<OpenTable {table} occasion={{ strip, onward }} />

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 6px 12px 6px 16px;
    border-top: 1px solid var(--line);
    background: var(--surface);
  }
</style>
