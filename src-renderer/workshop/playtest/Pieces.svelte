<script lang="ts">
  import type { WorkshopRules } from '#worker/workshop/definition.ts';
  import type { PieceReport, SeriesReport } from '#worker/workshop/report.ts';
  import { reportWords } from '#worker/workshop/words.ts';
  import { say } from '#renderer/app/language.ts';
  import { playtestWords as words } from './words.ts';

  const FIELDS = ['count', 'merit', 'score'] as const;
  type Field = (typeof FIELDS)[number];

  const { workshop, series }: { workshop: WorkshopRules; series: readonly SeriesReport[] } = $props();
  const headings = $derived({ ...workshop.columns, score: reportWords.ownersScore });
  const used = $derived(
    Object.entries(workshop.pieces).filter(([piece]) => series.some(({ pieces }) => piece in pieces)),
  );

  const largest = (field: Field): number =>
    field === 'score'
      ? 1
      : Math.max(
          Number.MIN_VALUE,
          ...series.flatMap(({ pieces }) => Object.values(pieces).map((piece) => piece[field])),
        );

  function describe(piece: PieceReport | undefined, field: Field): string {
    if (!piece) return '–';
    return field === 'score'
      ? say(words.share, { share: piece.score })
      : say(words.amount, { amount: piece[field] });
  }
</script>

{#if used.length > 0}
  <table class="ruled">
    <thead>
      <tr>
        <th scope="col" class="caption">{say(reportWords.pieces)}</th>
        {#each FIELDS as field (field)}<th scope="col" class="muted">{say(headings[field])}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each used as [piece, name] (piece)}
        <tr>
          <th scope="row">{say(name)}</th>
          {#each FIELDS as field (field)}
            <td>
              {#each series as { pieces }, index (index)}
                <div class={{ standard: index > 0 }}>
                  <span class="bar" style:width="{(70 * (pieces[piece]?.[field] ?? 0)) / largest(field)}%"
                  ></span>
                  {#if index > 0}<span class="spoken-only">{say(reportWords.standard)}:</span>{/if}
                  {describe(pieces[piece], field)}
                </div>
              {/each}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
{/if}

<style>
  table {
    grid-column: 1 / -1;
    table-layout: fixed;
    font-size: 13px;
    text-align: left;
  }
  th {
    padding: 0 12px 4px 0;
  }
  th:not(.caption) {
    font-weight: 550;
  }
  td {
    padding: 4px 0;
  }
  div {
    display: flex;
    align-items: center;
    gap: 6px;
    line-height: 1.2;
  }
  .bar {
    height: 9px;
    border-radius: 2px;
    background: var(--accent);
  }
  .standard {
    color: var(--muted);
  }
  .standard .bar {
    background: var(--line-strong);
  }
</style>
