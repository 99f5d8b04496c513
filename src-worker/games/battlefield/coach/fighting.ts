import type { Difference } from '#worker/coach/definition.ts';
import { mostOf, sumOf } from '#worker/coach/lists.ts';
import { paragraph } from '#worker/coach/sentences.ts';
import type { Message, Values } from '#worker/core/phrase.ts';
import type { AttackEvent } from '../rules/events.ts';
import { enemyOf } from '../rules/field.ts';
import {
  chiefOf,
  manCostOf,
  menOf,
  NO_SQUAD,
  placeOf,
  sideOf,
  squadsOf,
  type Squad,
  type State,
} from '../rules/state.ts';
import { blowsBy, blowsOn, engagerOf, priceOf, tollOf, type BattleLine } from './facts.ts';
import { cast, differenceOf, pieceOf, whereIs } from './words/blanks.ts';
import { fightingLessons, fightingWords } from './words/fighting.ts';

/** What is left of a gain's weight where the better line pays as much for it elsewhere. */
const PAID_FOR = 0.2;
const CHIEF_FACTOR = 2;

/** What the better turn does about an enemy, and the squad that does it. */
export interface Answer {
  readonly squad: Squad;
  readonly message: Message;
}

const menLost = ({ orders, reply }: BattleLine, squad: Squad): number =>
  menOf(orders.before, squad) - menOf(reply.after, squad);
const stakeOf = (state: State, squad: Squad): number =>
  squad === chiefOf(state, sideOf(squad)) ? CHIEF_FACTOR : 1;

/** The squad that engages `foe` in the better line only. */
function pinnerOf(worse: BattleLine, better: BattleLine, foe: Squad): Squad {
  return engagerOf(worse.orders.after, foe) === NO_SQUAD ? engagerOf(better.orders.after, foe) : NO_SQUAD;
}

export function answerTo(worse: BattleLine, better: BattleLine, foe: Squad): Answer | null {
  const { before, after } = better.orders;
  const killed = menOf(before, foe) - menOf(after, foe);
  const answer = (squad: Squad, word: keyof typeof fightingWords): Answer => {
    const values = { ...cast('ally', before, squad), ...cast('foe', before, foe), killed };
    return { squad, message: { phrase: fightingWords[word], values } };
  };
  const last = blowsOn(better.orders, foe).at(-1);
  const pinner = pinnerOf(worse, better, foe);
  if (last?.healthLeft === 0) return answer(last.squad, 'destroys');
  if (pinner !== NO_SQUAD) return answer(pinner, 'engages');
  return last && menOf(after, foe) < menOf(worse.orders.after, foe) ? answer(last.squad, 'weakens') : null;
}

/** Opens the remedy with how it is done. */
export function answered(difference: Difference, answer: Answer | null): Difference {
  return answer ? { ...difference, remedy: paragraph(answer.message, difference.remedy) } : difference;
}

/** A squad that loses more men in the worse line, told by the heaviest blow that it takes there. */
function heavierLoss(worse: BattleLine, better: BattleLine, squad: Squad): Difference | null {
  const { orders, reply } = worse;
  const start = orders.before;
  const [more, fewer] = [worse, better].map((line) => menLost(line, squad));
  const dealt = sumOf(blowsBy(orders, squad), (blow) => priceOf(start, blow));
  // A strike that takes more than it costs is no fault.
  const unpaid = blowsOn(orders, squad).filter((blow) => priceOf(start, blow) >= dealt);
  const blow = mostOf([...unpaid, ...blowsOn(reply, squad)], ({ killed }) => killed);
  if (!blow || more <= fewer) return null;
  const foe = blow.squad;
  const weight = (more - fewer) * manCostOf(start, squad) * stakeOf(start, squad);
  const values: Values = {
    ...cast('own', orders.after, squad),
    ...cast('foe', start, foe),
    betterAt: whereIs(placeOf(better.orders.after, squad)),
    more,
    fewer,
    lost: menOf(orders.after, squad) - menOf(reply.after, squad),
    others: sumOf(squadsOf(start, sideOf(squad)), (own) =>
      own === squad ? 0 : menOf(orders.after, own) - menOf(reply.after, own),
    ),
    destroyed: menOf(reply.after, squad) === 0,
  };
  if (orders.events.includes(blow)) {
    const killed = blowsBy(orders, squad).find(({ kind }) => kind === 'struck')?.killed ?? 0;
    const rash = { ...values, killed, lost: blow.killed };
    return blow.kind === 'overran'
      ? differenceOf('overrun', weight, fightingLessons.rashMarch, rash, pieceOf(start, squad))
      : differenceOf('strike-back', weight, fightingLessons.rashStrike, rash, pieceOf(start, squad));
  }

  const pinner = pinnerOf(worse, better, foe);
  const stillShoots = blowsBy(better.reply, foe).some(({ kind }) => kind === 'shot');
  if (blow.kind === 'shot' && pinner !== NO_SQUAD && !stillShoots) {
    const pin = { ...values, ...cast('ally', start, pinner) };
    return differenceOf('pin', weight, fightingLessons.pin, pin, pieceOf(start, pinner));
  }
  const idea = blow.kind === 'shot' ? 'range' : blow.kind === 'overran' ? 'overrun' : 'charge';
  const answer = answerTo(worse, better, foe);
  const difference = differenceOf(idea, weight, fightingLessons[idea], values, pieceOf(start, squad));
  return answered(difference, answer);
}

/** A squad whose own attack takes more in the better line. */
function weakerAttack(worse: BattleLine, better: BattleLine, squad: Squad): Difference | null {
  const start = worse.orders.before;
  const worthOf = (blow: AttackEvent): number => priceOf(start, blow) * stakeOf(start, blow.target.squad);
  const [made, missed] = [worse, better].map(({ orders }) => blowsBy(orders, squad));
  const weight = sumOf(missed, worthOf) - sumOf(made, worthOf);
  // An enemy that suffers as much from other squads was not spared.
  const blow = mostOf(
    missed.filter(
      ({ target }) => menOf(better.orders.after, target.squad) < menOf(worse.orders.after, target.squad),
    ),
    worthOf,
  );
  if (!blow || weight <= 0) return null;
  const instead = mostOf(made, worthOf);
  const lesson = instead ? 'target' : 'attack';
  const values = {
    ...cast('own', start, squad),
    ...cast('foe', start, blow.target.squad),
    ...(instead && { ...cast('other', start, instead.target.squad), slain: instead.killed }),
    deed: blow.kind !== 'overran' && blow.healthLeft === 0 ? 'destroyed' : blow.kind,
    killed: blow.killed,
  };
  const idea = blow.kind === 'overran' ? 'overrun' : lesson;
  const difference = differenceOf(idea, weight, fightingLessons[lesson], values, pieceOf(start, squad));
  const [less, more] = [worse, better].map(({ seat, orders }) => tollOf(enemyOf(seat), orders));
  if (more.cost <= less.cost) return null;
  if (more.men > less.men && blow.killed > (instead?.killed ?? 0)) return difference;
  const dearer = { phrase: fightingWords.dearer, values: { more: more.cost, less: less.cost } };
  return { ...difference, remedy: paragraph(difference.remedy, dearer) };
}

/** Losses on both sides. One squad's gain is told only if the whole army gains in the same way, and weighs no more. */
export function compareFighting(worse: BattleLine, better: BattleLine): Difference[] {
  const [[lost, killed], [betterLost, betterKilled]] = [worse, better].map(({ seat, orders, reply }) =>
    [seat, enemyOf(seat)].map((side) => tollOf(side, orders, reply).cost),
  );
  const gain = lost - betterLost + betterKilled - killed;
  const bySquad = (total: number, find: typeof heavierLoss): Difference[] =>
    squadsOf(worse.orders.before, worse.seat)
      .map((squad) => (total > 0 ? find(worse, better, squad) : null))
      .filter((difference) => difference !== null)
      // The cap may level their weights, and the greatest must still come first.
      .toSorted((one, other) => other.weight - one.weight)
      .map((each) => ({ ...each, weight: Math.min(each.weight, total) * (gain > 0 ? 1 : PAID_FOR) }));
  const named = [...bySquad(lost - betterLost, heavierLoss), ...bySquad(betterKilled - killed, weakerAttack)];
  if (named.length > 0 || gain <= 0) return named;
  return [
    differenceOf('exchange', gain, fightingLessons.exchange, { lost, killed, betterLost, betterKilled }),
  ];
}
