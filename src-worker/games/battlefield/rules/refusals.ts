import type { Action, Seat } from '#worker/core/game.ts';
import type { Phrase, Values } from '#worker/core/phrase.ts';
import {
  CONCEDE,
  END,
  ENTER,
  kindOf,
  LIFT,
  MOVE,
  PLACE,
  SHOOT,
  STRIKE,
  subjectOf,
  targetOf,
} from './actions.ts';
import { refuseConcession } from './concession.ts';
import {
  backwardOf,
  CELL_COUNT,
  cellName,
  depthOf,
  distance,
  enemyOf,
  isInZone,
  type Cell,
} from './field.ts';
import {
  actorOf,
  allowsAmbush,
  countOnField,
  entriesOf,
  fieldLimitOf,
  firstSquadOf,
  hasAttacked,
  isPlacing,
  meleeOf,
  missileOf,
  NO_SQUAD,
  opponentOf,
  placeOf,
  rangeOf,
  RESERVE,
  rosterEndOf,
  sideOf,
  squadAt,
  stepsOf,
  typeOf,
  volleysOf,
  zoneColumnsOf,
  type Squad,
  type State,
} from './state.ts';
import { TROOP_NAMES } from './troops.ts';

export type BattleRefusal = { readonly kind: keyof typeof refusalWords } & Values;
type Verdict = BattleRefusal | null;

function at(kind: BattleRefusal['kind'], cell: Cell): BattleRefusal {
  return { kind, cell: cellName(cell) };
}

/** B4, B6, B8, B18 */
function refuseArrival(state: State, side: Seat, number: number, cell: Cell): Verdict {
  const count = rosterEndOf(state, side) - firstSquadOf(side);
  if (number < 1 || number > count) return { kind: 'no-such-squad', number, count };
  if (placeOf(state, firstSquadOf(side) + number - 1) !== RESERVE) return { kind: 'not-in-reserve', number };
  if (countOnField(state, side) === fieldLimitOf(state))
    return { kind: 'field-full', max: fieldLimitOf(state) };
  if (isPlacing(state)) {
    if (!isInZone(side, cell, zoneColumnsOf(state))) return at('outside-zone', cell);
  } else if (!entriesOf(state, side).includes(cell)) {
    return { ...at('not-an-entry', cell), ambush: allowsAmbush(state) };
  }
  return squadAt(state, side, cell) === NO_SQUAD ? null : at('occupied', cell);
}

/** B12, B13 */
function refuseStep(state: State, squad: Squad, to: Cell): Verdict {
  const side = sideOf(squad);
  const from = placeOf(state, squad);
  if (stepsOf(state, squad) === 0) return at('no-steps', from);
  if (distance(from, to) !== 1) return { kind: 'not-adjacent', from: cellName(from), to: cellName(to) };
  if (opponentOf(state, squad) !== NO_SQUAD && to !== from + backwardOf(side))
    return at('engaged-step', from);
  return squadAt(state, side, to) === NO_SQUAD ? null : at('occupied', to);
}

/** B18, B19 */
function refuseWithdrawal(state: State, squad: Squad): Verdict {
  const cell = placeOf(state, squad);
  if (depthOf(sideOf(squad), cell) !== 0) return at('not-back-column', cell);
  return stepsOf(state, squad) === 0 ? at('no-steps', cell) : null;
}

/** B14, B15 */
function refuseStrike(state: State, squad: Squad): Verdict {
  const cell = placeOf(state, squad);
  if (hasAttacked(state, squad)) return at('already-attacked', cell);
  if (opponentOf(state, squad) === NO_SQUAD) return at('no-enemy', cell);
  return meleeOf(state, squad) === 0 ? { kind: 'no-melee', name: TROOP_NAMES[typeOf(state, squad)] } : null;
}

/** B14, B15, B17 */
function refuseVolley(state: State, squad: Squad, to: Cell): Verdict {
  const side = sideOf(squad);
  const from = placeOf(state, squad);
  const range = rangeOf(state, squad);
  if (missileOf(state, squad) === 0) return { kind: 'no-missiles', name: TROOP_NAMES[typeOf(state, squad)] };
  if (hasAttacked(state, squad)) return at('already-attacked', from);
  if (opponentOf(state, squad) !== NO_SQUAD) return at('engaged-volley', from);
  if (volleysOf(state, squad) === 0) return at('no-volleys', from);
  if (squadAt(state, enemyOf(side), to) === NO_SQUAD) return at('no-enemy', to);
  if (squadAt(state, side, to) !== NO_SQUAD) return at('friend-in-target', to);
  return distance(from, to) > range ? { kind: 'out-of-range', distance: distance(from, to), range } : null;
}

export function refusal(state: State, action: Action): Verdict {
  const side = actorOf(state);
  const kind = kindOf(action);
  if (action === CONCEDE) return refuseConcession(state);
  if (kind === END) {
    return isPlacing(state) && countOnField(state, side) === 0 ? { kind: 'nothing-placed' } : null;
  }
  const belongsToRoundZero = kind === PLACE || kind === LIFT;
  if (belongsToRoundZero !== isPlacing(state)) {
    return { kind: belongsToRoundZero ? 'placing-over' : 'still-placing' };
  }

  const subject = subjectOf(action);
  const target = targetOf(action);
  if (target >= CELL_COUNT) return at('off-field', target);
  if (kind === PLACE || kind === ENTER) return refuseArrival(state, side, subject, target);
  if (subject >= CELL_COUNT) return at('off-field', subject);
  const squad = squadAt(state, side, subject);
  if (squad === NO_SQUAD) return at('no-squad', subject);
  switch (kind) {
    case LIFT:
      return null;
    case MOVE:
      return refuseStep(state, squad, target);
    case STRIKE:
      return refuseStrike(state, squad);
    case SHOOT:
      return refuseVolley(state, squad, target);
    default:
      return refuseWithdrawal(state, squad);
  }
}

export const refusalWords = {
  'off-field': {
    en: 'There is no cell {cell}: rows run from 0 to 6.',
    ru: 'Клетки {cell} нет: ряды идут от 0 до 6.',
  },
  'still-placing': {
    en: 'The battle has not begun: in round zero squads are only placed.',
    ru: 'Бой ещё не начался: в нулевом раунде подразделения только расставляют.',
  },
  'placing-over': {
    en: 'Round zero is over: squads now enter from reserve, and withdraw, on the back column.',
    ru: 'Нулевой раунд окончен: теперь подразделения вводят и выводят через свой крайний столбец.',
  },
  'nothing-placed': {
    en: 'Place at least one squad first.',
    ru: 'Сначала поставьте хотя бы одно подразделение.',
  },
  'no-such-squad': {
    en: 'There is no squad {number}: the roster has {count}.',
    ru: 'Подразделения {number} нет: всего их в войске {count}.',
  },
  'not-in-reserve': { en: 'Squad {number} is not in reserve.', ru: 'Подразделение {number} не в резерве.' },
  'field-full': {
    en: 'At most {max} squads of a side may be on the field at once.',
    ru: 'На поле может быть не больше {max} подразделений одной стороны.',
  },
  'outside-zone': { en: 'Cell {cell} is outside your zone.', ru: 'Клетка {cell} вне вашей зоны.' },
  'not-an-entry': {
    en: 'Reserves enter on your back column{ambush, select, true { or on rows 0 and 6 of your zone} other {}}, not at {cell}.',
    ru: 'Резерв входит через ваш крайний столбец{ambush, select, true { или ряды 0 и 6 вашей зоны} other {}}, а не через клетку {cell}.',
  },
  occupied: {
    en: 'Cell {cell} already holds a squad of yours.',
    ru: 'В клетке {cell} уже стоит ваше подразделение.',
  },
  'no-squad': { en: 'You have no squad at {cell}.', ru: 'В клетке {cell} нет вашего подразделения.' },
  'no-steps': {
    en: 'The squad at {cell} has no steps left this half.',
    ru: 'У подразделения в клетке {cell} кончился запас хода.',
  },
  'not-adjacent': {
    en: 'A step goes one cell forward, back, up or down, and {to} is not next to {from}.',
    ru: 'Шаг делают на одну клетку вперёд, назад, вверх или вниз, а {to} не соседствует с {from}.',
  },
  'engaged-step': {
    en: 'The squad at {cell} is engaged: it may only stay or step back.',
    ru: 'Подразделение в клетке {cell} связано боем: оно может только стоять или отступить назад.',
  },
  'not-back-column': {
    en: 'A squad withdraws only from your back column, not from {cell}.',
    ru: 'Вывести подразделение можно только со своего крайнего столбца, а не из клетки {cell}.',
  },
  'already-attacked': {
    en: 'The squad at {cell} has already attacked this half.',
    ru: 'Подразделение в клетке {cell} уже атаковало в этот ход.',
  },
  'no-enemy': { en: 'There is no enemy at {cell}.', ru: 'В клетке {cell} нет противника.' },
  'no-melee': {
    en: '{name} cannot strike: their melee power is 0.',
    ru: '{name} не бьются врукопашную: их рукопашная сила равна нулю.',
  },
  'no-missiles': { en: '{name} have nothing to shoot or throw.', ru: '{name} не стреляют и не метают.' },
  'no-volleys': {
    en: 'The squad at {cell} has no volleys left.',
    ru: 'У подразделения в клетке {cell} не осталось залпов.',
  },
  'engaged-volley': {
    en: 'The squad at {cell} is engaged, so it cannot shoot or throw.',
    ru: 'Подразделение в клетке {cell} связано боем и не может ни стрелять, ни метать.',
  },
  'out-of-range': {
    en: 'The target is {distance} cells away, and the range is {range}.',
    ru: 'До цели {distance, plural, one {# клетка} few {# клетки} other {# клеток}}, а дальность — {range}.',
  },
  'friend-in-target': {
    en: 'A volley at {cell} would hit your own squad.',
    ru: 'Залп по клетке {cell} задел бы ваше подразделение.',
  },
  'no-concession': {
    en: 'This battle follows rules version 1, in which the field cannot be conceded.',
    ru: 'Этот бой идёт по правилам версии 1, а в них уступить поле нельзя.',
  },
  'points-do-not-decide': {
    en: 'Field points do not decide this battle, so the field cannot be conceded.',
    ru: 'Этот бой решают не очки поля, поэтому уступить поле нельзя.',
  },
  'can-catch-up': {
    en: 'The field may be conceded only once you cannot catch up on points. {behind, plural, =0 {You are not behind} other {You are # behind, and can still score {left}}}.',
    ru: 'Уступить поле можно, только когда по очкам уже не догнать. {behind, plural, =0 {Вы не отстаёте} other {Вы отстаёте на #, а набрать можете ещё {left}}}.',
  },
  'camp-in-peril': {
    en: 'The field cannot be conceded while {peril, select, camp {the enemy could take your camp in its next turn} chief {the enemy could destroy your chief in its next turn} other {you could be left with no squad on the field}}.',
    ru: 'Нельзя уступить поле, пока {peril, select, camp {враг следующим ходом может взять ваш лагерь} chief {враг следующим ходом может уничтожить вашего вожака} other {вы можете остаться без подразделений на поле}}.',
  },
} satisfies Record<string, Phrase>;
