import { playerNamed, playerNames, playOut, type PlayerFactory } from '../players/player.ts';
import { tacticsFor } from '../players/registry.ts';
import { HeaderReader, type Headers } from '../rules/headers.ts';
import { Match } from '../rules/match.ts';
import { newOpening } from '../rules/opening.ts';
import { deriveSeed, Random } from '../rules/random.ts';
import { formatRecord } from '../rules/record.ts';
import { gameNamedIn } from '../rules/registry.ts';
import { CHANCE, scoreOf, type Game } from '../rules/rules.ts';
import type { Engines } from '../search/engines.ts';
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
}

export function gameNamed(id: string): Game {
  return gameNamedIn(HeaderReader.of({ Game: id }));
}

/** Throws a UsageError for an unknown player, or a wrong number of them. */
export function entrantsOf({ game: id, players }: Pairing): PlayerFactory<unknown, unknown>[] {
  const game = gameNamed(id);
  const tactics = tacticsFor(game);
  if (players.length !== game.seats) {
    throw new UsageError(`${game.id} takes ${game.seats === 1 ? 'one player' : 'two players'}.`);
  }
  return players.map((name) => {
    const entrant = playerNamed(tactics, name.toLowerCase());
    if (entrant) return entrant;
    throw new UsageError(`There is no player “${name}”. Choose from ${playerNames(tactics).join(', ')}.`);
  });
}

/** Game number `index` of a pairing. It depends on nothing else, so threads may share the games out freely. */
export function playArenaGame(pairing: Pairing, index: number, engines: Engines): ArenaGame {
  const game = gameNamed(pairing.game);
  const seat = index % game.seats;
  // Each set-up is played from every seat, so that a better army or map counts for neither player.
  const match = new Match(newOpening(game, pairing.headers, deriveSeed(pairing.seed, 2 * (index - seat))));
  const seated = <Item>(items: readonly Item[]): readonly Item[] => (seat === 0 ? items : items.toReversed());
  const players = seated(entrantsOf(pairing)).map((create) => create(match.opening.setup, engines));
  playOut(match, players, new Random(deriveSeed(pairing.seed, 2 * index + 1)));

  const { outcome } = match;
  if (!outcome) throw new Error(`${game.id} stopped without an outcome.`);
  const firstSeat = match.log.find((entry) => entry.turn > 0 && entry.actor !== CHANCE)?.actor ?? 0;
  return {
    index,
    score: scoreOf(game, outcome, seat),
    firstSeatScore: scoreOf(game, outcome, firstSeat),
    turns: match.turn,
    cause: outcome.cause,
    record: formatRecord({ match, title: seated(pairing.players).join(' against ') }),
  };
}
