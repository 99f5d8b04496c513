<script lang="ts">
  /** Where the Leviathan will stand after `turn` more turns. */
  const { turn }: { turn: number } = $props();
</script>

<g class={{ next: turn === 1 }}>
  <circle r={turn === 1 ? 22 : 17} />
  <text>{turn}</text>
</g>

<style>
  circle {
    fill: var(--paper);
    stroke: var(--road);
    stroke-width: 2.5;
  }
  text {
    fill: var(--muted);
    font-size: 19px;
    font-weight: 700;
    text-anchor: middle;
    dominant-baseline: central;
  }
  .next circle {
    fill: var(--seat-1);
    stroke: var(--paper);
  }
  .next text {
    fill: var(--paper);
    font-size: 25px;
  }
</style>
