<script lang="ts">
  import type { Snippet } from 'svelte';
  import { describeError } from '#renderer/app/faults.ts';
  import { say } from '#renderer/app/language.ts';
  import { common } from '#renderer/app/words.ts';
  import Button from '#renderer/ui/Button.svelte';
  import Page from '#renderer/ui/Page.svelte';
  import type { OpenBook } from './open-book.svelte.ts';
  import { deskWords } from './words.ts';

  /** The page of an open book, with a warning for as long as it is not saved. */
  interface Props {
    openBook: Pick<OpenBook, 'title' | 'failure' | 'save'>;
    tools: Snippet;
    children: Snippet;
  }

  const { openBook, tools, children }: Props = $props();
</script>

<Page title={openBook.title} back={['desk']} {tools}>
  <div class="book">
    {#if openBook.failure}
      <div class="warning" role="alert" data-testid="not-saved">
        <p>{say(deskWords.notSaved, { cause: describeError(openBook.failure) })}</p>
        <Button size="small" onclick={() => openBook.save()}>{say(common.retry)}</Button>
      </div>
    {/if}
    <div class="content">{@render children()}</div>
  </div>
</Page>

<style>
  .book {
    display: flex;
    flex-direction: column;
    gap: 10px;
    height: 100%;
  }
  .content {
    flex: 1;
    min-height: 0;
  }
  .warning {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    padding: 4px 6px 4px 14px;
    border: 1px solid var(--danger);
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--surface), var(--danger) 18%);
    font-weight: 550;
  }
</style>
