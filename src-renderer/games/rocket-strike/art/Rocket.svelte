<script lang="ts">
  import type { SVGAttributes } from 'svelte/elements';
  import Silhouette from './Silhouette.svelte';

  const props: SVGAttributes<SVGSVGElement> = $props();
</script>

<Silhouette
  {...props}
  outline="M22.5 1.5c.3 6-2.5 10.5-7 14l-.5 4-4 3.5-.8-5.2-4-4L1 13l3.5-4 4-.5c3.5-4.5 8-7.3 14-7zM15.5 6.3a2.2 2.2 0 100 4.4 2.2 2.2 0 000-4.4zM5.3 15.8l2.9 2.9C7 21 4.5 21.7 1.7 22.3 2.3 19.5 3 17 5.3 15.8z"
/>
