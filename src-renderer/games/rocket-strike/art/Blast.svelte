<script lang="ts">
  import type { SVGAttributes } from 'svelte/elements';
  import Silhouette from './Silhouette.svelte';

  const props: SVGAttributes<SVGSVGElement> = $props();
</script>

<Silhouette
  {...props}
  outline="M12 .5l2.4 6.2 5.8-2.9-2.5 5.9L23.5 12l-6 2.3 2.7 5.9-5.9-2.7L12 23.5l-2.4-6.1-5.8 2.8 2.7-5.8L.5 12l6.1-2.4-2.8-5.8 5.9 2.7z"
/>
