<script lang="ts">
  import Eraser from '@lucide/svelte/icons/eraser';
  import Move from '@lucide/svelte/icons/move';
  import { BLUE, RED } from '#worker/games/rocket-strike/rules/range/range.ts';
  import { shellsIn } from '#worker/games/rocket-strike/rules/squad.ts';
  import Glyph from '../art/Glyph.svelte';
  import { icons, loadIcon } from '../art/icons.ts';
  import SideShape from '../art/SideShape.svelte';
  import { loadOfTool, type Tool } from './tools.ts';

  const SHELL_SPACING = 7;

  const { tool }: { tool: Tool } = $props();
  const load = $derived(loadOfTool(tool));
  const count = $derived(Math.max(1, shellsIn(load)));
</script>

{#if tool === 'move'}
  <Move size={22} aria-hidden="true" />
{:else if tool === 'erase'}
  <Eraser size={22} aria-hidden="true" />
{:else}
  <svg viewBox="-15 -15 30 30" width="30" height="30" aria-hidden="true">
    {#if tool === 'red' || tool === 'blue'}
      {const side = $derived(tool === 'red' ? RED : BLUE)}
      <SideShape {side} radius={14} fill="var(--squad-{side})" />
      <Glyph icon={icons.squad} size={19} color="#fff" />
    {:else if tool === 'wreck'}
      <Glyph icon={icons.disabled} size={24} color="var(--danger)" />
    {:else if tool === 'disable' || tool === 'hold'}
      <Glyph icon={tool === 'hold' ? icons.finish : icons.blast} size={24} color="var(--text)" />
    {:else}
      <circle r="14" fill="var(--cargo)" />
      {#each { length: count }, index (index)}
        <Glyph
          icon={loadIcon(load)}
          size={count > 1 ? 15 : 19}
          x={(index - (count - 1) / 2) * SHELL_SPACING}
          color="var(--on-cargo)"
        />
      {/each}
    {/if}
  </svg>
{/if}
