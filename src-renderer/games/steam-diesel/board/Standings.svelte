<script lang="ts">
  import { NEUTRAL, SEATS } from '#worker/games/steam-diesel/rules/map.ts';
  import { objectiveOf } from '#worker/games/steam-diesel/rules/objective.ts';
  import { incomeOf, totalScore } from '#worker/games/steam-diesel/rules/score.ts';
  import { headquartersHealth, stockOf, type State } from '#worker/games/steam-diesel/rules/state.ts';
  import { RESOURCES } from '#worker/games/steam-diesel/rules/units.ts';
  import { say, tell } from '#renderer/app/language.ts';
  import Token from '../art/Token.svelte';
  import { progressOf } from '../campaign/objective.ts';
  import { resourceNames, seatNames, titleOf } from '../words/names.ts';
  import { panelWords } from '../words/panel.ts';

  const { view }: { view: State } = $props();
  const objective = $derived(objectiveOf(view));
</script>

<div class="standings">
  {#each SEATS as seat (seat)}
    {const health = $derived(headquartersHealth(view, seat))}
    <div class="side" style:--seat="var(--seat-{seat})" data-testid="standing-{seat}">
      <Token id="headquarters" {seat} size={24} />
      <h2 class="truncated">{say(seatNames[seat])}</h2>
      <span class="gauge" title={say(titleOf('headquarters'))}>
        <span style:width="{(100 * health) / view.rules.headquartersHealth}%"></span>
      </span>
      <b><span class="spoken-only">{say(titleOf('headquarters'))}</span>{health}</b>
      {#each RESOURCES as resource (resource)}
        <span class="supply" title={say(resourceNames[resource])}>
          <Token id={resource} seat={NEUTRAL} size={18} />
          <span class="spoken-only">{say(resourceNames[resource])}</span>
          <b>{stockOf(view, seat, resource)}</b>
          <span class="muted">+{incomeOf(view, seat, resource)}</span>
        </span>
      {/each}
    </div>
  {/each}
  <p class="score" data-testid="score">
    {#if objective}
      <b class="objective">{tell(progressOf(view, objective))}</b>
    {:else}
      <span class="caption">{say(panelWords.score)}</span>
      <b>{SEATS.map((seat) => totalScore(view, seat)).join(' : ')}</b>
    {/if}
    {#if view.turn > 0}<span class="muted">
        {say(panelWords.lastTurn, { turn: view.turn, turns: view.setup.turns })}
      </span>{/if}
  </p>
</div>

<style>
  .standings {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    align-items: center;
    padding: 0 14px;
    border-bottom: 1px solid var(--line);
    background: var(--surface);
    column-gap: 10px;
    contain: strict;
    container-type: inline-size;
    font-size: 13px;
    font-variant-numeric: tabular-nums;
  }
  .side,
  .supply,
  .score {
    display: flex;
    grid-row: 1;
    align-items: center;
    gap: 8px;
  }
  .side + .side {
    grid-column: 3;
    flex-direction: row-reverse;
  }
  .supply {
    gap: 4px;
    margin: 0 4px;
  }
  .score {
    grid-column: 2;
  }
  .objective {
    color: var(--accent);
  }
  h2 {
    max-width: 7em;
    color: var(--seat);
    font-size: 17px;
  }
  .gauge {
    display: flex;
    width: 70px;
    height: 9px;
    overflow: hidden;
    border: 1px solid var(--line-strong);
    border-radius: 5px;
    background: var(--sunken);
  }
  .gauge span {
    background: var(--seat);
    transition: width calc(400ms * var(--tempo));
  }
  /* Beside the result there is no room for income, and no more of it to come. */
  @container (width < 900px) {
    .supply .muted {
      display: none;
    }
  }
</style>
