<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte';
  import type { StoredDocument } from '#worker/protocol/bridge.ts';
  import { ask } from '#renderer/app/bridge.ts';
  import SaveOptions from './SaveOptions.svelte';

  /** A saved thing that is not a game, such as a campaign or a referee's book. */
  interface Props extends Omit<ComponentProps<typeof SaveOptions>, 'remove'> {
    document: StoredDocument;
    game: string | undefined;
    caption: string;
    lines: readonly string[];
    testid: string;
    onopen: () => void;
    onremoved?: () => void;
    /** Goes under the lines, across the card. */
    children?: Snippet;
  }

  const { document, game, caption, lines, testid, onopen, onremoved, children, ...options }: Props = $props();

  async function remove(): Promise<() => Promise<unknown>> {
    const { kind, key } = document;
    await ask('deleteDocument', kind, key);
    onremoved?.();
    return () => ask('restoreDocument', kind, key);
  }
</script>

<div class="document card" data-game={game} data-testid={testid}>
  <button type="button" onclick={onopen}>
    <span class="caption">{caption}</span>
    <span class="title truncated">{options.title}</span>
    {#each lines as line, index (index)}<span class="muted">{line}</span>{/each}
  </button>
  <SaveOptions {...options} {remove} />
  {#if children}<div class="foot">{@render children()}</div>{/if}
</div>

<style>
  .document {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-content: space-between;
    align-items: start;
    gap: 8px 0;
    height: 100%;
    padding: 10px 6px 14px 14px;
  }
  .document:hover {
    border-color: var(--accent);
  }
  .foot {
    grid-column: 1 / -1;
    margin-right: 8px;
  }
  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    font-size: 13px;
    text-align: left;
    overflow-wrap: anywhere;
  }
  .title {
    font: 700 19px / 1.35 var(--font-display);
  }
</style>
