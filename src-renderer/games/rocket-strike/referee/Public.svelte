<script lang="ts">
  import type { PublicBoard } from '#worker/games/rocket-strike/referee/board.ts';
  import { timeAt } from '#worker/games/rocket-strike/referee/clock.ts';
  import { SIDES } from '#worker/games/rocket-strike/rules/range/range.ts';
  import { useTicks } from './clock/time.svelte.ts';
  import Scoreboard from './Scoreboard.svelte';
  import SideGrid from './SideGrid.svelte';
  import Timers from './Timers.svelte';

  const { board }: { board: PublicBoard } = $props();
  let now = $state(Date.now());
  const time = $derived(timeAt(board.clock, now));

  useTicks((moment) => (now = moment));
</script>

<main>
  <Scoreboard {board} {time} />
  <div>
    {#each SIDES as owner (owner)}<SideGrid {board} {owner} />{/each}
  </div>
  <Timers {board} {time} />
</main>

<style>
  main {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.7em;
    height: 100vh;
    padding: 0.8em;
    font-size: min(1.55vw, 2.8vh);
  }
  div {
    display: grid;
    grid-template: minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
    gap: 0.7em;
  }
</style>
