<script lang="ts">
  import type { Phrase } from '#worker/core/phrase.ts';
  import { LEVELS, SEAT_LEVELS } from '#worker/protocol/levels.ts';
  import { attempt } from '#renderer/app/faults.ts';
  import { say, tell } from '#renderer/app/language.ts';
  import { gameUis } from '#renderer/games/registry.ts';
  import { adviceOn, loadResults } from '#renderer/play/coach/results.ts';
  import type { Result } from '#renderer/play/coach/suggestion.ts';
  import { coachWords } from '#renderer/play/coach/words.ts';
  import { seatWords } from '#renderer/play/seats.ts';
  import Page from '#renderer/ui/Page.svelte';

  const COLUMNS = [
    { name: coachWords.won, score: 1 },
    { name: coachWords.drawn, score: 0.5 },
    { name: coachWords.lost, score: 0 },
  ];

  const WHAT_COUNTS: Phrase = {
    en: 'Only games that you played yourself from start to finish count. Imports, branches, missions, tutorials and games under house rules do not, nor does a game in which the computer moved for you, the coach stopped a turn or the players changed.',
    ru: 'Учитываются только партии, сыгранные вами от начала до конца. Импорт, ветки, задания, обучение и игры по домашним правилам не в счёт, как и партии, где за вас ходил компьютер, тренер остановил ход или менялись игроки.',
  };

  let results: readonly Result[] = $state.raw([]);
  void attempt(async () => (results = await loadResults()));
</script>

<Page title={say(coachWords.record)}>
  <div class="games">
    {#each gameUis as ui (ui.game.id)}
      {const own = $derived(results.filter((result) => result.game === ui.game.id))}
      {const advice = $derived(adviceOn(results, ui.game.id))}
      {const hasCustom = $derived(own.some((result) => result.level === 'custom'))}
      <section class="card" data-game={ui.game.id} data-testid="record-{ui.game.id}">
        <h2>{say(ui.name)}</h2>
        <table class="ruled">
          <thead>
            <tr class="caption">
              <th scope="col">{say(seatWords.level)}</th>
              {#each COLUMNS as { name } (name)}<th scope="col">{say(name)}</th>{/each}
            </tr>
          </thead>
          <tbody>
            {#each hasCustom ? SEAT_LEVELS : LEVELS as level (level)}
              <tr>
                <th scope="row">{say(seatWords[level])}</th>
                {#each COLUMNS as { score } (score)}
                  {const count = $derived(
                    own.filter((at) => at.level === level && at.score === score).length,
                  )}
                  <td class={{ muted: count === 0 }}>{count}</td>
                {/each}
              </tr>
            {/each}
          </tbody>
        </table>
        {#if advice}<p class="advice">{tell(advice)}</p>{/if}
        {#if own.length === 0}<p class="muted">{say(coachWords.noResults)}</p>{/if}
      </section>
    {/each}
  </div>
  <p class="muted note">{say(WHAT_COUNTS)}</p>
</Page>

<style>
  .games {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(280px, 1fr));
    gap: 12px;
    max-width: 1600px;
    margin: 16px auto 0;
  }
  section {
    display: grid;
    align-content: start;
    gap: 10px;
    padding: 18px 14px;
  }
  h2 {
    color: var(--accent);
    font-size: 24px;
  }
  table {
    text-align: right;
  }
  .caption {
    letter-spacing: 0;
  }
  tbody tr {
    height: 34px;
  }
  th {
    font-weight: 550;
  }
  .note {
    max-width: 760px;
    margin: 16px auto 0;
    font-size: 13px;
    text-align: center;
  }
  .advice {
    color: var(--hint);
  }
</style>
