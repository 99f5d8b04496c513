<script lang="ts">
  import type { SVGAttributes } from 'svelte/elements';
  import type { Seat } from '#worker/core/game.ts';
  import { RED } from '#worker/games/rocket-strike/rules/range/range.ts';

  /** Red is round and Blue is square, so that colour is never the only difference. */
  const { side, radius, ...rest }: { side: Seat; radius: number } & SVGAttributes<SVGRectElement> = $props();
  const half = $derived(side === RED ? radius : radius * 0.92);
</script>

<rect x={-half} y={-half} width={2 * half} height={2 * half} rx={side === RED ? half : half / 12} {...rest} />
