<script lang="ts">
  import type { Mission } from '#worker/campaign/missions.ts';
  import type { Phrase } from '#worker/core/phrase.ts';
  import {
    MOST_VETERANS,
    reinforcementsFor,
    rulesFor,
    type Company,
  } from '#worker/games/steam-diesel/campaign/company.ts';
  import { pointsOf } from '#worker/games/steam-diesel/campaign/muster.ts';
  import { UNIT_IDS } from '#worker/games/steam-diesel/rules/units.ts';
  import { say } from '#renderer/app/language.ts';
  import Token from '../art/Token.svelte';
  import { roleOf, titleOf } from '../words/names.ts';
  import Parade from './Parade.svelte';

  const words = {
    veterans: { en: 'Veterans', ru: 'Ветераны' },
    note: {
      en: 'Up to {most} units that survive a victory are repaired, and start the next battle beside your headquarters. A defeat costs you none.',
      ru: 'До {most} юнитов, переживших победу, получают ремонт и начинают следующий бой у вашего штаба. Поражение их не отнимает.',
    },
    nobody: {
      en: 'No veterans yet. Win a battle to earn some.',
      ru: 'Ветеранов пока нет: они появятся после первой победы.',
    },
    worth: { en: 'Points in the ranks', ru: 'Очков в строю' },
    reinforcements: { en: 'Points to spend for “{mission}”', ru: 'Очков на пополнение: «{mission}»' },
  } satisfies Record<string, Phrase>;

  const { company, mission }: { company: Company; mission: Mission } = $props();
  const rules = $derived(rulesFor(mission));
  const ranks = $derived(
    UNIT_IDS.toReversed()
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
    {#each ranks as { id, count } (id)}
      <li data-testid="veteran">
        <Token {id} seat={mission.seat} size={46} />
        <div>
          <h3>{say(titleOf(id))} × {count}</h3>
          <p class="muted">{roleOf(rules.units[id])}</p>
        </div>
      </li>
    {:else}
      <li class="muted">{say(words.nobody)}</li>
    {/each}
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
  h3 {
    font-size: 14px;
  }
</style>
