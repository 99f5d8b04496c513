import { once } from 'node:events';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Game } from '#worker/core/game.ts';
import { newOpening } from '#worker/core/opening.ts';
import { formatPhrase } from '#worker/core/phrase.ts';
import { workshopFor } from '#worker/games/workshop-registry.ts';
import { LEVELS, type Level } from '#worker/protocol/levels.ts';
import type { TrialResult } from '#worker/protocol/playtest.ts';
import { decodeRecord } from '#worker/records/encoding.ts';
import { parseDesign } from '#worker/records/design-file.ts';
import {
  runPlaytest,
  subjectOf,
  USUAL_TESTER,
  type Findings,
  type PlaytestPlan,
  type Subject,
  type TrialPlayer,
} from '#worker/workshop/playtest.ts';
import { reportOf } from '#worker/workshop/report.ts';
import { summaryOf } from '#worker/workshop/summary.ts';
import type { Pairing } from './arena-game.ts';
import { WORKER_URL } from './arena-thread.ts';
import type { ArenaOptions } from './arena.ts';
import { readRecordBytes, withFiles, writeBeside } from './files.ts';
import { gameNamed } from './names.ts';
import { describePlaytest } from './playtest-text.ts';
import type { Report } from './report.ts';
import { UsageError } from './usage-error.ts';

export interface PlaytestOptions extends ArenaOptions {
  /** A workshop file. */
  readonly file?: string;
  /** The id of one of its missions. */
  readonly mission?: string;
}

function levelAmong(players: readonly string[]): Level {
  const [name = USUAL_TESTER, ...others] = players;
  const level = LEVELS.find((candidate) => candidate === name.toLowerCase());
  if (level && others.length === 0) return level;
  throw new UsageError(`A playtest takes one level: ${LEVELS.join(', ')}.`);
}

async function subjectIn(game: Game, { file, mission }: PlaytestOptions): Promise<Subject> {
  if (file === undefined && mission === undefined) return { headers: {} };
  const workshop = workshopFor(game);
  const design =
    file === undefined ? workshop.campaign.design : parseDesign(decodeRecord(await readRecordBytes(file)));
  if (design.game !== game.id) throw new UsageError(`${file} is for ${design.game}, not ${game.id}.`);
  const ids = design.missions.map(({ id }) => id);
  const index = mission === undefined && ids.length <= 1 ? 0 : ids.indexOf(mission ?? '');
  if (index >= 0) return subjectOf(workshop, design, index);
  throw new UsageError(
    ids.length === 0 ? `${file} holds no missions.` : `Choose a mission with --mission: ${ids.join(', ')}.`,
  );
}

async function playOnThreads(game: Game, plan: PlaytestPlan, threads: number): Promise<Findings> {
  const workers = Array.from({ length: Math.min(threads, 2 * plan.games) }, () => new Worker(WORKER_URL));
  const players = workers.map((worker): TrialPlayer => async (trial) => {
    worker.postMessage(trial);
    return (await once(worker, 'message'))[0] as TrialResult;
  });
  let told = 0;
  try {
    return await runPlaytest(workshopFor(game), plan, players, ({ variant }) => {
      const done = variant.filter(Boolean).length;
      if (done >= told + plan.games / 10) console.error(`${(told = done)}/${plan.games} games`);
    });
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}

async function writeRecords(stem: string, { variant, standard }: Findings): Promise<void> {
  for (const [suffix, results] of [
    ['', variant],
    ['-standard', standard],
  ] as const)
    for (const [index, result] of results.entries()) {
      const number = String(index + 1).padStart(String(results.length).length, '0');
      if (result) await writeBeside(`${stem}-${number}${suffix}`, '.ffr', result.record);
    }
}

/** The workshop's playtest, of a file, a built-in mission or the headers of `--set`. */
export async function playtest(
  { game: id, players, seed, headers }: Pairing,
  options: PlaytestOptions,
): Promise<Report> {
  const { games, threads, out } = options;
  const game = gameNamed(id);
  const workshop = workshopFor(game);
  const subject = await subjectIn(game, options);
  const plan = {
    ...subject,
    headers: { ...subject.headers, ...headers },
    level: levelAmong(players),
    games,
    seed,
  };
  // A thread's error would lose its type.
  newOpening(game, plan.headers, seed);
  if (out !== undefined) await withFiles(`create ${out}`, () => mkdir(out, { recursive: true }));

  const findings = await playOnThreads(game, plan, threads);
  if (out !== undefined) await writeRecords(join(out, `${game.id}-${seed}`), findings);
  const report = reportOf(workshop, plan, findings);
  if (!report) throw new Error('The playtest played no game.');
  const summary = summaryOf(workshop, plan, findings, report)
    .map(({ phrase, values }) => formatPhrase('en', phrase, values))
    .join(' ');
  return { json: { summary, ...report }, text: `${summary}\n\n${describePlaytest(workshop, plan, report)}` };
}
