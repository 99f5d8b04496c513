<script lang="ts">
  import { FIELDS } from '#worker/games/rocket-strike/rules/terrain.ts';
  import Layers from '#renderer/play/drawing/Layers.svelte';
  import { box, repeat } from '#renderer/play/drawing/paths.ts';
  import { translation } from '#renderer/play/drawing/points.ts';
  import { getGround } from '#renderer/play/ground/context.ts';
  import Sky from '#renderer/play/ground/Sky.svelte';
  import { fieldFrame, WEATHER_CELL, WHOLE_GROUND } from '../map/geography.ts';
  import Haze from './Haze.svelte';
  import { PROPS, propsOf, WOOD_AREAS, type Scene, type Standing } from './layout.ts';
  import { blobs, flat, line, type Layer } from './shapes.ts';

  const SNOW = '#f4f8fc';
  const FURROWS = repeat(15, (row) => `M-86 ${row * 11 - 77}H86`);
  const { x, y, width, height } = WHOLE_GROUND;

  const { scene }: { scene: Scene } = $props();
  const id = $props.id();
  const ground = getGround();

  const light = $derived(ground().light ?? 'day');
  const isSnowy = $derived(ground().weather === 'snow');
  const isRainy = $derived(ground().weather === 'rain');
  const standing = $derived(propsOf(scene));
  const names = $derived(new Set(standing.map(({ name }) => name)));
  const lit = $derived(light === 'day' ? [] : standing.filter(({ name }) => PROPS[name].lights));

  const underSnow = (layer: Layer): Layer => ({
    ...layer,
    colour: `color-mix(in srgb, ${layer.colour}, ${SNOW} ${layer.snow * 100}%)`,
  });
  const frameOf = (prop: Standing): string =>
    `${translation(prop)} scale(${prop.scale}) rotate(${prop.degrees})`;
</script>

{#snippet veil()}<rect {...WHOLE_GROUND} class={['veil', light]} />{/snippet}

{#snippet paint(layers: readonly Layer[])}
  <Layers layers={isSnowy ? layers.map(underSnow) : layers} />
{/snippet}

<g stroke-linecap="round" stroke-linejoin="round">
  <defs>
    {#each names as name (name)}<g id="{id}-{name}">{@render paint(PROPS[name].layers)}</g>{/each}
    <radialGradient id="{id}-glow">
      <stop stop-color="#ffd27a" stop-opacity="0.6" />
      <stop offset="0.35" stop-color="#ffb44d" stop-opacity="0.22" />
      <stop offset="1" stop-color="#ffb44d" stop-opacity="0" />
    </radialGradient>
  </defs>
  {@render paint([
    flat(box(x, y, width, height), scene.soil),
    ...scene.under,
    flat(blobs(WOOD_AREAS, 1.04), scene.thicket),
  ])}
  {#each FIELDS as field (field)}
    <g transform={fieldFrame(field)}>
      {@render paint([
        flat(box(-94, -84, 188, 168), scene.crop),
        line(FURROWS, scene.furrow, 2.4, '22 3 9 3'),
      ])}
    </g>
  {/each}
  {@render paint(scene.over)}
  {#each standing as prop, index (index)}<use href="#{id}-{prop.name}" transform={frameOf(prop)} />{/each}
  <!-- Over the sky the veil keeps the colours of dawn and dusk true, but it would hide the rain. -->
  {#if isRainy}{@render veil()}{/if}
  <Sky {...WHOLE_GROUND} cell={WEATHER_CELL} />
  {#if !isRainy}{@render veil()}{/if}
  <Haze ground={ground()} />
  <g fill-opacity={light === 'dawn' ? 0.5 : 1}>
    {#each lit as prop, index (index)}
      <g transform={frameOf(prop)}>
        {#each PROPS[prop.name].lights ?? [] as lamp (lamp)}
          <circle
            cx={lamp.x}
            cy={lamp.y}
            r={Math.min(30, 9 + 2 * PROPS[prop.name].radius)}
            fill="url(#{id}-glow)"
          />
          <circle cx={lamp.x} cy={lamp.y} r="2.3" fill="#ffe9a8" />
        {/each}
      </g>
    {/each}
  </g>
</g>

<style>
  /* Scenery has one set of colours. The dark theme dims it, and less so where the night does that too. */
  .veil {
    fill: light-dark(#fbf8ea14, #00090c87);
  }
  .night {
    fill: light-dark(#0c1a4024, #00061270);
  }
</style>
