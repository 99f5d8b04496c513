<script lang="ts">
  import type { Mission, Story } from '#worker/campaign/missions.ts';
  import {
    MOST_VETERANS,
    reinforcementsFor,
    rulesFor,
    type Company,
  } from '#worker/games/steam-diesel/campaign/company.ts';
  import { pointsOf } from '#worker/games/steam-diesel/campaign/muster.ts';
  import { isServing } from '#worker/games/steam-diesel/campaign/roll.ts';
  import { SOLDIER_IDS } from '#worker/games/steam-diesel/rules/units.ts';
  import { say } from '#renderer/app/language.ts';
  import Token from '../art/Token.svelte';
  import { roleOf, titleOf } from '../words/names.ts';
  import NameField from './NameField.svelte';
  import Parade from './Parade.svelte';
  import ServiceRecord from './ServiceRecord.svelte';
  import { campWords as words, namesOf } from './words.ts';

  interface Props {
    company: Company;
    mission: Mission;
    story: Story;
    onchange: (company: Company) => void;
  }

  const { company, mission, story, onchange }: Props = $props();
  const { roll } = $derived(company);
  const lost = $derived(roll.filter((vehicle) => !isServing(vehicle)));
  const rules = $derived(rulesFor(mission));
  const ranks = $derived(
    SOLDIER_IDS.toReversed()
      .map((id) => ({ id, count: company.veterans.filter((veteran) => veteran === id).length }))
      .filter(({ count }) => count > 0),
  );
</script>

<div class="camp" data-testid="camp">
  <header>
    <div>
      <h2>{say(words.veterans)}</h2>
      <p class="muted">{say(words.note, { most: MOST_VETERANS })}</p>
    </div>
    <p class="figure">
      <b>{pointsOf(company.veterans, rules)}</b>{say(words.worth)}
    </p>
    <p class="figure">
      <b>{reinforcementsFor(company, mission)}</b>{say(words.reinforcements, { mission: mission.name })}
    </p>
  </header>
  <div class="parade"><Parade veterans={company.veterans} seat={mission.seat} /></div>
  <ul role="list">
    {#each roll.filter(isServing) as vehicle (`${vehicle.type} ${vehicle.place}`)}
      <li data-testid="vehicle">
        <Token id={vehicle.type} seat={mission.seat} size={46} />
        <div>
          <NameField {roll} {vehicle} onchange={(renamed) => onchange({ ...company, roll: renamed })} />
          <ServiceRecord {vehicle} {story} />
        </div>
      </li>
    {/each}
    {#each ranks as { id, count } (id)}
      <li data-testid="veteran">
        <Token {id} seat={mission.seat} size={46} />
        <div>
          <h3>{say(titleOf(id))} × {count}</h3>
          <p class="muted">{roleOf(rules.units[id])}</p>
        </div>
      </li>
    {/each}
    {#if company.veterans.length === 0}<li class="muted">{say(words.nobody)}</li>{/if}
    {#if lost.length > 0}
      <li class="lost muted passage">{say(words.lostSoFar, { names: namesOf(lost) })}</li>
    {/if}
  </ul>
</div>

<style>
  .parade {
    overflow: hidden;
    border: 2px solid var(--accent);
    border-radius: var(--radius);
  }
  .camp {
    display: grid;
    grid-template-rows: auto minmax(200px, 1fr) auto;
    gap: 14px;
    height: 100%;
    padding: 20px;
    overflow: auto;
  }
  header {
    display: grid;
    grid-template-columns: 1fr 130px 170px;
    gap: 16px;
  }
  h2 {
    font-size: 28px;
  }
  .figure {
    display: grid;
    align-content: start;
    color: var(--muted);
    font-size: 12px;
    text-align: center;
  }
  b {
    color: var(--accent);
    font-size: 26px;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(260px, 1fr));
    gap: 10px;
  }
  li {
    display: flex;
    align-items: center;
    gap: 12px;
    padding: 8px 12px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: 12px;
  }
  li > div {
    flex: 1;
    min-width: 0;
  }
  .lost {
    grid-column: 1 / -1;
    padding: 0;
    border: 0;
    background: none;
  }
  h3 {
    font-size: 14px;
  }
</style>
