<script lang="ts">
  /** A side's number on its shape, so that sides differ without colour too. The name is said elsewhere. */
  const { side }: { side: number } = $props();
</script>

<svg viewBox="-10 -10 20 20" aria-hidden="true" fill="var(--seat-{side})">
  {#if side === 0}<circle r="9.5" />{:else}<rect x="-9" y="-9" width="18" height="18" rx="2" />{/if}
  <text y="4.6">{side + 1}</text>
</svg>

<style>
  svg {
    flex: none;
    width: 1.25em;
    height: 1.25em;
    margin-right: 0.1em;
    vertical-align: -0.25em;
  }
  text {
    fill: var(--surface);
    font:
      700 13px 'Inter Variable',
      sans-serif;
    letter-spacing: 0;
    text-anchor: middle;
  }
</style>
