<script lang="ts">
  import type { BattleEvent } from '#worker/games/battlefield/rules/events.ts';
  import type { Cell } from '#worker/games/battlefield/rules/field.ts';
  import { sideOf } from '#worker/games/battlefield/rules/state.ts';
  import { translation } from '#renderer/play/drawing/points.ts';
  import { centreOf } from './layout.ts';
  import Shield from './Shield.svelte';

  /** Draws events that have not happened: marches as lines, volleys as arcs, and where each squad ends up. */
  const { events, colour }: { events: readonly BattleEvent[]; colour: string } = $props();

  const GHOST_SCALE = 0.7;
  /** How far short of a shield's centre a line stops. */
  const CLEARANCE = 36;
  const ARROWHEAD = 14;

  const orders = $derived(events.filter((event) => 'squad' in event));
  const marches = $derived(
    orders.filter(({ kind }) => kind === 'moved' || kind === 'placed' || kind === 'entered'),
  );
  const halts = $derived([...new Map(marches.map((event) => [event.squad, event])).values()]);
  const struckCells = $derived(
    orders.filter(({ kind }) => kind === 'struck' || kind === 'overran').map(({ cell }) => cell),
  );

  /** A line between two cells, bowed upward by `bow` of its length. */
  function line(from: Cell, to: Cell, startGap: number, endGap: number, bow = 0): string {
    const [start, end] = [centreOf(from), centreOf(to)];
    const length = Math.hypot(end.x - start.x, end.y - start.y);
    const along = (offset: number, rise = 0): string =>
      `${start.x + ((end.x - start.x) * offset) / length} ${start.y + ((end.y - start.y) * offset) / length - rise}`;
    return `M${along(startGap)}Q${along(length / 2, length * bow)} ${along(length - endGap)}`;
  }

  const id = $props.id();
</script>

<g aria-hidden="true" style:color={colour}>
  <marker {id} viewBox="-6 -5 10 10" markerWidth="3.2" markerHeight="3.2" orient="auto">
    <path d="M-5-4.5L4 0L-5 4.5Z" fill="currentColor" />
  </marker>
  {#each orders as event, index (index)}
    {#if event.kind === 'moved'}
      {const starts = $derived(marches.find(({ squad }) => squad === event.squad) === event)}
      {const ends = $derived(halts.includes(event))}
      <path
        class="line"
        d={line(event.from, event.cell, starts ? CLEARANCE : 0, ends ? CLEARANCE + ARROWHEAD : 0)}
        marker-end={ends ? `url(#${id})` : undefined}
      />
    {:else if event.kind === 'shot'}
      <path
        class="line volley"
        d={line(event.from, event.cell, CLEARANCE, CLEARANCE + ARROWHEAD, 0.2)}
        marker-end="url(#{id})"
      />
    {:else if event.kind === 'struck' || event.kind === 'overran' || event.kind === 'withdrew'}
      <circle class="line" transform={translation(centreOf(event.cell))} r="47" />
    {/if}
  {/each}
  {#each halts.filter(({ cell }) => !struckCells.includes(cell)) as { squad, type, cell } (squad)}
    <g transform="{translation(centreOf(cell))} scale({GHOST_SCALE})" opacity="0.7">
      <Shield side={sideOf(squad)} {type} />
    </g>
  {/each}
</g>

<style>
  .line {
    fill: none;
    stroke: currentColor;
    stroke-width: 7;
    stroke-linecap: round;
  }
  circle.line {
    stroke-width: 5;
  }
  .volley {
    stroke-dasharray: 2 13;
  }
</style>
