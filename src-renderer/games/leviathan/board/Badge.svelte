<script lang="ts">
  interface Props {
    x: number;
    y: number;
    text: string | number;
    fill: string;
    ink?: string;
  }

  const { x, y, text, fill, ink = 'var(--ink)' }: Props = $props();
  const width = $derived(16 + String(text).length * 12);
</script>

<rect x={x - width / 2} y={y - 14} {width} height="28" rx="14" {fill} />
<text {x} {y} fill={ink}>{text}</text>

<style>
  rect {
    stroke: var(--ink);
    stroke-width: 2;
  }
  text {
    font-size: 20px;
    font-weight: 800;
    text-anchor: middle;
    dominant-baseline: central;
  }
</style>
