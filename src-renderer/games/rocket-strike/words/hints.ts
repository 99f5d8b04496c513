import { RESIGN, type Action } from '#worker/core/game.ts';
import { inBothLanguages, type Message, type Phrase } from '#worker/core/phrase.ts';
import {
  ALL_DEEDS,
  argumentOf,
  DEEDS,
  isSiteTarget,
  siteTargeted,
  squadOf,
  verbOf,
  type Deed,
} from '#worker/games/rocket-strike/rules/actions.ts';
import { obey } from '#worker/games/rocket-strike/rules/orders.ts';
import { cellName, type Cell } from '#worker/games/rocket-strike/rules/range/grid.ts';
import { cellsStruckBy } from '#worker/games/rocket-strike/rules/range/shots.ts';
import { secrets } from '#worker/games/rocket-strike/rules/secrets.ts';
import { numberOf } from '#worker/games/rocket-strike/rules/squad.ts';
import { placeOf, type State } from '#worker/games/rocket-strike/rules/state.ts';
import { placeNames, type Place } from '#worker/games/rocket-strike/rules/terrain.ts';
import { deedNames, placesTo } from './names.ts';

const hintWords = {
  plan: { en: '{steps}', ru: '{steps}' },
  walk: { en: 'Squad {number} to {to}.', ru: 'Отряд {number} — {to}.' },
  deed: { en: '{deed} with squad {number}.', ru: '{deed} отрядом {number}.' },
  aim: {
    en: '{verb, select, rocket {Fire the rocket} shell {Fire a shell} other {Ask the radar}}: {target}.',
    ru: '{verb, select, rocket {Пуск ракеты} shell {Выстрел из миномёта} other {Запрос радару}}: {target}.',
  },
  layout: { en: 'This layout is slow to find.', ru: 'Такую расстановку долго искать.' },
  end: { en: 'Nothing more is worth doing: end the turn.', ru: 'Больше делать нечего: завершите ход.' },
} satisfies Record<string, Phrase>;

/** A plan, as the board draws it. */
export interface HintMarks {
  readonly walks: { from: Place; to: Place }[];
  readonly places: Place[];
  readonly cells: Cell[];
}

/** Each order of a plan, with the state just before it. It stops at the first die and at the turn's end. */
function* stepsOf(actions: readonly Action[], view: State): Generator<{ action: Action; state: State }> {
  const state = secrets.view(view, view.side);
  for (const action of actions) {
    if (state.phase !== 'orders' || action === RESIGN || verbOf(action) === 'end') return;
    yield { action, state };
    obey(state, action);
  }
}

export function marksOf(actions: readonly Action[], view: State): HintMarks {
  const marks: HintMarks = { walks: [], places: [], cells: [] };
  for (const { action, state } of stepsOf(actions, view)) {
    const verb = verbOf(action);
    const argument = argumentOf(action);
    const from = placeOf(state, squadOf(state, action));
    if (verb === 'ask') marks.cells.push(argument);
    else if (verb === 'walk') {
      marks.walks.push({ from, to: argument });
      marks.places.push(argument);
    } else if (verb !== 'rocket' && verb !== 'shell') marks.places.push(from);
    else if (isSiteTarget(argument)) marks.places.push(siteTargeted(argument));
    else marks.cells.push(...cellsStruckBy(view.rules, verb, argument));
  }
  return { ...marks, cells: [...new Set(marks.cells)] };
}

function describeStep(action: Action, state: State): Message {
  const verb = verbOf(action);
  const argument = argumentOf(action);
  const number = numberOf(squadOf(state, action));
  if (verb === 'walk') return { phrase: hintWords.walk, values: { number, to: placesTo[argument] } };
  if (verb !== 'rocket' && verb !== 'shell' && verb !== 'ask') {
    return { phrase: hintWords.deed, values: { number, deed: deedNames[deedOf(state, action)] } };
  }
  const target = isSiteTarget(argument) ? placeNames[siteTargeted(argument)] : cellName(argument);
  return { phrase: hintWords.aim, values: { verb, target } };
}

function deedOf(state: State, action: Action): Deed {
  const deeds = DEEDS[squadOf(state, action)];
  return ALL_DEEDS.find((deed) => deeds[deed] === action) ?? 'drop';
}

export function explainPlan(actions: readonly Action[], view: State): Message {
  if (view.phase === 'hiding') return { phrase: hintWords.layout };
  const steps = Array.from(stepsOf(actions, view), ({ action, state }) => describeStep(action, state));
  if (steps.length === 0) return { phrase: hintWords.end };
  return { phrase: hintWords.plan, values: { steps: inBothLanguages(steps) } };
}
