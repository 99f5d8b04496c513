import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { checkPairing, type ArenaGame, type Pairing } from './arena-game.ts';
import { ArenaThread } from './arena-thread.ts';
import { withFiles, writeBeside } from './files.ts';
import { gameNamed } from './names.ts';
import type { Report } from './report.ts';
import { describeStandings, standingsOf, type Standings } from './standings.ts';

export interface ArenaOptions {
  readonly games: number;
  readonly threads: number;
  /** The seconds that an `exec:` player has for an answer. */
  readonly timeout: number;
  /** A folder for the records. */
  readonly out?: string;
}

async function playOnThreads(
  pairing: Pairing,
  { games, threads: most, timeout }: ArenaOptions,
  onGame: (game: ArenaGame) => Promise<void>,
): Promise<void> {
  const threads = Array.from({ length: Math.min(most, games) }, () => new ArenaThread(pairing, timeout));
  let next = 0;
  try {
    await Promise.all(
      threads.map(async (thread) => {
        while (next < games) await onGame(await thread.play(next++));
      }),
    );
  } finally {
    await Promise.all(threads.map((thread) => thread.stop()));
  }
}

function showProgress(done: number, games: number, points: number): void {
  const text = `${done}/${games} games, score ${((100 * points) / done).toFixed(1)}%`;
  if (process.stderr.isTTY) process.stderr.write(done === games ? '\r\x1b[K' : `\r\x1b[K${text}`);
  else if (done % Math.ceil(games / 10) === 0) console.error(text);
}

export async function playSeries(pairing: Pairing, options: ArenaOptions): Promise<Standings> {
  const { games, out } = options;
  // A thread's error would lose its type, so whatever the user can get wrong is tried here first.
  checkPairing(pairing);
  const game = gameNamed(pairing.game);
  if (out !== undefined) await withFiles(`create ${out}`, () => mkdir(out, { recursive: true }));

  const results: Omit<ArenaGame, 'record'>[] = [];
  let points = 0;
  await playOnThreads(pairing, options, async ({ record, ...result }) => {
    const { index, forfeit } = result;
    if (forfeit)
      console.error(`Game ${index + 1}: ${pairing.players[forfeit.player]} forfeits. ${forfeit.reason}`);
    results.push(result);
    points += result.score;
    showProgress(results.length, games, points);
    if (out === undefined) return;
    const number = String(index + 1).padStart(String(games).length, '0');
    await writeBeside(join(out, `${game.id}-${pairing.seed}-${number}`), '.ffr', record);
  });
  // Times differ from run to run, so they stay out of the result, which the seed fixes.
  const times = pairing.players.map(
    (_, player) => results.reduce((sum, { seconds }) => sum + seconds[player], 0) / games,
  );
  console.error(`Seconds of thinking a game: ${times.map((time) => time.toFixed(2)).join(' against ')}`);
  return standingsOf(results);
}

export async function arena(pairing: Pairing, options: ArenaOptions): Promise<Report> {
  const standings = await playSeries(pairing, options);
  return { json: standings, text: describeStandings(pairing.players[0], standings) };
}
