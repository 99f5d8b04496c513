<script lang="ts">
  import type { Seat } from '#worker/core/game.ts';
  import { SHIELD_OUTLINES } from './art/icons.ts';

  const { seat }: { seat: Seat } = $props();
</script>

<svg viewBox="-45 -45 90 90" width="1em" height="1em" data-game="battlefield">
  <path d={SHIELD_OUTLINES[seat]} fill="var(--seat-{seat})" />
</svg>
