<script lang="ts">
  import type { SVGAttributes } from 'svelte/elements';
  import Silhouette from './Silhouette.svelte';

  const props: SVGAttributes<SVGSVGElement> = $props();
</script>

<Silhouette {...props} outline="M12.5 5c5.5 0 9 3.5 9 9l.5 4.5h-8L11 15H1l2.5-3C4.5 7.5 8 5 12.5 5z" />
