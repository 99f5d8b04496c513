<script lang="ts">
  import type { SVGAttributes } from 'svelte/elements';
  import Silhouette from './Silhouette.svelte';

  const props: SVGAttributes<SVGSVGElement> = $props();
</script>

<Silhouette {...props} outline="M8 1h8v3h2v6H6V4h2zM9 11h6l3.5 5h-13zM8 17h8c0 3-2.5 4-4 7-1.5-3-4-4-4-7z" />
