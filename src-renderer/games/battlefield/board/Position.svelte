<script lang="ts">
  import CampFlags from './ending/CampFlags.svelte';
  import { finaleOf } from './ending/finale.ts';
  import Standards from './ending/Standards.svelte';
  import Pieces from './Pieces.svelte';
  import Plan from './Plan.svelte';
  import type { Scene } from './scenes.ts';
  import Sheet from './Sheet.svelte';

  /** The map, or the part that `frame` gives as a view box, from a position alone: a state carries its rules. */
  const { view, plan = [], frame }: Scene & { frame?: string } = $props();
  const finale = $derived(finaleOf(view));
</script>

<Sheet {view} {frame} isPicture aria-hidden="true">
  <CampFlags {finale} />
  <Plan events={plan} colour="var(--mark-march)" />
  <Pieces {view} />
  {#if finale}<Standards {finale} />{/if}
</Sheet>
