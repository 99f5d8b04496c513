<script lang="ts">
  /** Where the Leviathan will stand after `turn` more turns. `zoom` enlarges it, as far as a cell allows. */
  const { turn, zoom = 1, isFar = false }: { turn: number; zoom?: number; isFar?: boolean } = $props();
  const LARGEST_RADIUS = 46;
  const radius = $derived(Math.min(LARGEST_RADIUS, (turn === 1 ? 22 : 17) * zoom));
  /** Three digits need more room than the circle has. */
  const half = $derived(Math.min(LARGEST_RADIUS + 2, radius * (turn < 100 ? 1 : 1.25)));
</script>

<g class={{ next: turn === 1, far: isFar }}>
  <rect x={-half} y={-radius} width={2 * half} height={2 * radius} rx={radius} stroke-width={2.5 * zoom} />
  <text font-size={radius * (turn < 100 ? 1.16 : 1.08)}>{turn}</text>
</g>

<style>
  rect {
    fill: var(--paper);
    stroke: var(--road);
  }
  text {
    fill: var(--text);
    font-weight: 700;
    text-anchor: middle;
    dominant-baseline: central;
  }
  .far rect {
    stroke-opacity: 0.3;
  }
  .far text {
    fill: var(--muted);
    font-weight: 600;
  }
  .next rect {
    fill: var(--seat-1);
    stroke: var(--paper);
  }
  .next text {
    fill: var(--paper);
  }
</style>
