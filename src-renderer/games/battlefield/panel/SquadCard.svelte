<script lang="ts">
  import type { Phrase } from '#worker/core/phrase.ts';
  import { nameOf } from '#worker/games/battlefield/campaign/squad-names.ts';
  import type { Warband } from '#worker/games/battlefield/campaign/warband.ts';
  import { troopNamed, type BattleRuleset } from '#worker/games/battlefield/rules/ruleset.ts';
  import {
    actorOf,
    healthOf,
    isPlacing,
    menOf,
    musteredOf,
    NO_SQUAD,
    rosterNumberOf,
    sideOf,
    stepsOf,
    typeOf,
    volleysOf,
    type Squad,
    type State,
  } from '#worker/games/battlefield/rules/state.ts';
  import { STAT_NAMES, TROOP_NAMES } from '#worker/games/battlefield/rules/troops.ts';
  import { say, tell } from '#renderer/app/language.ts';
  import { getCompany, getCompanySeat } from '#renderer/campaign/story/company-context.ts';
  import Shield from '../board/Shield.svelte';
  import { describePlace } from '../words/descriptions.ts';
  import { words } from '../words/screen.ts';
  import { traitOf } from '../words/troops.ts';

  const { ruleset, view, squad }: { ruleset: BattleRuleset; view: State; squad: Squad } = $props();
  const [warband, seat] = [getCompany() as Warband | null, getCompanySeat()];

  function facts(): [Phrase, string | number][] {
    const { speed, toughness, melee, missile, range, volleys } = troopNamed(ruleset, typeOf(view, squad));
    const men = menOf(view, squad);
    const mustered = musteredOf(view, squad);
    const outOf = (left: number, all: number): string => (left === all ? String(all) : `${left}/${all}`);
    const acting = actorOf(view) === sideOf(squad) && !isPlacing(view);
    const missiles: [Phrase, string | number][] = [
      [words.volley, men * missile],
      [STAT_NAMES.range, range],
      [STAT_NAMES.volleys, outOf(volleysOf(view, squad), volleys)],
    ];
    return [
      [words.men, outOf(men, mustered)],
      [words.health, outOf(healthOf(view, squad), mustered * toughness)],
      [words.steps, outOf(acting ? stepsOf(view, squad) : speed, speed)],
      [words.strike, men * melee],
      ...(missile > 0 ? missiles : []),
    ];
  }
</script>

<div class="squad" data-testid="squad-card">
  {#if squad === NO_SQUAD}
    <p class="muted advice">{say(words.inspect)}</p>
  {:else}
    {const type = $derived(typeOf(view, squad))}
    {const trait = $derived(traitOf(ruleset, type))}
    {const named = $derived(sideOf(squad) === seat ? warband?.squads.at(rosterNumberOf(squad) - 1) : null)}
    <header>
      <svg viewBox="-45 -45 90 95" aria-hidden="true"><Shield side={sideOf(squad)} {type} /></svg>
      {#if named}
        <div class="named">
          <h2 class="truncated">{say(nameOf(named))}</h2>
          <p class="muted truncated">{say(TROOP_NAMES[type])} · {describePlace(view, squad)}</p>
        </div>
      {:else}
        <h2>{say(TROOP_NAMES[type])}</h2>
        <span class="muted">{describePlace(view, squad)}</span>
      {/if}
    </header>
    <dl>
      {#each facts() as [label, value] (label)}
        <div>
          <dt class="muted">{say(label)}</dt>
          <dd>{value}</dd>
        </div>
      {/each}
    </dl>
    {#if trait}<p class="trait">{tell(trait)}</p>{/if}
  {/if}
</div>

<style>
  .squad {
    display: grid;
    align-content: start;
    gap: 6px;
    height: 142px;
    padding: 8px 10px;
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: 12px;
  }
  .advice {
    padding: 18px 6px;
    font-size: 13px;
    text-align: center;
  }
  header {
    display: flex;
    align-items: center;
    gap: 6px;
    white-space: nowrap;
  }
  svg {
    flex: none;
    width: 34px;
  }
  h2 {
    flex: 1;
    font-size: 18px;
  }
  .named {
    flex: 1;
    width: 0;
    line-height: 1.2;
  }
  .named h2 {
    line-height: 1.2;
  }
  dl {
    display: grid;
    grid-template-columns: repeat(4, auto);
    gap: 4px;
  }
  dt {
    font-size: 11px;
  }
  dd {
    font-size: 14px;
    font-weight: 650;
    font-variant-numeric: tabular-nums;
  }
  .trait {
    color: var(--accent);
  }
</style>
