<script lang="ts">
  import type { SVGAttributes } from 'svelte/elements';
  import { RED } from '../../../src-worker/rules/rocket-strike/range/range.ts';
  import type { Seat } from '../../../src-worker/rules/rules.ts';

  /** Red is round and Blue is square, so that colour is never the only difference. */
  const { side, radius, ...rest }: { side: Seat; radius: number } & SVGAttributes<SVGRectElement> = $props();
  const half = $derived(side === RED ? radius : radius * 0.92);
</script>

<rect x={-half} y={-half} width={2 * half} height={2 * half} rx={side === RED ? half : half / 4} {...rest} />
