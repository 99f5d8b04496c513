<script lang="ts">
  import type { Phrase } from '#worker/core/phrase.ts';
  import { LEVEL_NAMES } from '#worker/protocol/levels.ts';
  import type { WorkshopRules } from '#worker/workshop/definition.ts';
  import { reportOf, type Score, type SeriesReport } from '#worker/workshop/report.ts';
  import { summaryOf } from '#worker/workshop/summary.ts';
  import { reportWords } from '#worker/workshop/words.ts';
  import { say, tell } from '#renderer/app/language.ts';
  import type { GameUi } from '#renderer/play/game-ui.ts';
  import Bars, { type Bar, type BarRow } from './Bars.svelte';
  import Lengths from './Lengths.svelte';
  import Pieces from './Pieces.svelte';
  import type { Playtest } from './playtests.svelte.ts';
  import { playtestWords as words } from './words.ts';

  const { ui, workshop, playtest }: { ui: GameUi; workshop: WorkshopRules; playtest: Playtest } = $props();
  const { plan, findings } = $derived(playtest);
  const report = $derived(reportOf(workshop, plan, findings));
  const series = $derived([report?.variant, report?.standard].flatMap((each) => each ?? []));

  const rowOf = (label: Phrase, barOf: (each: SeriesReport) => Bar): BarRow => ({
    label: say(label),
    bars: series.map(barOf),
  });
  const countBar = (count: number, games: number): Bar => ({
    share: count / Math.max(1, games),
    text: say(words.outOf, { count, games }),
  });
  const scoreBar = ({ score, interval }: Score): Bar => ({
    share: score,
    interval,
    text: say(words.score, { score, low: interval[0], high: interval[1] }),
  });

  const endings = $derived(
    Object.entries(workshop.endings)
      .filter(([cause]) => series.some((each) => cause in each.endings))
      .map(([cause, name]) => rowOf(name, (each) => countBar(each.endings[cause] ?? 0, each.games))),
  );
  const feats = $derived(
    (plan.mission?.feats ?? []).map(({ text }, feat) =>
      rowOf(text, (each) => countBar(each.feats[feat], each.games)),
    ),
  );
</script>

{#if report}
  <p class="summary" data-testid="summary" data-status={playtest.status}>
    {summaryOf(workshop, plan, findings, report).map(tell).join(' ')}
  </p>
  {#if report.standard}
    <p class="legend" aria-hidden="true">
      <span>{say(reportWords.variant)}</span><span class="standard">{say(reportWords.standard)}</span>
    </p>
  {/if}
  <div class="charts">
    <Bars
      heading={say(reportWords.scores)}
      rows={ui.seatNames.map((name, seat) => rowOf(name, ({ scores }) => scoreBar(scores[seat])))}
    />
    <Lengths heading={say(workshop.campaign.measures.turns.words)} {series} />
    <Bars heading={say(reportWords.endings)} rows={endings} />
    {#if feats.length > 0}<Bars heading={say(reportWords.feats)} rows={feats} />{/if}
    {#if report.ladder.length > 0}
      <Bars
        heading={say(reportWords.ladder)}
        rows={report.ladder.map(({ level, wins, games }) => ({
          label: say(LEVEL_NAMES[level]),
          bars: [countBar(wins, games)],
        }))}
      />
    {/if}
    <Pieces {workshop} {series} />
  </div>
{/if}

<style>
  .summary {
    font: 600 19px / 1.3 var(--font-display);
    user-select: text;
  }
  .legend {
    display: flex;
    gap: 18px;
    font-size: 13px;
  }
  .legend span::before {
    display: inline-block;
    width: 10px;
    height: 10px;
    margin-right: 6px;
    border-radius: 2px;
    background: var(--accent);
    content: '';
  }
  .legend .standard::before {
    background: var(--line-strong);
  }
  .charts {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 20px 36px;
  }
</style>
