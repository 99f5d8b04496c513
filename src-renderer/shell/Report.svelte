<script lang="ts">
  import type { Snippet } from 'svelte';

  /** What a restore, an export or an import did. Unlike a toast, it stays until it has been read. */
  const { isRefusal = false, children }: { isRefusal?: boolean; children: Snippet } = $props();
</script>

<p class={{ refusal: isRefusal }} role={isRefusal ? 'alert' : 'status'} data-testid="report">
  {@render children()}
</p>

<style>
  p {
    padding: 10px 12px;
    border-left: 3px solid var(--accent);
    background: var(--sunken);
    overflow-wrap: anywhere;
    user-select: text;
  }
  .refusal {
    border-color: var(--danger);
  }
</style>
