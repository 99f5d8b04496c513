<script lang="ts">
  import Glyph from '#renderer/games/rocket-strike/art/Glyph.svelte';
  import { icons } from '#renderer/games/rocket-strike/art/icons.ts';
  import { FLAME, SPLASH } from '#renderer/games/rocket-strike/art/outlines.ts';
  import type { CellState } from './cell-states.ts';

  /** On a burnt-out object, a hit leaves only embers, so that the ruin shows. */
  const { state, isRuin = false }: { state: CellState; isRuin?: boolean } = $props();
</script>

{#if isRuin}
  <path d={FLAME} fill="var(--flame)" transform="translate(1 -2) scale(0.5)" />
{:else if state === 'hit'}
  <path
    d={SPLASH}
    fill="var(--char)"
    stroke="#c2410c"
    stroke-linejoin="round"
    transform="rotate(20) scale(1.22)"
  />
  <Glyph icon={icons.blast} size={20} color="var(--flame)" />
  <Glyph icon={icons.blast} size={11} color="#fff3c4" />
{:else if state === 'miss'}
  <rect class="shade" x="-11.5" y="-11.5" width="23" height="23" />
  <path class="crater" d={SPLASH} />
  <path class="pen" d="M-3-3l6 6m0-6l-6 6" />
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
  .crater {
    fill: var(--pit, #000);
    fill-opacity: 0.6;
    stroke: var(--pen);
    stroke-opacity: 0.4;
    stroke-linejoin: round;
  }
  .pen {
    fill: none;
    stroke: var(--pen);
    stroke-width: 1.6;
    stroke-linecap: round;
  }
</style>
