import type { Difference } from '#worker/coach/definition.ts';
import type { Values } from '#worker/core/phrase.ts';
import { isAttack } from '../rules/events.ts';
import { campOf, enemyOf } from '../rules/field.ts';
import {
  fieldPointsOf,
  NO_SQUAD,
  outcomeOf,
  placeOf,
  squadAt,
  type Cause,
  type Squad,
} from '../rules/state.ts';
import { guardOf, type BattleLine } from './facts.ts';
import { answered, answerTo, type Answer } from './fighting.ts';
import type { Idea } from './names.ts';
import { cast, differenceOf, pieceOf, whereIs } from './words/blanks.ts';
import { endingLessons, guardWords } from './words/endings.ts';
import { fightingWords } from './words/fighting.ts';

/** It is the only difference of its lines, and above any army's cost. */
const DECISIVE = 10_000;

const IDEAS: Partial<Record<Cause, Idea>> = {
  camp: 'camp',
  chief: 'chief',
  destroyed: 'army',
  abandoned: 'army',
};

export const ideaOfEnding = (cause: Cause): Idea => IDEAS[cause] ?? 'points';

function verdictOf({ seat, reply }: BattleLine, cause: Cause): Values {
  const [ours, theirs] = [seat, enemyOf(seat)].map((side) => fieldPointsOf(reply.after, side));
  return { cause: cause === 'field-points' ? 'points' : cause, ours, theirs };
}

function missedWin(better: BattleLine, cause: Cause): Difference {
  const { seat, orders } = better;
  const idea = cause === 'camp' ? 'storm' : ideaOfEnding(cause);
  if (!outcomeOf(orders.after))
    return differenceOf(idea, DECISIVE, endingLessons.missedVerdict, verdictOf(better, cause));
  const hero =
    cause === 'camp'
      ? squadAt(orders.after, seat, campOf(enemyOf(seat)))
      : orders.events.filter(isAttack).slice(-1)[0].squad;
  const values = { ...cast('own', orders.before, hero), cause };
  return differenceOf(idea, DECISIVE, endingLessons.missedWin, values, pieceOf(orders.before, hero));
}

function newGuard(worse: BattleLine, { seat, orders }: BattleLine): Answer | null {
  const squad = guardOf(orders.after, seat);
  if (squad === NO_SQUAD || squad === guardOf(worse.orders.after, seat)) return null;
  const values = { ...cast('ally', orders.before, squad), stays: squad === guardOf(orders.before, seat) };
  return { squad, message: { phrase: guardWords.posted, values } };
}

function flight(worse: BattleLine, { orders }: BattleLine, squad: Squad): Answer | null {
  if (placeOf(orders.after, squad) === placeOf(worse.orders.after, squad)) return null;
  return { squad, message: { phrase: fightingWords.moves, values: cast('ally', orders.after, squad) } };
}

function lostCamp(worse: BattleLine, better: BattleLine): Difference {
  const { seat, orders, reply } = worse;
  const raider = squadAt(reply.after, enemyOf(seat), campOf(seat));
  const [former, guard] = [orders.before, orders.after].map((state) => guardOf(state, seat));
  const own = guard === NO_SQUAD ? former : guard;
  const unguarded = former === NO_SQUAD ? endingLessons.campEmpty : endingLessons.campLeft;
  const answer = newGuard(worse, better) ?? answerTo(worse, better, raider);
  const difference = differenceOf(
    guard === NO_SQUAD ? 'camp' : 'guard',
    DECISIVE,
    guard === NO_SQUAD ? unguarded : endingLessons.campStormed,
    { ...(own !== NO_SQUAD && cast('own', orders.after, own)), ...cast('foe', orders.after, raider) },
    pieceOf(orders.before, answer?.squad ?? raider),
  );
  return answered(difference, answer);
}

function defeat(worse: BattleLine, better: BattleLine, cause: Cause): Difference {
  const { orders, reply } = worse;
  const idea = ideaOfEnding(cause);
  const fatal = [...orders.events, ...reply.events].findLast((event) => 'squad' in event);
  if (cause === 'abandoned') return differenceOf(idea, DECISIVE, endingLessons.abandoned, {});
  if (idea === 'points' || !fatal)
    return differenceOf(idea, DECISIVE, endingLessons.lostVerdict, verdictOf(worse, cause));
  const victim = isAttack(fatal) ? fatal.target.squad : fatal.squad;
  const values = { ...cast('own', orders.before, victim), ownAt: whereIs(fatal.cell), cause };
  if (outcomeOf(orders.after))
    return differenceOf(idea, DECISIVE, endingLessons.thrownAway, { ...values, withdrew: !isAttack(fatal) });
  if (cause === 'camp') return lostCamp(worse, better);

  const answer = flight(worse, better, victim) ?? answerTo(worse, better, fatal.squad);
  const difference = differenceOf(
    idea,
    DECISIVE,
    endingLessons.hunted,
    { ...values, ...cast('foe', orders.after, fatal.squad) },
    pieceOf(orders.before, answer?.squad ?? victim),
  );
  return answered(difference, answer);
}

/** A defeat that the better line avoids, or a win that only it has. */
export function compareEndings(worse: BattleLine, better: BattleLine): Difference[] {
  const { seat } = worse;
  const [bad, good] = [worse, better].map(({ reply }) => outcomeOf(reply.after));
  const win = good?.winner === seat && bad?.winner !== seat ? missedWin(better, good.cause) : null;
  if (bad?.winner !== enemyOf(seat) || good?.winner === enemyOf(seat)) return win ? [win] : [];
  const loss = defeat(worse, better, bad.cause);
  return [win ? { ...win, idea: loss.idea, fault: loss.fault } : loss];
}
