import { formatPhrase, type Phrase } from '#worker/core/phrase.ts';
import type { WorkshopRules } from '#worker/workshop/definition.ts';
import type { PlaytestPlan } from '#worker/workshop/playtest.ts';
import type { PlaytestReport, SeriesReport } from '#worker/workshop/report.ts';
import { reportWords as words } from '#worker/workshop/words.ts';

type Row = readonly string[];

const english = (phrase: Phrase): string => formatPhrase('en', phrase);
const percent = (share: number): string => `${(100 * share).toFixed(0)}%`;

/** A heading has one cell, and takes no part in the columns' widths. */
function asTable(rows: readonly Row[]): string {
  const widthOf = (column: number): number =>
    Math.max(...rows.map((row) => (row.length > 1 ? row[column].length : 0)));
  return rows
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widthOf(column)))
        .join('   ')
        .trimEnd(),
    )
    .join('\n');
}

/** The report's charts, as a table with a column for each series. */
export function describePlaytest(
  workshop: WorkshopRules,
  plan: PlaytestPlan,
  report: PlaytestReport,
): string {
  const { campaign, seatNames, endings, pieces, columns } = workshop;
  const series = report.standard ? [report.variant, report.standard] : [report.variant];
  const row = (label: Phrase, cell: (of: SeriesReport) => string): Row => [
    `  ${english(label)}`,
    ...series.map(cell),
  ];
  const section = (heading: string, rows: readonly Row[]): Row[] =>
    rows.length > 0 ? [[heading], ...rows] : [];
  const met = (names: Readonly<Record<string, Phrase>>, field: 'endings' | 'pieces'): [string, Phrase][] =>
    Object.entries(names).filter(([name]) => series.some((each) => name in each[field]));

  const table = asTable([
    ...(report.standard ? [['', words.variant.en, words.standard.en]] : []),
    ...section(
      words.scores.en,
      seatNames.map((name, seat) =>
        row(
          name,
          ({ scores }) => `${percent(scores[seat].score)} (${scores[seat].interval.map(percent).join('–')})`,
        ),
      ),
    ),
    ...section(english(campaign.measures.turns.words), [
      row(words.mean, ({ meanTurns }) => meanTurns.toFixed(1)),
    ]),
    ...section(
      words.endings.en,
      met(endings, 'endings').map(([cause, name]) => row(name, (each) => String(each.endings[cause] ?? 0))),
    ),
    ...section(
      [columns.count, columns.merit, words.ownersScore].map(english).join(' / '),
      met(pieces, 'pieces').map(([piece, name]) =>
        row(name, ({ pieces: { [piece]: used } }) =>
          used ? `${used.count.toFixed(1)} / ${used.merit.toFixed(2)} / ${percent(used.score)}` : '–',
        ),
      ),
    ),
    ...section(
      words.feats.en,
      (plan.mission?.feats ?? []).map(({ text }, feat) => row(text, ({ feats }) => String(feats[feat]))),
    ),
  ]);
  const rungs = report.ladder.map(({ level, wins, games }) => `${level} ${wins} of ${games}`);
  return rungs.length > 0 ? `${table}\n${words.ladder.en}: ${rungs.join(', ')}` : table;
}
