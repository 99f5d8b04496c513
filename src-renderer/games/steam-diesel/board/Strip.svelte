<script lang="ts">
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import type { Snippet } from 'svelte';
  import { say } from '#renderer/app/language.ts';
  import Button from '#renderer/ui/Button.svelte';
  import { mapWords } from '../words/map.ts';

  /** The strip under a map, which reads out the cursor's hex. */
  interface Props {
    /** Its name, or null while there is no cursor. */
    hex: string | null;
    /** Up to three lines, in paragraphs. */
    children: Snippet;
    buttons?: Snippet;
    onzoom: (way: 1 | -1) => void;
  }

  const { hex, children, buttons, onzoom }: Props = $props();
</script>

<div class="plaque">
  <div class="reading" aria-live="polite" aria-atomic="true">
    {#if hex}<span class="hex" data-testid="cursor">{hex}</span>{/if}
    <div>{@render children()}</div>
  </div>
  {@render buttons?.()}
  <Button
    size="small"
    icon={ZoomOut}
    label={say(mapWords.zoomOut)}
    shortcut="-"
    data-repeats
    data-testid="zoom-out"
    onclick={() => onzoom(-1)}
  />
  <Button
    size="small"
    icon={ZoomIn}
    label={say(mapWords.zoomIn)}
    shortcut="+"
    data-repeats
    data-testid="zoom-in"
    onclick={() => onzoom(1)}
  />
</div>

<style>
  .plaque {
    display: flex;
    align-items: center;
    gap: 6px;
    padding: 0 12px;
    border-top: 1px solid var(--line);
    background: var(--surface);
    contain: strict;
    font-size: 13px;
    line-height: 1.25;
  }
  .reading {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 12px;
    min-width: 0;
  }
  /* A long quote pushes the hex's description out at the top. */
  .reading div {
    display: flex;
    flex-direction: column;
    justify-content: flex-end;
    min-width: 0;
    max-height: 3lh;
    overflow: hidden;
  }
  .reading :global(p) {
    flex: none;
  }
  .hex {
    flex: none;
    width: 62px;
    padding: 5px 0;
    border: 1px solid var(--line-strong);
    border-radius: 4px;
    background: var(--sunken);
    color: var(--accent);
    font-variant-numeric: tabular-nums;
    font-weight: 650;
    text-align: center;
  }
</style>
