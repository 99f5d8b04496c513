<script lang="ts">
  import type { SVGAttributes } from 'svelte/elements';
  import Silhouette from './Silhouette.svelte';

  const props: SVGAttributes<SVGSVGElement> = $props();
</script>

<Silhouette {...props} outline="M2 3h20v18H2zM5 6v9.5L15.5 6zM19 8.5L8.5 18H19z" />
