<script lang="ts">
  import type { Layer } from './paths.ts';

  const { layers }: { layers: readonly Layer[] } = $props();
</script>

{#each layers as { path, colour, width, dashes }, index (index)}
  <path
    d={path}
    style:fill={width ? 'none' : colour}
    style:stroke={width ? colour : null}
    stroke-width={width}
    stroke-dasharray={dashes}
  />
{/each}
