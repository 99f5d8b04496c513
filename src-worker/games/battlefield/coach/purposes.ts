import { NOBODY } from '#worker/core/game.ts';
import type { Message } from '#worker/core/phrase.ts';
import { backwardOf, campOf, COLUMNS, columnOf, distance, enemyOf } from '../rules/field.ts';
import {
  advancedCostOf,
  holderOf,
  isOnField,
  isPlacing,
  menOf,
  NO_SQUAD,
  placeOf,
  rangeOf,
  sideOf,
  speedOf,
  volleysOf,
  type Squad,
  type State,
} from '../rules/state.ts';
import { attackersOf, blowsBy, engagerOf, gapTo, preyOf, raidersOf, type BattleLeg } from './facts.ts';
import { cast } from './words/blanks.ts';
import { reasonWords } from './words/steps.ts';

/** What one squad does in a row. */
export interface Order extends BattleLeg {
  readonly squad: Squad;
}

function farthestColumnOf(state: State, squad: Squad): number {
  const span = speedOf(state, squad) + rangeOf(state, squad);
  const column = columnOf(placeOf(state, squad)) - backwardOf(sideOf(squad)) * span;
  return Math.max(0, Math.min(COLUMNS - 1, column));
}

/** Which way a march goes, when it does nothing more. */
function driftOf({ squad, before, after }: Order, last: State): Message {
  const side = sideOf(squad);
  const nears = (gapIn: (state: State) => number): boolean =>
    !isOnField(before, squad) || gapIn(after) < gapIn(before);
  const nearsCampOf = (owner: number): boolean =>
    nears((state) => distance(placeOf(state, squad), campOf(owner)));
  const ways = {
    forward: nearsCampOf(enemyOf(side)),
    together: nears((state) => gapTo(state, squad, side)),
    back: nearsCampOf(side),
  };
  const way = Object.entries(ways).find(([, holds]) => holds)?.[0] ?? 'aside';
  return { phrase: reasonWords.shifts, values: { way, isSafe: attackersOf(last, squad).length === 0 } };
}

/** Of a march without an attack. What the enemy can do is judged once the `later` orders are given too. */
function purposeOfMarch(order: Order, later: readonly Order[]): Message {
  const { squad, before, after } = order;
  const side = sideOf(squad);
  const last = later.findLast((each) => each.squad !== NO_SQUAD)?.after ?? after;
  const about = (word: keyof typeof reasonWords, foe: Squad): Message => ({
    phrase: reasonWords[word],
    values: cast('foe', last, foe),
  });
  const shakenOff = (find: (state: State) => Squad[]): Squad | undefined =>
    find(before).find((foe) => isOnField(last, foe) && ![...find(after), ...find(last)].includes(foe));

  const raider = shakenOff((state) => raidersOf(state, side));
  if (raider !== undefined) return about('bars', raider);
  const hunter = shakenOff((state) => attackersOf(state, squad));
  if (hunter !== undefined) return about('escapes', hunter);
  const follower = later.find(
    (each) =>
      each.squad !== squad &&
      each.events.some((event) => event.kind === 'moved' && event.cell === placeOf(before, squad)),
  );
  if (follower) return { phrase: reasonWords.makesWay, values: cast('ally', before, follower.squad) };
  if (raidersOf(last, enemyOf(side)).includes(squad)) return { phrase: reasonWords.raids };
  if (holderOf(after) === NOBODY && advancedCostOf(after, side) > advancedCostOf(before, side))
    return { phrase: reasonWords.scores };
  const prey = preyOf(last, squad);
  return prey === undefined ? driftOf(order, last) : about('aims', prey);
}

/** Why the order is given. Null for an attack whose result is all of its reason. */
export function purposeOf(order: Order, later: readonly Order[]): Message | null {
  const { squad, before, after } = order;
  const side = sideOf(squad);
  const cell = placeOf(after, squad);
  const foe = engagerOf(after, squad);
  if (cell < 0) return menOf(after, squad) > 0 ? { phrase: reasonWords.leaves } : null;
  if (cell === campOf(side) && cell !== placeOf(before, squad)) return { phrase: reasonWords.guards };
  if (isPlacing(before))
    return { phrase: reasonWords.covers, values: { column: farthestColumnOf(after, squad) } };
  if (cell === campOf(enemyOf(side))) return { phrase: reasonWords.besieges };
  if (foe !== NO_SQUAD && volleysOf(after, foe) > 0)
    return { phrase: reasonWords.pins, values: cast('foe', after, foe) };
  if (blowsBy(order, squad).length > 0) return null;
  return foe === NO_SQUAD
    ? purposeOfMarch(order, later)
    : { phrase: reasonWords.holds, values: cast('foe', after, foe) };
}
