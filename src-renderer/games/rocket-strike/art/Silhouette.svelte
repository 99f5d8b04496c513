<script lang="ts">
  import type { SVGAttributes } from 'svelte/elements';

  /** A bold shape for the things drawn too small for the detailed icons, such as a squad's load. */
  const { outline, ...rest }: { outline: string } & SVGAttributes<SVGSVGElement> = $props();
</script>

<svg viewBox="0 0 24 24" width="1.2em" height="1.2em" {...rest}>
  <path d={outline} fill="currentColor" fill-rule="evenodd" />
</svg>
