<script lang="ts">
  import type { Picture } from './icons.ts';

  /** An icon inside a drawing, centred on `x` and `y`. */
  interface Props {
    icon: Picture;
    size: number;
    x?: number;
    y?: number;
    color?: string;
  }

  const { icon: Icon, size, x = 0, y = 0, color }: Props = $props();
</script>

<g style:color aria-hidden="true"><Icon x={x - size / 2} y={y - size / 2} width={size} height={size} /></g>
