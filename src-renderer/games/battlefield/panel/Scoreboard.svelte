<script lang="ts">
  import { costOf } from '#worker/games/battlefield/rules/army.ts';
  import { killsOf } from '#worker/games/battlefield/rules/ending.ts';
  import { enemyOf, SIDES } from '#worker/games/battlefield/rules/field.ts';
  import { advancedCostOf, fieldPointsOf, isScoredByCost } from '#worker/games/battlefield/rules/state.ts';
  import { say } from '#renderer/app/language.ts';
  import SeatName from '#renderer/play/SeatName.svelte';
  import type { BattlefieldSession } from '../input/controller.svelte.ts';
  import SeatMark from '../SeatMark.svelte';
  import { SIDE_NAMES, words } from '../words/screen.ts';

  const { session }: { session: BattlefieldSession } = $props();
  const { view, setup } = $derived(session);
  const note = $derived(say(words.advancedNote, { byCost: isScoredByCost(view) }));
</script>

<table data-thing="scoreboard" data-testid="scoreboard">
  <thead>
    <tr class="muted">
      <td></td>
      <th>{say(words.strength)}</th>
      <th title={note}>{say(words.advanced)}</th>
      <th title={note}>{say(words.fieldPoints)}</th>
    </tr>
  </thead>
  <tbody>
    {#each SIDES as side (side)}
      <tr>
        <th><SeatName ui={{ SeatMark, seatNames: SIDE_NAMES }} seat={side} /></th>
        <td>{costOf(setup.ruleset, setup.armies[side]) - killsOf(view, enemyOf(side))}</td>
        <td>{advancedCostOf(view, side)}</td>
        <td>{fieldPointsOf(view, side)}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  th,
  td {
    padding: 2px 0;
    font-weight: 600;
    text-align: right;
  }
  thead th {
    font-size: 11px;
  }
  tbody th {
    display: flex;
  }
</style>
