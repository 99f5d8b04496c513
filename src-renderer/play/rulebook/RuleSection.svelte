<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Phrase } from '#worker/core/phrase.ts';
  import { say } from '#renderer/app/language.ts';

  /** A chapter of a rulebook, with an optional picture 280 px wide beside it. */
  const { title, figure, children }: { title: Phrase; figure?: Snippet; children: Snippet } = $props();
</script>

<div class="chapter">
  <h3>{say(title)}</h3>
  <div class="body">
    <div class="rules">{@render children()}</div>
    {#if figure}<figure>{@render figure()}</figure>{/if}
  </div>
</div>

<style>
  .chapter {
    padding-top: 12px;
    border-top: 1px solid var(--line);
    user-select: text;
  }
  h3 {
    margin-bottom: 8px;
    color: var(--accent);
    font: 700 20px var(--font-display);
  }
  .body {
    display: flex;
    align-items: start;
    gap: 24px;
  }
  .rules {
    display: grid;
    flex: 1;
    gap: 8px;
    min-width: 0;
  }
  figure {
    flex: none;
    width: 280px;
  }
</style>
