<script lang="ts">
  import { EMBLEMS } from '#worker/campaign/emblems.ts';
  import type { Mission } from '#worker/campaign/missions.ts';
  import { EMBLEM_ART } from './emblem-art.ts';

  /** The enemy's emblem, in its side's colour. */
  const { mission, size }: { mission: Pick<Mission, 'emblem' | 'seat'>; size: number } = $props();
  const { Picture } = $derived(EMBLEM_ART[mission.emblem ?? EMBLEMS[0]]);
</script>

<span aria-hidden="true" style:font-size="{size}px" style:background="var(--seat-{1 - mission.seat})">
  <Picture />
</span>

<style>
  span {
    display: grid;
    flex: none;
    place-items: center;
    width: 1em;
    height: 1em;
    border-radius: 22%;
    color: var(--surface);
  }
  span :global(svg) {
    width: 0.76em;
    height: 0.76em;
  }
</style>
