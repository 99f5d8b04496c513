<script lang="ts">
  import type { Snippet } from 'svelte';

  /** `children` are list items. */
  const { heading, children }: { heading?: string; children: Snippet } = $props();
</script>

{#if heading}<h2 class="caption">{heading}</h2>{/if}
<ul role="list">{@render children()}</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(270px, 1fr));
    gap: 16px;
    margin: 8px 0 20px;
  }
</style>
