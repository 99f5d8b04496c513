<script lang="ts">
  import { getGround } from '#renderer/play/ground/context.ts';
  import { colourOf } from './paints.ts';
  import type { Layer } from './shapes.ts';

  const { layers }: { layers: readonly Layer[] } = $props();
  const ground = getGround();
</script>

{#each layers as [paint, path, width], index (index)}
  {const colour = $derived(colourOf(paint, ground()))}
  <path
    d={path}
    style:fill={width ? 'none' : colour}
    style:stroke={width ? colour : null}
    stroke-width={width}
  />
{/each}
