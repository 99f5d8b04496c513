<script lang="ts">
  import { pointsOf, SIDES, type Range } from '#worker/games/rocket-strike/rules/range/range.ts';
  import { say } from '#renderer/app/language.ts';
  import SeatMark from '../SeatMark.svelte';
  import { sideNames } from '../words/names.ts';
  import { screenWords } from '../words/screen.ts';

  const { range }: { range: Range } = $props();
</script>

<div class="score" role="group" aria-label={say(screenWords.score)}>
  {#each SIDES as side (side)}
    <p style:color="var(--seat-{side})">
      <span class="mark" aria-hidden="true"><SeatMark seat={side} /></span>
      <span class="truncated">{say(sideNames[side])}</span>
      <b data-testid="points-{side}">{pointsOf(range, side)}</b>
    </p>
  {/each}
</div>

<style>
  .score {
    display: grid;
    grid-template-columns: 1fr 1fr;
  }
  p {
    display: flex;
    align-items: center;
    gap: 5px;
    min-width: 0;
    font-weight: 650;
  }
  p:last-child {
    flex-direction: row-reverse;
    border-left: 1px solid var(--line-strong);
  }
  .mark {
    display: flex;
    font-size: 22px;
  }
  b {
    padding: 0 7px;
    margin-left: auto;
    font-size: 25px;
    font-variant-numeric: tabular-nums;
    line-height: 1.1;
  }
  p:last-child b {
    margin: 0 auto 0 0;
  }
</style>
