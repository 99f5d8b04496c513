<script lang="ts">
  import {
    numberOf,
    shellsIn,
    sideOf,
    UNLADEN,
    type Squad,
  } from '#worker/games/rocket-strike/rules/squad.ts';
  import { hasFlag, loadOf, RESTING, type State } from '#worker/games/rocket-strike/rules/state.ts';
  import Glyph from '#renderer/games/rocket-strike/art/Glyph.svelte';
  import { icons, loadIcon } from '#renderer/games/rocket-strike/art/icons.ts';
  import SideShape from '#renderer/games/rocket-strike/art/SideShape.svelte';

  /** A squad, drawn around the origin. */
  const { view, squad }: { view: State; squad: Squad } = $props();

  const side = $derived(sideOf(squad));
  const load = $derived(loadOf(view, squad));
  const isResting = $derived(hasFlag(view, squad, RESTING));
</script>

<SideShape {side} radius={17.5} fill="#0008" transform="translate(0 1)" />
<SideShape
  {side}
  radius={16}
  style="fill: color-mix(in srgb, var(--squad-{side}), #555 {isResting ? 65 : 0}%)"
  stroke="#fff"
  stroke-width="2"
/>
<Glyph icon={isResting ? icons.resting : icons.squad} size={isResting ? 13 : 16} y={-6.5} color="#fff" />
<text y="12.5" fill="#fff">{numberOf(squad)}</text>
{#if load !== UNLADEN}
  <g transform="translate(12 -12)">
    <circle r="9.5" fill="var(--cargo)" stroke="var(--on-cargo)" />
    {#if shellsIn(load) > 1}
      <Glyph icon={icons.shell} size={10} x={-3.5} color="var(--on-cargo)" />
      <text x="4" y="4" fill="var(--on-cargo)">{load}</text>
    {:else}
      <Glyph icon={loadIcon(load)} size={14} color="var(--on-cargo)" />
    {/if}
  </g>
{/if}

<style>
  text {
    font-size: 12px;
    font-weight: 750;
    text-anchor: middle;
  }
</style>
