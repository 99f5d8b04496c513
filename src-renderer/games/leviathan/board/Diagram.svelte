<script lang="ts">
  import type { Ground } from '#worker/campaign/ground.ts';
  import type { State } from '#worker/games/leviathan/rules/state.ts';
  import { setGround } from '#renderer/play/ground/context.ts';
  import { finaleOf } from './ending/finale.ts';
  import { forecastOf } from './forecast.ts';
  import { CELL, sceneryRoomOf } from './geometry.ts';
  import Land from './ground/Land.svelte';
  import { sceneryOf, schemeOf } from './ground/places.ts';
  import Position from './Position.svelte';

  interface Props {
    state: State;
    /** The part to show, in cells: left, top, width and height. The whole map by default. */
    crop?: readonly [number, number, number, number];
    /** Shows the dangerous ground; and on a whole map, the Leviathan's coming turns. */
    withForecast?: boolean;
    /** Fills its box, cropping the rest. */
    covers?: boolean;
    /** Paper by default, even in a rulebook that is opened during a mission. */
    ground?: Ground;
  }

  const { state, crop, withForecast = false, covers = false, ground = {} }: Props = $props();
  const forecast = $derived(withForecast ? { ...forecastOf(state), ...(crop && { comingTurns: [] }) } : null);
  const rim = $derived(sceneryOf(ground) ? sceneryRoomOf(state.side) / CELL : 0.15);
  const box = $derived(crop ?? [-rim, -rim, state.side + 2 * rim, state.side + 2 * rim]);

  setGround(() => ground);
</script>

<svg
  viewBox={box.map((cells) => cells * CELL).join(' ')}
  preserveAspectRatio={covers ? 'xMidYMid slice' : undefined}
  style:color-scheme={schemeOf(ground)}
  data-game="leviathan"
  aria-hidden="true"
>
  <Land side={state.side} />
  <Position {state} {forecast} finale={finaleOf(state)} />
</svg>

<style>
  svg {
    --tempo: 0;
    --pace: 0;

    display: block;
    width: 100%;
    height: 100%;
    background: var(--paper);
  }
</style>
