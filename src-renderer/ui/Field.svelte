<script lang="ts">
  import type { Snippet } from 'svelte';

  const { label, note, children }: { label: string; note?: string; children: Snippet } = $props();
</script>

<div class="field">
  <div>
    <p class="label">{label}</p>
    {#if note}<p class="note">{note}</p>{/if}
  </div>
  {@render children()}
</div>

<style>
  .field {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 16px;
    min-height: 34px;
  }
  .label {
    font-weight: 550;
  }
  .note {
    color: var(--muted);
    font-size: 12px;
  }
</style>
