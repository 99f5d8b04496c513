import { CHANCE, type Seat } from '#worker/core/game.ts';
import type { Headers } from '#worker/core/headers.ts';
import { Match } from '#worker/core/match.ts';
import { newOpening, rematchHeaders } from '#worker/core/opening.ts';
import type { Message } from '#worker/core/phrase.ts';
import { deriveSeed } from '#worker/core/random.ts';
import type { NewGame } from '#worker/protocol/bridge.ts';
import type { Level } from '#worker/protocol/levels.ts';
import { roster } from '#renderer/players/roster.svelte.ts';
import type { GameUi } from '../game-ui.ts';
import type { GameDetails } from '../saves.ts';
import { peopleIn, sideAt } from '../seats.ts';
import { CLOCK_EXTRA, timeControlIn } from './clock.svelte.ts';
import { handicapIn, withHandicap, withoutHandicap } from './handicap.ts';
import { termsWords as words } from './words.ts';

/** The lots fall the other way for every second seed, unless the set-up fixes them. */
const MOST_SEEDS = 64;

type Finished = Pick<NewGame, 'title' | 'parentId' | 'seats' | 'extras'> & { readonly match: Match };

export interface Rematch {
  readonly match: Match;
  readonly details: GameDetails;
  /** Who attacks or moves first. Null in a solo game. */
  readonly order: Message | null;
}

/** A seed whose lots, the game's first roll, fall the other way than in `match`, and the side that they favour. */
function otherLots(match: Match, freshSeed: number): { seed: number; first: Seat } | null {
  const position = match.log.findIndex(({ actor }) => actor === CHANCE);
  const former = match.log.slice(position).find(({ actor }) => actor !== CHANCE)?.actor;
  if (position < 0 || former === undefined) return null;
  for (let tries = 0, seed = freshSeed; tries < MOST_SEEDS; seed = deriveSeed(freshSeed, tries++)) {
    const trial = new Match({ ...match.opening, seed });
    for (const { action } of match.log.slice(0, position)) trial.play(action);
    if (trial.nextRoll() !== match.log[position].action) return { seed, first: 1 - former };
  }
  return null;
}

function whoAttacks(ui: GameUi, seats: NewGame['seats'], haveChanged: boolean): Message {
  const side = sideAt(ui, seats, 0);
  if (haveChanged)
    return { phrase: roster.nameAt(seats, 0) ? words.attacksNow : words.sidesChange, values: { side } };
  if (peopleIn(seats).length !== 1) return { phrase: words.attacksAgain, values: { side } };
  return { phrase: seats[0].kind === 'person' ? words.youAttack : words.computerAttacks };
}

/**
 * The next game on the same terms, or at another `level`. Between two people the first move changes hands, and a
 * handicap stays with its player.
 */
export function rematchOf(ui: GameUi, finished: Finished, freshSeed: number, level?: Level): Rematch {
  const { match, extras } = finished;
  const { game } = match;
  const isHotseat = peopleIn(finished.seats).length > 1;
  const same: Headers =
    (level && ui.headersOf?.(level)) ?? withoutHandicap(rematchHeaders(match.opening), extras);
  const exchanged = isHotseat && ui.exchangeSides?.(newOpening(game, same, freshSeed).setup);
  const lots = isHotseat && !ui.exchangeSides ? otherLots(match, freshSeed) : null;
  const seats = (exchanged ? finished.seats.toReversed() : finished.seats).map((holder) =>
    level && holder.kind === 'computer' ? { ...holder, level } : holder,
  );
  const given = handicapIn(extras);
  const handicap = given && { step: given.step, seat: exchanged ? 1 - given.seat : given.seat };
  const start = withHandicap(
    ui,
    newOpening(game, { ...same, ...exchanged }, lots?.seed ?? freshSeed),
    handicap,
  );
  const clock = timeControlIn(extras);
  const byLots = lots
    ? { phrase: words.movesFirst, values: { side: sideAt(ui, seats, lots.first) } }
    : { phrase: words.byLots };
  return {
    match: new Match(start.opening),
    details: {
      title: finished.parentId === null ? finished.title : ui.name.en,
      seats,
      extras: { ...start.extras, ...(clock && { [CLOCK_EXTRA]: clock }) },
    },
    order: game.seats === 1 ? null : ui.exchangeSides ? whoAttacks(ui, seats, Boolean(exchanged)) : byLots,
  };
}
