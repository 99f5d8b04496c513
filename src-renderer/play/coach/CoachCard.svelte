<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Icon } from '#renderer/ui/icon.ts';

  /** A word from the coach or the computer, above End turn. */
  interface Props {
    icon: Icon;
    tone: 'hint' | 'good' | 'danger';
    testId: string;
    children: Snippet;
    buttons: Snippet;
  }

  const { icon: Picture, tone, testId, children, buttons }: Props = $props();
</script>

<div class="note" data-testid={testId} style:--tone="var(--{tone})">
  <div class="text">
    <span><Picture aria-hidden={true} /></span>
    <div role="status">{@render children()}</div>
  </div>
  <div class="buttons">{@render buttons()}</div>
</div>

<style>
  .note {
    display: grid;
    gap: 8px;
    padding: 8px 8px 8px 10px;
    border: 1px solid var(--tone);
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--surface), var(--tone) 10%);
    font-size: 13px;
    line-height: 1.35;
  }
  .text {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 8px;
  }
  [role='status'] {
    display: grid;
    gap: 6px;
  }
  span :global(svg) {
    width: 18px;
    height: 18px;
    color: var(--tone);
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
</style>
