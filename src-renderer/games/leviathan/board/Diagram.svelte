<script lang="ts">
  import type { State } from '#worker/games/leviathan/rules/state.ts';
  import { forecastOf } from './forecast.ts';
  import { CELL } from './geometry.ts';
  import Position from './Position.svelte';

  interface Props {
    state: State;
    /** The part to show, in cells: left, top, width and height. The whole map by default. */
    crop?: readonly [number, number, number, number];
    /** Shows the dangerous ground; and on a whole map, the Leviathan's coming turns. */
    withForecast?: boolean;
    /** Fills its box, cropping the rest. */
    covers?: boolean;
  }

  const { state, crop, withForecast = false, covers = false }: Props = $props();
  const forecast = $derived(withForecast ? { ...forecastOf(state), ...(crop && { comingTurns: [] }) } : null);
  const box = $derived(crop ?? [-0.15, -0.15, state.side + 0.3, state.side + 0.3]);
</script>

<svg
  viewBox={box.map((cells) => cells * CELL).join(' ')}
  preserveAspectRatio={covers ? 'xMidYMid slice' : undefined}
  data-game="leviathan"
  aria-hidden="true"
>
  <Position {state} {forecast} />
</svg>

<style>
  svg {
    --tempo: 0;

    display: block;
    width: 100%;
    height: 100%;
    background: var(--paper);
  }
</style>
