<script lang="ts">
  import { SEATS } from '#worker/games/steam-diesel/rules/map.ts';
  import { objectiveOf } from '#worker/games/steam-diesel/rules/objective.ts';
  import { scoreSheet, totalScore } from '#worker/games/steam-diesel/rules/score.ts';
  import { say } from '#renderer/app/language.ts';
  import type { SteamDieselSession } from './input/session.ts';
  import { seatNames } from './words/names.ts';
  import { panelWords } from './words/panel.ts';

  const PARTS = [
    { part: 'units', label: { en: 'Units destroyed', ru: 'Уничтоженные юниты' } },
    { part: 'headquarters', label: { en: 'Damage to the headquarters', ru: 'Урон штабу' } },
    { part: 'sites', label: { en: 'Mines and wells', ru: 'Шахты и колодцы' } },
  ] as const;

  const { session }: { session: SteamDieselSession } = $props();
</script>

<table class="ruled" data-testid="score-sheet" hidden={objectiveOf(session.view) !== null}>
  <thead>
    <tr>
      <th scope="col">{say(panelWords.points)}</th>
      {#each SEATS as seat (seat)}<th scope="col" style:color="var(--seat-{seat})">
          {say(seatNames[seat])}
        </th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each PARTS as { part, label } (part)}
      <tr>
        <td>{say(label)}</td>
        {#each SEATS as seat (seat)}<td>{scoreSheet(session.view, seat)[part]}</td>{/each}
      </tr>
    {/each}
    <tr>
      <th scope="row">{say(panelWords.score)}</th>
      {#each SEATS as seat (seat)}<td><b>{totalScore(session.view, seat)}</b></td>{/each}
    </tr>
  </tbody>
</table>

<style>
  table {
    text-align: right;
  }
  tr > :first-child {
    padding: 4px 0;
  }
</style>
