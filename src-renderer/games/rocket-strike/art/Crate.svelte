<script lang="ts">
  import type { SVGAttributes } from 'svelte/elements';
  import Silhouette from './Silhouette.svelte';

  const props: SVGAttributes<SVGSVGElement> = $props();
</script>

<Silhouette
  {...props}
  outline="M2 3h20v4H2zM2 17h20v4H2zM3.5 8.2h4.9v7.6H3.5zM9.55 8.2h4.9v7.6h-4.9zM15.6 8.2h4.9v7.6h-4.9z"
/>
