<script lang="ts">
  import type { Seat } from '#worker/core/game.ts';
  import { WEST } from '#worker/games/steam-diesel/rules/map.ts';

  const { seat }: { seat: Seat } = $props();
</script>

<svg viewBox="0 0 16 16" width="1em" height="1em" aria-hidden="true">
  <rect
    x="2.5"
    y="2.5"
    width="11"
    height="11"
    rx={seat === WEST ? 6 : 1}
    fill="none"
    stroke="currentColor"
    stroke-width="3.5"
  />
</svg>
