<script lang="ts">
  import { zoneColumnsOf } from '#worker/games/battlefield/rules/state.ts';
  import Ground from './Ground.svelte';
  import { WHOLE_MAP } from './layout.ts';
  import Pieces from './Pieces.svelte';
  import Plan from './Plan.svelte';
  import type { Scene } from './scenes.ts';

  /** The map, or the part that `frame` gives as a view box, from a position alone: a state carries its rules. */
  const { view, plan = [], frame = WHOLE_MAP }: Scene & { frame?: string } = $props();
</script>

<svg viewBox={frame} preserveAspectRatio="xMidYMid slice" data-game="battlefield" aria-hidden="true">
  <Ground zoneColumns={zoneColumnsOf(view)} />
  <Plan events={plan} colour="var(--mark-march)" />
  <Pieces {view} />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    background: var(--map-margin);
  }
</style>
