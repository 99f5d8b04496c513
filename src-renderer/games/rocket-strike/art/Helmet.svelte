<script lang="ts">
  import type { SVGAttributes } from 'svelte/elements';
  import Silhouette from './Silhouette.svelte';

  const props: SVGAttributes<SVGSVGElement> = $props();
</script>

<Silhouette
  {...props}
  outline="M12 2c5.5 0 8.5 3.5 8.5 8l2.5 2.5H1L3.5 10C3.5 5.5 6.5 2 12 2zM6 14.2h12c0 4.5-2.7 7.3-6 7.3s-6-2.8-6-7.3z"
/>
