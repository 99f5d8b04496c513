<script lang="ts">
  import type { Posting } from '#worker/games/steam-diesel/referee/accounts.ts';
  import LogCard from '#renderer/desk/LogCard.svelte';
  import PostingLine from './PostingLine.svelte';

  const { postings, names }: { postings: readonly Posting[]; names: readonly string[] } = $props();
</script>

<LogCard lines={postings}>
  {#snippet row(posting)}
    <li class={posting.cause.kind}><PostingLine {posting} {names} /></li>
  {/snippet}
</LogCard>

<style>
  li {
    padding: 6px 14px;
  }
  .income {
    border-bottom: 1px solid var(--line);
    font-weight: 600;
  }
</style>
