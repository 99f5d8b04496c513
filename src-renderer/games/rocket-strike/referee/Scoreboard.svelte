<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Seat } from '#worker/core/game.ts';
  import type { PublicBoard } from '#worker/games/rocket-strike/referee/board.ts';
  import { say } from '#renderer/app/language.ts';
  import SideName from '#renderer/desk/SideName.svelte';
  import { icons } from '../art/icons.ts';
  import { countdown, elapsed } from './clock/time.svelte.ts';
  import { phaseNames, words } from './words/desk.ts';
  import { describeWinner } from './words/narration.ts';

  /** A longer line under the clock, such as a winner's name, is set smaller to take two. */
  const LONG_STATUS = 22;

  /** Sized in ems, so that the public window can enlarge it. */
  interface Props {
    board: PublicBoard;
    time: number;
    /** The cell of a radar request, which only the desk knows. */
    nameRequest?: (side: Seat, request: number) => string;
    /** Beside the clock. */
    children?: Snippet;
  }

  const { board, time, nameRequest, children }: Props = $props();
  const { phase, length } = $derived(board.clock);
  const isLive = $derived(phase !== 'over' && time < length);

  const status = $derived.by(() => {
    if (!isLive) return describeWinner(board);
    return phase === 'running' ? say(words.left, { time: countdown(length - time) }) : say(phaseNames[phase]);
  });
</script>

<div class="scoreboard card">
  {#each board.sides as { name, points, answersDue }, side (side)}
    <div class={['side', { second: side > 0 }]} style:--side="var(--seat-{side})">
      <div class="about">
        <h2><SideName {side} {name} /></h2>
        <ul role="list" data-testid="requests-{side}">
          {#each answersDue as due, request (request)}
            {#if isLive && due > time}
              <li title={say(words.request)}>
                <icons.ask aria-hidden={true} /><span class="spoken-only">{say(words.request)}</span>
                {#if nameRequest}<b>{nameRequest(side, request)}</b>{/if}
                {countdown(due - time)}
              </li>
            {/if}
          {/each}
        </ul>
      </div>
      <strong data-testid="points-{side}">{points}</strong>
    </div>
  {/each}
  <div class={['clock', { stopped: phase !== 'running' || !isLive }]}>
    <div>
      <p class="time" role="timer" data-testid="clock">{elapsed(time)}</p>
      <p class={['status', { long: status.length > LONG_STATUS }]} data-testid="clock-status">{status}</p>
    </div>
    {@render children?.()}
  </div>
</div>

<style>
  .scoreboard {
    display: grid;
    grid-template: minmax(5em, auto) / minmax(0, 1fr) 15em minmax(0, 1fr);
    overflow: hidden;
    font-variant-numeric: tabular-nums;
  }
  .side {
    display: flex;
    align-items: center;
    gap: 0.6em;
    padding: 0 1.1em;
    background: color-mix(in srgb, var(--side) 11%, transparent);
  }
  .second {
    flex-direction: row-reverse;
    order: 1;
    text-align: right;
  }
  .about {
    flex: 1;
    min-width: 0;
  }
  h2 {
    font-size: 1.45em;
    line-height: 1.45;
  }
  ul {
    font-size: 0.93em;
    white-space: nowrap;
  }
  li {
    position: relative;
    display: inline-flex;
    align-items: center;
    gap: 0.3em;
  }
  li + li {
    margin-left: 0.7em;
  }
  strong {
    color: var(--side);
    font-size: 3.1em;
  }
  .clock {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.8em;
    padding: 0 0.6em;
    text-align: center;
  }
  .clock div {
    min-width: 0;
  }
  .time {
    font-size: 2.3em;
    font-weight: 700;
    line-height: 1.1;
  }
  .status {
    color: var(--muted);
    font-size: 0.9em;
  }
  .stopped .status {
    color: var(--warning);
    font-size: 1em;
    font-weight: 700;
  }
  .clock .long {
    font-size: 0.8em;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
</style>
