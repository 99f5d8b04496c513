<script lang="ts">
  import GitBranch from '@lucide/svelte/icons/git-branch';
  import { say } from '#renderer/app/language.ts';
  import { router } from '#renderer/app/router.svelte.ts';
  import Button from '#renderer/ui/Button.svelte';
  import { shellWords } from '../words.ts';
  import GameOptions from './GameOptions.svelte';
  import { Shelf } from './shelf.svelte.ts';
  import { titleOf } from './summary.ts';

  const { parentId }: { parentId: number } = $props();
  const shelf = new Shelf(() => ({ parentId }));
</script>

<ul role="list">
  {#each shelf.games ?? [] as summary (summary.id)}
    <li data-testid="branch">
      <GitBranch size={14} aria-hidden="true" />
      <button type="button" class="truncated" onclick={() => router.go('play', summary.id)}>
        {titleOf(summary)}
      </button>
      <GameOptions {summary} />
    </li>
  {/each}
  {#if shelf.hasMore}
    <li>
      <Button kind="quiet" size="small" onclick={() => shelf.showMore()}>{say(shellWords.showMore)}</Button>
    </li>
  {/if}
</ul>

<style>
  li {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 0 6px 0 14px;
    border-top: 1px solid var(--line);
    font-size: 13px;
  }
  button {
    flex: 1;
    height: 32px;
    text-align: left;
  }
  button:hover {
    color: var(--accent);
  }
</style>
