<script lang="ts" generics="Line">
  import type { Snippet } from 'svelte';
  import { say } from '#renderer/app/language.ts';
  import Button from '#renderer/ui/Button.svelte';
  import { deskWords } from './words.ts';

  /** Every line on show is worded anew at each entry, so a long log is opened a page at a time. */
  const PAGE_LINES = 100;

  interface Props {
    /** The oldest first. They are shown the other way round. */
    lines: readonly Line[];
    keyOf?: (line: Line, index: number) => unknown;
    warning?: string;
    /** An `li`. */
    row: Snippet<[Line]>;
  }

  const { lines, keyOf = (_line, index) => index, warning = '', row }: Props = $props();
  let limit = $state(PAGE_LINES);
</script>

<section class="card">
  <header>
    <h2 class="caption">{say(deskWords.log)}</h2>
    <span role="status">{warning}</span>
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the log must scroll by keyboard) -->
  <div tabindex="0">
    <ol role="list" data-testid="desk-log">
      {#each [...lines.entries()].slice(-limit).toReversed() as [index, line] (keyOf(line, index))}
        {@render row(line)}
      {/each}
    </ol>
    {#if lines.length > limit}
      <footer>
        <Button size="small" onclick={() => (limit += PAGE_LINES)}>{say(deskWords.earlier)}</Button>
      </footer>
    {/if}
  </div>
</section>

<style>
  section {
    display: grid;
    flex: 1;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 130px;
    overflow: hidden;
  }
  header {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    padding: 12px 14px 6px;
  }
  span {
    color: var(--danger);
    font-size: 12px;
    font-weight: 600;
  }
  div {
    overflow: auto;
    outline-offset: -2px;
  }
  footer {
    padding: 8px;
    text-align: center;
  }
</style>
