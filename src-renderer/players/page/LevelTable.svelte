<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { LEVELS, SEAT_LEVELS } from '#worker/protocol/levels.ts';
  import { say } from '#renderer/app/language.ts';
  import { coachWords } from '#renderer/play/coach/words.ts';
  import { seatWords } from '#renderer/play/seats.ts';
  import type { LadderResult } from '../results.ts';
  import { playerWords } from '../words.ts';

  const COLUMNS = [
    { name: coachWords.won, score: 1 },
    { name: coachWords.drawn, score: 0.5 },
    { name: coachWords.lost, score: 0 },
  ];

  const { results }: { results: readonly LadderResult[] } = $props();
  const levels = $derived(results.some(({ level }) => level === 'custom') ? SEAT_LEVELS : LEVELS);
</script>

<table class="ruled">
  <thead>
    <tr class="caption">
      <th scope="col">{say(seatWords.level)}</th>
      {#each COLUMNS as { name } (name)}<th scope="col">{say(name)}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each levels as level (level)}
      {const played = $derived(results.filter((result) => result.level === level))}
      {const isBeaten = $derived(played.some(({ score, isRated }) => score === 1 && isRated))}
      <tr>
        <th scope="row" class={{ beaten: isBeaten }}>
          {say(seatWords[level])}{#if isBeaten}<Check
              size={14}
              role="img"
              aria-label=": {say(playerWords.beaten)}"
            />{/if}
        </th>
        {#each COLUMNS as { score } (score)}
          {const count = $derived(played.filter((result) => result.score === score).length)}
          <td class={{ muted: count === 0 }}>{count}</td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    font-size: 13px;
    text-align: right;
  }
  .caption {
    letter-spacing: 0;
  }
  tbody tr {
    height: 23px;
  }
  th {
    font-weight: 550;
  }
  .beaten {
    color: var(--good);
  }
  .beaten :global(svg) {
    margin-left: 4px;
    vertical-align: -2px;
  }
</style>
