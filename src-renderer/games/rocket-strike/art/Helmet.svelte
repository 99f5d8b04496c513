<script lang="ts">
  import type { SVGAttributes } from 'svelte/elements';
  import Silhouette from './Silhouette.svelte';

  const props: SVGAttributes<SVGSVGElement> = $props();
</script>

<Silhouette
  {...props}
  outline="M12 4c5.5 0 8.5 4 8.5 9l2.5 3.5c-3 1-6-.5-11-.5s-8 1.5-11 .5L3.5 13C3.5 8 6.5 4 12 4z"
/>
