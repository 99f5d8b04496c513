import { once } from 'node:events';
import { mkdir, writeFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { newOpening } from '../rules/opening.ts';
import { entrantsOf, gameNamed, type ArenaGame, type Pairing } from './arena-game.ts';
import { withFiles } from './files.ts';
import type { Report } from './report.ts';
import { describeStandings, standingsOf } from './standings.ts';

export interface ArenaOptions {
  readonly games: number;
  readonly threads: number;
  /** A folder for the records. */
  readonly out?: string;
}

/** The worker sits beside this file, as TypeScript in a checkout and as JavaScript once bundled. */
const WORKER_URL = new URL(`arena-worker${extname(import.meta.url)}`, import.meta.url);

async function playOnThreads(
  pairing: Pairing,
  { games, threads }: ArenaOptions,
  onGame: (game: ArenaGame) => Promise<void>,
): Promise<void> {
  const workers = Array.from(
    { length: Math.min(threads, games) },
    () => new Worker(WORKER_URL, { workerData: pairing }),
  );
  let next = 0;
  try {
    await Promise.all(
      workers.map(async (worker) => {
        while (next < games) {
          worker.postMessage(next++);
          const [game] = (await once(worker, 'message')) as [ArenaGame];
          await onGame(game);
        }
      }),
    );
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}

function showProgress(done: number, games: number, points: number): void {
  const text = `${done}/${games} games, score ${((100 * points) / done).toFixed(1)}%`;
  if (process.stderr.isTTY) process.stderr.write(done === games ? '\r\x1b[K' : `\r\x1b[K${text}`);
  else if (done % Math.ceil(games / 10) === 0) console.error(text);
}

export async function arena(pairing: Pairing, options: ArenaOptions): Promise<Report> {
  const { games, out } = options;
  // A thread's error would lose its type, so whatever the user can get wrong is tried here first.
  entrantsOf(pairing);
  const { game } = newOpening(gameNamed(pairing.game), pairing.headers, pairing.seed);
  if (out) await withFiles(`create ${out}`, () => mkdir(out, { recursive: true }));

  const results: Omit<ArenaGame, 'record'>[] = [];
  let points = 0;
  await playOnThreads(pairing, options, async ({ record, ...result }) => {
    results.push(result);
    points += result.score;
    showProgress(results.length, games, points);
    if (!out) return;
    const number = String(result.index + 1).padStart(String(games).length, '0');
    const path = join(out, `${game.id}-${pairing.seed}-${number}.ffr`);
    await withFiles(`write ${path}`, () => writeFile(path, record));
  });
  const standings = standingsOf(results);
  return { json: standings, text: describeStandings(pairing.players[0], standings) };
}
