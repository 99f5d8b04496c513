import { playAnswer } from '#worker/ai/player.ts';
import type { Engines } from '#worker/ai/search/engines.ts';
import { CHANCE, NOBODY, scoreOf } from '#worker/core/game.ts';
import { LONGEST_TEXT, type Headers } from '#worker/core/headers.ts';
import { Match } from '#worker/core/match.ts';
import { newOpening } from '#worker/core/opening.ts';
import { deriveSeed, Random } from '#worker/core/random.ts';
import { formatRecord } from '#worker/records/record.ts';
import { execPlayer } from './exec-player.ts';
import { builtInPlayer, commandOf, gameNamed } from './names.ts';
import type { Answer, Request } from './protocol.ts';
import { UsageError } from './usage-error.ts';

export interface Pairing {
  readonly game: string;
  /** The first is the one being scored. */
  readonly players: readonly string[];
  readonly seed: number;
  readonly headers: Headers;
}

export interface ArenaGame {
  readonly index: number;
  /** The first player's. */
  readonly score: number;
  /** That of the side that moved first once the set-up was over. */
  readonly firstSeatScore: number;
  readonly turns: number;
  readonly cause: string;
  readonly record: string;
  /** The seconds that each of the pairing's players took over its answers. */
  readonly seconds: readonly number[];
  /** Which of the pairing's players lost by a bad or missing answer, and what was wrong. */
  readonly forfeit?: { readonly player: number; readonly reason: string };
}

/** Throws for an unknown game, player or header, or a wrong number of players. */
export function checkPairing({ game: id, players, headers, seed }: Pairing): void {
  const game = gameNamed(id);
  if (players.length !== game.seats) {
    throw new UsageError(`${game.id} takes ${game.seats === 1 ? 'one player' : 'two players'}.`);
  }
  for (const name of players) if (commandOf(name) === null) builtInPlayer(name, game);
  newOpening(game, headers, seed);
}

/**
 * Game number `index` of a pairing. It depends on nothing else, so threads may share the games out freely.
 * `ask` reaches the programs of its `exec:` players.
 */
export async function playArenaGame(
  pairing: Pairing,
  index: number,
  engines: Engines,
  ask?: (player: number, request: Request) => Promise<Answer>,
): Promise<ArenaGame> {
  const game = gameNamed(pairing.game);
  const seat = index % game.seats;
  // Each set-up is played from every seat, so that a better army or map counts for neither player.
  const match = new Match(newOpening(game, pairing.headers, deriveSeed(pairing.seed, 2 * (index - seat))));
  const seated = <Item>(items: readonly Item[]): readonly Item[] => (seat === 0 ? items : items.toReversed());
  const random = new Random(deriveSeed(pairing.seed, 2 * index + 1));
  const players = pairing.players.map((name, player): (() => Promise<string | null>) => {
    if (ask && commandOf(name) !== null) {
      return execPlayer(match, `${pairing.seed} ${index} ${player}`, (request) => ask(player, request));
    }
    const script = builtInPlayer(name, game)(match.opening.setup, engines);
    return async () => {
      playAnswer(match, script, random);
      return null;
    };
  });

  let forfeit: ArenaGame['forfeit'];
  const seconds = players.map(() => 0);
  for (match.rollDice(); match.actor !== NOBODY; match.rollDice()) {
    const player = match.actor === seat ? 0 : 1;
    const started = performance.now();
    const reason = await players[player]();
    seconds[player] += (performance.now() - started) / 1000;
    if (reason !== null) forfeit = { player, reason: reason.replace(/[\s\p{Cc}]+/gu, ' ') };
  }

  const { outcome } = match;
  if (!outcome) throw new Error(`${game.id} stopped without an outcome.`);
  const firstSeat = match.log.find((entry) => entry.turn > 0 && entry.actor !== CHANCE)?.actor ?? 0;
  const title = seated(pairing.players).join(' against ').slice(0, LONGEST_TEXT);
  return {
    index,
    score: scoreOf(game, outcome, seat),
    firstSeatScore: scoreOf(game, outcome, firstSeat),
    turns: match.turn,
    cause: forfeit ? 'forfeit' : outcome.cause,
    record: formatRecord({ match, title }) + (forfeit ? `# Forfeit. ${forfeit.reason}\n` : ''),
    seconds,
    forfeit,
  };
}
