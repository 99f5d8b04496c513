<script lang="ts">
  import { Progress } from 'bits-ui';

  /** `value` runs from 0 to 1. */
  const { label, value }: { label: string; value: number } = $props();
</script>

<Progress.Root class="progress" aria-label={label} {value} max={1}>
  <div style:width="{100 * value}%"></div>
</Progress.Root>

<style>
  :global(.progress) {
    height: 6px;
    overflow: hidden;
    border-radius: 3px;
    background: var(--line);
  }
  div {
    height: 100%;
    background: var(--accent);
  }
</style>
