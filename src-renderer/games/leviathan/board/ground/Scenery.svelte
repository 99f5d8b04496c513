<script lang="ts">
  import Layers from '#renderer/play/drawing/Layers.svelte';
  import { getGround } from '#renderer/play/ground/context.ts';
  import Sky from '#renderer/play/ground/Sky.svelte';
  import { isAfterDark } from '#renderer/play/ground/sky.ts';
  import { FIELD, layOut, type Place } from './layout.ts';
  import { PROPS, type Part } from './props.ts';

  /** A place under the mission's sky, in the scenery's own units. */
  const { place }: { place: Place } = $props();
  const id = $props.id();
  const ground = getGround();
  const EVERYWHERE = { x: -2 * FIELD, y: -2 * FIELD, width: 5 * FIELD, height: 5 * FIELD };

  const isSnowing = $derived(ground().weather === 'snow');
  const isDark = $derived(isAfterDark(ground()));
  const placed = $derived(
    layOut(
      isSnowing
        ? { ...place, scatters: [...place.scatters, { prop: 'drift', gap: 200, size: 1.2, lies: 6 }] }
        : place,
    ),
  );
  const used = $derived([...new Set(placed.map(({ prop }) => prop))]);
  const lightsOf = (prop: keyof typeof PROPS): Part[] => PROPS[prop].filter(({ only }) => only === 'dark');
</script>

<defs>
  <radialGradient id="{id}-halo">
    <stop stop-color="#ffc860" stop-opacity="0.42" />
    <stop offset="1" stop-color="#ffc860" stop-opacity="0" />
  </radialGradient>
  {#each used as prop (prop)}
    <g id="{id}-{prop}">
      <Layers layers={PROPS[prop].filter(({ only }) => !only || (only === 'snow' && isSnowing))} />
    </g>
  {/each}
</defs>
<rect {...EVERYWHERE} fill={place.soil} />
<Layers layers={place.land} />
{#each placed as { prop, x, y, size, angle }, index (index)}
  <use href="#{id}-{prop}" transform="translate({x} {y}) rotate({angle}) scale({size})" />
{/each}
{#if ground().light !== 'night'}<rect {...EVERYWHERE} class="shade" />{/if}
<Sky {...EVERYWHERE} cell={FIELD / 9} />
{#each isDark ? placed.filter(({ prop }) => lightsOf(prop).length > 0) : [] as { prop, x, y, size }, index (index)}
  <g transform="translate({x} {y}) scale({size})">
    <circle r="40" fill="url(#{id}-halo)" />
    <Layers layers={lightsOf(prop)} />
  </g>
{/each}
<rect class="veil" width={FIELD} height={FIELD} style:fill="light-dark({place.veil.join()})" />

<style>
  .shade {
    fill: light-dark(transparent, #08204466);
  }
  .veil {
    fill-opacity: 0.8;
  }
</style>
