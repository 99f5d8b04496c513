<script lang="ts">
  import Glyph from '#renderer/games/rocket-strike/art/Glyph.svelte';
  import { icons } from '#renderer/games/rocket-strike/art/icons.ts';
  import type { CellState } from './cell-states.ts';

  const { state }: { state: CellState } = $props();
</script>

{#if state === 'hit'}
  <rect x="-10.5" y="-10.5" width="21" height="21" rx="4" fill="#8c220c" />
  <Glyph icon={icons.blast} size={21} color="var(--flame)" />
  <Glyph icon={icons.blast} size={11} color="#fff3c4" />
{:else if state === 'miss'}
  <rect class="shade" x="-11.5" y="-11.5" width="23" height="23" />
  <path class="pen" d="M-3.5-3.5l7 7m0-7l-7 7" />
{:else if state === 'empty'}
  <rect class="shade" x="-11.5" y="-11.5" width="23" height="23" />
  <circle class="pen" r="4" />
{:else if state === 'ruledOut'}
  <rect class="shade" x="-11.5" y="-11.5" width="23" height="23" />
{:else if state === 'found'}
  <circle r="8.5" fill="none" stroke="var(--cargo)" stroke-width="1.5" />
  <circle r="4.5" fill="var(--cargo)" />
{:else if state === 'asked'}
  <Glyph icon={icons.ask} size={19} color="var(--pen)" />
{/if}

<style>
  .shade {
    fill: var(--pen);
    fill-opacity: 0.17;
  }
  .pen {
    fill: none;
    stroke: var(--pen);
    stroke-width: 1.6;
    stroke-linecap: round;
  }
</style>
