import type { Game } from './game.ts';
import { HeaderReader, type HeaderLine, type Headers } from './headers.ts';
import { deriveSeed, MAX_SEED, Random } from './random.ts';
import { excerpt, RecordError } from './record-error.ts';
import { recordWords } from './record-words.ts';
import { readRuleset, writeRuleset, type Ruleset } from './ruleset.ts';

/** All that a match needs before its first action. */
export interface Opening<Setup = unknown, State = unknown, Event = unknown> {
  readonly game: Game<Setup, State, Event>;
  readonly ruleset: Ruleset;
  readonly setup: Setup;
  /** Fixes every roll. It reaches no view and no computer player. */
  readonly seed: number;
}

/** Reads all headers but `Game`. `freshSeed` serves when they give no `Seed`. */
export function readOpening<Setup, State, Event>(
  game: Game<Setup, State, Event>,
  headers: HeaderReader,
  freshSeed: number,
): Opening<Setup, State, Event> {
  const ruleset = readRuleset(game.ruleTables, headers);
  const seed = headers.integer('Seed', 0, MAX_SEED, freshSeed);
  return { game, ruleset, seed, setup: game.readSetup(headers, ruleset) };
}

export function refuseUnknownHeaders(unread: readonly HeaderLine[]): void {
  const [first] = unread;
  if (first) throw new RecordError(first.line, recordWords.unknownHeader, { key: excerpt(first.key) });
}

/** A new game under the newest rules. What `chosen` leaves out is drawn from its `Seed`, or from `freshSeed`. */
export function newOpening<Setup, State, Event>(
  game: Game<Setup, State, Event>,
  chosen: Headers,
  freshSeed: number,
): Opening<Setup, State, Event> {
  const seed = HeaderReader.of(chosen).integer('Seed', 0, MAX_SEED, freshSeed);
  const versioned = HeaderReader.of(chosen).has('Rules')
    ? chosen
    : { Rules: String(game.ruleTables.length), ...chosen };
  const ruleset = readRuleset(game.ruleTables, HeaderReader.of(versioned));
  const headers = HeaderReader.of(game.completeHeaders(versioned, new Random(deriveSeed(seed, -1)), ruleset));
  const opening = readOpening(game, headers, seed);
  refuseUnknownHeaders(headers.unread());
  return opening;
}

/** Without `Seed`: enough for a computer player to rebuild the set-up. */
export function publicHeaders({ game, ruleset, setup }: Omit<Opening, 'seed'>): Headers {
  return { Game: game.id, ...writeRuleset(game.ruleTables, ruleset), ...game.writeSetup(setup) };
}

/** The same set-up and house rules, under the newest `Rules`, as every new game is. */
export function rematchHeaders({ game, ruleset, setup }: Opening): Headers {
  const Rules = String(game.ruleTables.length);
  return { ...writeRuleset(game.ruleTables, ruleset), Rules, ...game.writeSetup(setup) };
}

export function writeOpening(opening: Opening): Headers {
  return { ...publicHeaders(opening), Seed: String(opening.seed) };
}
