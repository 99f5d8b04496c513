import type { Script } from '#worker/ai/definition.ts';
import { playAnswer } from '#worker/ai/player.ts';
import { Engines } from '#worker/ai/search/engines.ts';
import type { Seat } from '#worker/core/game.ts';
import type { Match } from '#worker/core/match.ts';
import { publicHeaders } from '#worker/core/opening.ts';
import { Random } from '#worker/core/random.ts';
import { games } from '#worker/games/registry.ts';
import { parseRecord } from '#worker/records/record.ts';
import { LARGEST_RECORD_BYTES } from '#worker/records/text.ts';
import { linesOf } from './lines.ts';
import { builtInPlayer } from './names.ts';
import { readRequest, type Answer, type Request } from './protocol.ts';
import { describeError, printLine } from './report.ts';
import { seatToAct } from './seat-to-act.ts';
import { UsageError } from './usage-error.ts';

/** Room for the largest record with its line ends escaped. */
const LONGEST_REQUEST = 2 * LARGEST_RECORD_BYTES;

/** The set-up and the seat's own actions, which are the same in every retelling of a game. */
function historyOf({ opening, log }: Match, seat: Seat): string {
  const own = log.filter(({ actor }) => actor === seat).map(({ text }) => text);
  return JSON.stringify([publicHeaders(opening), own]);
}

/**
 * Answers requests as the player called `name`. A record that goes on from the last answer is given to the same
 * player, so that the parts of a broken turn share one budget, as in the arena. Any other gets a fresh player.
 */
export function createAnswerer(name: string): (request: Request) => string[] {
  const engines = new Engines();
  const lastBySeat = new Map<Seat, { readonly history: string; readonly player: Script<unknown> }>();
  return ({ record, seed }) => {
    const { match } = parseRecord(record, seed);
    const { game, opening, log } = match;
    const seat = seatToAct(match);

    const last = lastBySeat.get(seat);
    const goesOn = last?.history === historyOf(match, seat);
    const player = goesOn ? last.player : builtInPlayer(name, game)(opening.setup, engines);
    const start = log.length;
    playAnswer(match, player, new Random(seed));
    lastBySeat.set(seat, { history: historyOf(match, seat), player });
    return match.log.slice(start).map(({ text }) => text);
  };
}

/** Answers each line of standard input, until it ends. */
export async function engine(name: string): Promise<void> {
  builtInPlayer(name, ...games);
  const actionsFor = createAnswerer(name);
  const answerTo = (line: string | null): Answer => {
    try {
      if (line === null) throw new UsageError('The request is larger than any record may be.');
      return { actions: actionsFor(readRequest(line)) };
    } catch (error) {
      return { error: describeError(error) };
    }
  };
  for await (const line of linesOf(process.stdin, LONGEST_REQUEST))
    await printLine(JSON.stringify(answerTo(line)));
}
