<script lang="ts">
  import { withSystemKeys } from '#renderer/app/key-name.ts';

  const SYMBOLS: Readonly<Record<string, string>> = {
    ArrowLeft: '←',
    ArrowRight: '→',
    ArrowUp: '↑',
    ArrowDown: '↓',
    Escape: 'Esc',
  };

  const { name }: { name: string } = $props();
</script>

<kbd>{withSystemKeys(name).replace(/[A-Za-z]+$/, (key) => SYMBOLS[key] ?? key)}</kbd>

<style>
  kbd {
    min-width: 1.7em;
    padding: 0 0.4em;
    border: 1px solid color-mix(in srgb, currentColor 40%, transparent);
    border-radius: 4px;
    display: inline-block;
    font: inherit;
    font-size: 11px;
    font-weight: 600;
    line-height: 1.55;
    text-align: center;
    white-space: nowrap;
  }
</style>
