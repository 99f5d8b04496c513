<script lang="ts">
  import Layers from '#renderer/play/drawing/Layers.svelte';
  import { getGround } from '#renderer/play/ground/context.ts';
  import Sky from '#renderer/play/ground/Sky.svelte';
  import { isAfterDark } from '#renderer/play/ground/sky.ts';
  import { CELL, HEIGHT, WIDTH } from '../layout.ts';
  import { HORIZON, lampsAmong, WORLD, type Place, type Standing } from './layout.ts';
  import Heavens from './Heavens.svelte';
  import { colourOf } from './paints.ts';
  import { strew, type Layer } from './shapes.ts';

  /** A place from back to front, then its light and weather, then what shines through them. */
  const { place }: { place: Place } = $props();
  const ground = getGround();
  const id = $props.id();

  const RAIN = strew('l6 24', [-480, -200, 1960, 1060], 620);
  const VEIL = 0.52;
  const MISTS = [-110, HEIGHT - 10];

  const standing = $derived(place.props.flat().toSorted((first, second) => first.y - second.y));
  const lit = $derived(isAfterDark(ground()) ? lampsAmong(standing) : []);

  const transformOf = ({ x, y, scale }: Standing): string =>
    `translate(${x} ${y}) scale(${scale} ${Math.abs(scale)})`;
</script>

{#snippet painted(layers: readonly Layer[])}
  <Layers
    layers={layers.map(([paint, path, width]) => ({ colour: colourOf(paint, ground()), path, width }))}
  />
{/snippet}

<g stroke-linecap="round" stroke-linejoin="round">
  <Heavens />
  <rect {...WORLD} y={HORIZON} style:fill={colourOf(place.soil, ground())} />
  {@render painted(place.distance)}
  {@render painted(place.flats)}
  {#each standing as thing (thing)}
    <g transform={transformOf(thing)}>{@render painted(thing.prop.layers)}</g>
  {/each}
  {#if ground().weather === 'fog'}
    <linearGradient id="{id}-mist" x2="0" y2="1">
      {#each [0, 0.6, 0] as opacity, index (index)}
        <stop offset={index / 2} stop-opacity={opacity} style:stop-color="light-dark(#f4f7f6, #8d9a9c)" />
      {/each}
    </linearGradient>
    {#each MISTS as y (y)}<rect {...WORLD} {y} height="110" fill="url(#{id}-mist)" />{/each}
  {:else if ground().weather === 'rain'}
    <!-- The sky's own rain is too pale to show on the light theme's ground. -->
    <path d={RAIN} stroke-width="1.5" style:stroke="light-dark(#3c587470, transparent)" />
  {/if}
  <Sky {...WORLD} cell={CELL} />
  <!-- Over the weather too, so that the field stays as clear as the marks on it need. -->
  <rect width={WIDTH} height={HEIGHT} style:fill={colourOf(place.floor, ground())} opacity={VEIL} />
  <radialGradient {id}>
    <stop stop-color="#ffc860" stop-opacity="0.5" />
    <stop offset="0.4" stop-color="#ffa640" stop-opacity="0.18" />
    <stop offset="1" stop-color="#ff9030" stop-opacity="0" />
  </radialGradient>
  {#each lit as thing (thing)}
    {const [cx, cy, r] = $derived(thing.prop.glow ?? [])}
    <g transform={transformOf(thing)}>
      <circle {cx} {cy} {r} fill="url(#{id})" />
      {@render painted(thing.prop.layers.filter(([paint]) => paint === 'window' || paint === 'flame'))}
    </g>
  {/each}
</g>
