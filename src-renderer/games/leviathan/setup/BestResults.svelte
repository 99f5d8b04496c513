<script lang="ts">
  import { DIFFICULTIES } from '#worker/games/leviathan/rules/setup.ts';
  import { describeError } from '#renderer/app/faults.ts';
  import { say } from '#renderer/app/language.ts';
  import { seatWords } from '#renderer/play/seats.ts';
  import { words } from '../words/words.ts';
  import { readBest } from './best-results.ts';

  const { siege }: { siege: boolean } = $props();
</script>

<section data-testid="best-results">
  <h2 class="caption">{say(words.bestResults)}{siege ? ` · ${say(words.siege)}` : ''}</h2>
  <dl>
    {#each DIFFICULTIES as difficulty (difficulty)}
      <div data-testid="best-{difficulty}">
        <dt class="muted">{say(seatWords[difficulty])}</dt>
        <dd>
          {#await readBest(difficulty, siege) then best}
            {#if best}
              <b>{say(words.wonIn, { turns: best.turns })}</b>
              <small class="muted">{say(words.seedIs, { seed: best.seed })}</small>
            {:else}{say(words.notWon)}{/if}
          {:catch error}{describeError(error)}{/await}
        </dd>
      </div>
    {/each}
  </dl>
</section>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 8px;
    margin-top: 6px;
  }
  div {
    min-height: 76px;
    padding: 8px 12px;
    border-radius: var(--radius);
    background: var(--backdrop);
  }
  small {
    display: block;
    user-select: text;
  }
</style>
