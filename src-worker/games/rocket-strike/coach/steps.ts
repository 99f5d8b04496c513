import type { HintLines, Step } from '#worker/coach/definition.ts';
import { runsOf, sumOf } from '#worker/coach/lists.ts';
import { paragraph } from '#worker/coach/sentences.ts';
import type { Action } from '#worker/core/game.ts';
import type { Message } from '#worker/core/phrase.ts';
import { isSiteTarget, siteTargeted } from '../rules/actions.ts';
import { placesAt, siteWords } from '../rules/board-words.ts';
import type { GameEvent } from '../rules/events.ts';
import { shellsAt } from '../rules/loads.ts';
import { obey } from '../rules/orders.ts';
import { cellName } from '../rules/range/grid.ts';
import { enemyOf, pointsOf } from '../rules/range/range.ts';
import { pointsForDisabling, shotsToDisable, siteOf, WEAPONS } from '../rules/range/shots.ts';
import { NO_SQUAD } from '../rules/squad.ts';
import { canWalk, placeOf, turnsLeft, type State } from '../rules/state.ts';
import { ALL_PLACES } from '../rules/terrain.ts';
import { assaultOn } from './fights.ts';
import { chancesIn, worthsIn } from './layouts.ts';
import {
  copyOf,
  fightAt,
  hasTimeToAsk,
  isBlind,
  isLastTurn,
  ordersIn,
  shotsIn,
  type GameLine,
  type GivenOrder,
} from './lines.ts';
import { doingsOf, prizesIn } from './purposes.ts';
import { concernWords, stepWords } from './words/steps.ts';

/** One squad's orders in a row make one step, and so does a volley at a site. */
function groupsOf(orders: readonly GivenOrder[]): GivenOrder[][] {
  return runsOf(orders, ([first], next) =>
    next.squad === NO_SQUAD ? first.action === next.action : first.squad === next.squad,
  );
}

function aimOf({ verb, argument, state }: GivenOrder, shots: number): Message {
  const { range, rules, side } = state;
  if (verb === 'ask') {
    const values = { ...rules, cell: cellName(argument), chance: chancesIn(state)[argument] };
    return { phrase: stepWords.ask, values };
  }
  const weapon = verb === 'rocket' ? 'rocket' : 'shell';
  if (!isSiteTarget(argument)) {
    const values = { weapon, cell: cellName(argument), worth: worthsIn(state, weapon)[argument] };
    return { phrase: stepWords.fire, values };
  }
  const site = siteTargeted(argument);
  const left = shotsToDisable(range, side, weapon, site) - shots;
  const values = {
    ...rules,
    weapon,
    shots,
    left,
    site: siteWords[site],
    points: pointsForDisabling(rules, site),
  };
  return { phrase: stepWords.strike, values };
}

function dangersIn(line: GameLine): Message[] {
  const shots = WEAPONS.map((weapon) => ({ weapon, shots: shotsIn(line.reply, weapon) }))
    .filter((values) => values.shots > 0)
    .map((values) => ({ phrase: stepWords.enemyFire, values }));
  const assaults = ALL_PLACES.filter((place) => assaultOn(line, place)).map((place) => ({
    phrase: stepWords.enemyAttack,
    values: { at: placesAt[place] },
  }));
  return [...shots, ...assaults];
}

/** A plan stops at a blind shot, so the score at the end of its turn is no guess. */
function endingOf(end: State, orders: readonly GivenOrder[], line: GameLine | undefined): Message[] {
  const { range, side } = end;
  const guards = end.squads[side].filter(
    (squad) => canWalk(end, squad) && !orders.some((order) => order.squad === squad),
  );
  const values = {
    own: pointsOf(range, side),
    enemy: pointsOf(range, enemyOf(side)),
    shells: sumOf(ALL_PLACES, (place) => shellsAt(end, side, place)),
    turns: turnsLeft(end, side) - 1,
  };
  const duels = ALL_PLACES.flatMap((place) => {
    const fight = fightAt(end, place);
    return fight ? [{ phrase: stepWords.duels, values: { ...fight, at: placesAt[place] } }] : [];
  });
  return [
    ...(values.turns > 0 ? guards.flatMap((squad) => doingsOf(squad, [], end)) : []),
    { phrase: stepWords.end, values },
    ...duels,
    ...(line ? dangersIn(line) : []),
  ];
}

/** The planner gives orders to the very end, though some can no longer bring a shot or a prize, or stop one. */
function isTooLate({ verb, squad }: GivenOrder, view: State, end: State): boolean {
  if (verb === 'ask') return !hasTimeToAsk(view);
  if (squad === NO_SQUAD || !isLastTurn(view) || view.setup.goal?.kind === 'hold') return false;
  const place = placeOf(end, squad);
  const stakes = [...WEAPONS.map(siteOf), ...prizesIn(view).map((prize) => prize.place)];
  return !stakes.includes(place) && !fightAt(end, place);
}

export function stepsOf(
  view: State,
  plan: readonly Action[],
  lines: HintLines<State, GameEvent> | null,
): Step[] {
  // The layout editor takes a whole layout from the first step.
  if (view.phase === 'hiding') return [{ actions: plan, reason: { phrase: stepWords.hide } }];
  const orders = ordersIn({ before: view, actions: plan });
  const last = orders[orders.length - 1];
  const end = copyOf(last.state);
  if (last.verb !== 'end' && !isBlind(last)) obey(end, last.action);

  return groupsOf(orders).map((group) => {
    const [first] = group;
    let sentences: Message[];
    if (first.verb === 'end') sentences = endingOf(end, orders, lines?.planned);
    else if (first.squad === NO_SQUAD) sentences = [aimOf(first, group.length)];
    else sentences = doingsOf(first.squad, group, end);
    if (last.verb === 'end' && isTooLate(first, view, end)) sentences.push({ phrase: stepWords.tooLate });
    if (group.includes(last) && last.verb !== 'end') sentences.push({ phrase: stepWords.more });
    return { actions: group.map(({ action }) => action), reason: paragraph(...sentences) };
  });
}

export function concernIn(view: State): Message {
  if (view.phase === 'hiding') return { phrase: concernWords.hiding };
  return { phrase: isLastTurn(view) ? concernWords.lastTurn : concernWords.quiet };
}
