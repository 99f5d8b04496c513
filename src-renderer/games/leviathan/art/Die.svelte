<script lang="ts">
  /** A ten-sided die around the origin, 100 wide. */
  const { face }: { face?: number } = $props();
</script>

<path class="body" d="M0-50 48-10 46 14 0 50-46 14-48-10z" />
<path class="edges" d="M0-50 28 12 0 30-28 12zM28 12 46 14M-28 12-46 14M0 30V50" />
{#if face}<text y="2">{face}</text>{/if}

<style>
  path {
    stroke: var(--flesh-dark);
    stroke-width: 5;
    stroke-linejoin: round;
  }
  .body {
    fill: var(--flesh-light);
  }
  .edges {
    fill: none;
    stroke-width: 3.5;
  }
  text {
    fill: var(--flesh-dark);
    font-size: 30px;
    font-weight: 800;
    text-anchor: middle;
    dominant-baseline: central;
  }
</style>
