<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { SVGAttributes } from 'svelte/elements';
  import { SIDES } from '#worker/games/battlefield/rules/field.ts';
  import { zoneColumnsOf, type State } from '#worker/games/battlefield/rules/state.ts';
  import { getGround } from '#renderer/play/ground/context.ts';
  import Field from './Field.svelte';
  import { rosterBoxOf, WHOLE_MAP } from './layout.ts';
  import { SCENIC_MAP } from './ground/layout.ts';
  import { sceneryOf } from './ground/places/index.ts';
  import Plain from './ground/Plain.svelte';
  import Scenery from './ground/Scenery.svelte';

  interface Props extends SVGAttributes<SVGSVGElement> {
    view: State;
    /** A picture fills its box, and is cut to fit. Scenery needs no cutting, since it has no edge. */
    isPicture?: boolean;
    /** The view box of a part of the map. */
    frame?: string;
    children: Snippet;
  }

  /** The empty map on its ground, with `children` drawn over it in the map's units. */
  const { view, isPicture = false, frame, children, ...attributes }: Props = $props();
  const ground = getGround();
  const place = $derived(sceneryOf(ground()));
  const fit = $derived({
    viewBox: frame ?? (place ? SCENIC_MAP : WHOLE_MAP),
    preserveAspectRatio: isPicture && !place ? 'xMidYMid slice' : undefined,
  });
</script>

<div class={['sheet', { night: ground().light === 'night' }]} data-game="battlefield">
  <svg class={['ground', { kept: place && !isPicture }]} {...fit} aria-hidden="true">
    {#if place}
      <Scenery {place} />
      {#each SIDES as side (side)}<rect class="roster" {...rosterBoxOf(view, side)} />{/each}
    {:else}
      <Plain />
    {/if}
    <Field zoneColumns={zoneColumnsOf(view)} />
  </svg>
  <svg {...fit} {...attributes}>{@render children()}</svg>
</div>

<style>
  .sheet,
  svg {
    position: relative;
    display: block;
    width: 100%;
    height: 100%;
    border-radius: inherit;
  }
  /* Night is dark in either theme, so it needs the dark theme's marks. */
  .night {
    color-scheme: dark;
    color: var(--text);
  }
  .ground {
    position: absolute;
    background: radial-gradient(
      color-mix(in srgb, var(--map-margin), var(--map-ground) 70%) 40%,
      var(--map-margin)
    );
  }
  /* A layer of its own, so that a moving piece does not paint the scenery again. */
  .kept {
    will-change: transform;
  }
  .roster {
    rx: 14px;
    fill: var(--map-margin);
    fill-opacity: 0.88;
    stroke: var(--map-ink);
    stroke-opacity: 0.4;
    stroke-width: 1.5;
  }
</style>
