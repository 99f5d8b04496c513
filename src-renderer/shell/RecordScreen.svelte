<script lang="ts">
  import { attempt } from '../app/faults.ts';
  import { say, tell } from '../app/language.ts';
  import { fronts } from '../games/registry.ts';
  import { adviceOn, loadResults } from '../play/coach/results.ts';
  import { RANKED_LEVELS, type Result } from '../play/coach/suggestion.ts';
  import { coachWords } from '../play/coach/words.ts';
  import { seatWords } from '../play/seats.ts';
  import Page from '../ui/Page.svelte';

  const COLUMNS = [
    { name: coachWords.won, score: 1 },
    { name: coachWords.drawn, score: 0.5 },
    { name: coachWords.lost, score: 0 },
  ];

  let results: readonly Result[] = $state.raw([]);
  void attempt(async () => (results = await loadResults()));
</script>

<Page title={say(coachWords.record)}>
  <div class="games">
    {#each fronts as front (front.game.id)}
      {const own = $derived(results.filter((result) => result.game === front.game.id))}
      {const advice = $derived(adviceOn(results, front.game.id))}
      {const hasCustom = $derived(own.some((result) => result.level === 'custom'))}
      <section class="card" data-game={front.game.id} data-testid="record-{front.game.id}">
        <h2>{say(front.name)}</h2>
        <table class="ruled">
          <thead>
            <tr class="caption">
              <th scope="col">{say(seatWords.level)}</th>
              {#each COLUMNS as { name } (name)}<th scope="col">{say(name)}</th>{/each}
            </tr>
          </thead>
          <tbody>
            {#each hasCustom ? [...RANKED_LEVELS, 'custom' as const] : RANKED_LEVELS as level (level)}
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
</Page>

<style>
  .games {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 560px));
    justify-content: center;
    gap: 16px;
    margin-top: 16px;
  }
  section {
    display: grid;
    align-content: start;
    gap: 10px;
    padding: 18px 22px;
  }
  h2 {
    color: var(--accent);
    font-size: 24px;
  }
  table {
    table-layout: fixed;
    text-align: right;
  }
  tbody tr {
    height: 34px;
  }
  th {
    font-weight: 550;
  }
  .advice {
    color: var(--hint);
  }
</style>
