<script lang="ts">
  import type { Seat } from '#worker/core/game.ts';
  import Glyph from './art/Glyph.svelte';
  import { icons } from './art/icons.ts';
  import SideShape from './art/SideShape.svelte';

  const { seat }: { seat: Seat } = $props();
</script>

<svg viewBox="-10 -10 20 20" width="1em" height="1em">
  <SideShape side={seat} radius={10} fill="var(--squad-{seat})" />
  <Glyph icon={icons.rocket} size={13} color="#fff" />
</svg>
