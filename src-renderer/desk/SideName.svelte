<script lang="ts">
  import SideMark from './SideMark.svelte';

  /** A name up to this long has the full size of its heading. */
  const SHORT_NAME = 16;

  /** A side's mark and its whole name: a long one is set smaller, down to `least` ems, and wraps. */
  const { side, name, least = 0.62 }: { side: number; name: string; least?: number } = $props();
  const scale = $derived(Math.max(least, Math.min(1, SHORT_NAME / name.length)));
</script>

<span><SideMark {side} /> <bdi style:font-size="{scale}em">{name}</bdi></span>

<style>
  span {
    display: inline-flex;
    align-items: center;
    gap: 0.25em;
    vertical-align: top;
  }
  bdi {
    line-height: 1.1;
    overflow-wrap: anywhere;
  }
</style>
