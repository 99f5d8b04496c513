<script lang="ts">
  const around = (count: number): number[] =>
    Array.from({ length: count }, (_, index) => (index * 360) / count);
</script>

<!-- A ring of hooked tentacles around a toothed maw, with one eye in its throat. -->
<g class="hide">
  {#each around(10) as angle (angle)}
    <path d="M-13-36C-14-48-2-58 14-55 5-51 6-44 12-36z" transform="rotate({angle})" />
  {/each}
  <circle r="40" />
</g>
<circle r="32" fill="#c2529f" />
<circle r="27" fill="var(--flesh-dark)" />
{#each around(12) as angle (angle)}
  <path d="M-5.5-28 0-16 5.5-28z" fill="#fff4e2" transform="rotate({angle})" />
{/each}
<circle r="11" fill="#d8f25a" />
<ellipse rx="3" ry="9" fill="var(--flesh-dark)" />

<style>
  .hide {
    fill: var(--flesh);
    stroke: light-dark(var(--flesh-dark), #e58ad2);
    stroke-width: 2.5;
    stroke-linejoin: round;
  }
</style>
