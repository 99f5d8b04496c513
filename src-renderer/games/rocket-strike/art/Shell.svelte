<script lang="ts">
  import type { SVGAttributes } from 'svelte/elements';
  import Silhouette from './Silhouette.svelte';

  const props: SVGAttributes<SVGSVGElement> = $props();
</script>

<Silhouette
  {...props}
  outline="M8.5 1h7l-2.3 4.2v2C16 8.6 17 11 17 14c0 4.5-3 8-5 9-2-1-5-4.5-5-9 0-3 1-5.4 3.8-6.8v-2zM7 13v1.6h10V13z"
/>
