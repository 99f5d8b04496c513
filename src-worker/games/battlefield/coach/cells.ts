import type { Difference } from '#worker/coach/definition.ts';
import { mostOf, sumOf } from '#worker/coach/lists.ts';
import type { Values } from '#worker/core/phrase.ts';
import { campOf, distance, enemyOf, isInZone } from '../rules/field.ts';
import {
  isOnField,
  NO_SQUAD,
  placeOf,
  sideOf,
  speedOf,
  volleysOf,
  zoneColumnsOf,
  type Squad,
  type State,
} from '../rules/state.ts';
import { attackersOf, costOf, engagerOf, fieldedOf, gapTo, preyOf, type BattleLine } from './facts.ts';
import type { Idea } from './names.ts';
import { cast, differenceOf, pieceOf, whereIs, type Lesson } from './words/blanks.ts';
import { positionLessons } from './words/position.ts';

/** A squad with a friend this near is not alone. */
const NEAR = 2;

/** Something that is the worse for a squad the higher it is, after the reply. */
interface Flaw {
  readonly idea: Idea;
  readonly lesson: Lesson;
  /** Of the squad's cost, for each unit of the measure. */
  readonly share: number;
  measure(state: State, squad: Squad): number;
  /** Whether it is worth telling of in the worse line. */
  shows?(state: State, squad: Squad): boolean;
  foe?(worse: State, better: State, squad: Squad): Values;
}

const FLAWS: readonly Flaw[] = [
  {
    idea: 'pin',
    lesson: positionLessons.pinned,
    share: 0.2,
    measure: (state, squad) => Number(volleysOf(state, squad) > 0 && engagerOf(state, squad) !== NO_SQUAD),
    // The better line may have spent one more volley.
    shows: (state, squad) => volleysOf(state, squad) > 1,
    foe: (worse, _better, squad) => cast('foe', worse, engagerOf(worse, squad)),
  },
  {
    idea: 'reach',
    lesson: positionLessons.idle,
    share: 0.15,
    measure: (state, squad) => Number(preyOf(state, squad) === undefined),
    foe: (_worse, better, squad) => cast('foe', better, preyOf(better, squad) ?? squad),
  },
  {
    idea: 'ground',
    lesson: positionLessons.exposed,
    share: 0.05,
    measure: (state, squad) => attackersOf(state, squad).length,
  },
  {
    idea: 'support',
    lesson: positionLessons.alone,
    share: 0.02,
    measure: (state, squad) => gapTo(state, squad, sideOf(squad)),
    shows: (state, squad) => gapTo(state, squad, sideOf(squad)) > NEAR,
  },
  {
    idea: 'ground',
    lesson: positionLessons.behind,
    share: 0.012,
    measure: (state, squad) => distance(placeOf(state, squad), campOf(enemyOf(sideOf(squad)))),
    shows: (state, squad) =>
      distance(placeOf(state, squad), campOf(enemyOf(sideOf(squad)))) > speedOf(state, squad),
  },
  {
    idea: 'ground',
    lesson: positionLessons.ahead,
    share: 0.01,
    measure: (state, squad) => distance(placeOf(state, squad), campOf(sideOf(squad))),
    shows: (state, squad) => !isInZone(sideOf(squad), placeOf(state, squad), zoneColumnsOf(state) - 1),
  },
];

/** The squad that the flaw hurts most, of those that the two turns put on different cells, if it hurts the army as a whole. */
function flawIn(worse: BattleLine, better: BattleLine, flaw: Flaw): Difference | null {
  const [bad, good] = [worse.reply.after, better.reply.after];
  const squads = fieldedOf(bad, worse.seat).filter((squad) => isOnField(good, squad));
  const harmTo = (squad: Squad): number =>
    (flaw.measure(bad, squad) - flaw.measure(good, squad)) * costOf(good, squad) * flaw.share;
  const squad = mostOf(
    squads.filter((each) => placeOf(bad, each) !== placeOf(good, each) && (flaw.shows?.(bad, each) ?? true)),
    harmTo,
  );
  const weight = squad === undefined ? 0 : Math.min(harmTo(squad), sumOf(squads, harmTo));
  if (squad === undefined || weight <= 0) return null;
  const values = {
    ...cast('own', bad, squad),
    ...flaw.foe?.(bad, good, squad),
    betterAt: whereIs(placeOf(good, squad)),
    worse: flaw.measure(bad, squad),
    better: flaw.measure(good, squad),
  };
  return differenceOf(flaw.idea, weight, flaw.lesson, values, pieceOf(worse.orders.before, squad));
}

/** Where each squad stands for the turn after. */
export function compareCells(worse: BattleLine, better: BattleLine): Difference[] {
  return FLAWS.flatMap((flaw) => flawIn(worse, better, flaw) ?? []);
}
