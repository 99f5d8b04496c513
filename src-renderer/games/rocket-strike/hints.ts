import { type Message } from '../../../src-worker/rules/phrase.ts';
import {
  ALL_DEEDS,
  argumentOf,
  DEEDS,
  isSiteTarget,
  siteTargeted,
  squadOf,
  verbOf,
  type Deed,
} from '../../../src-worker/rules/rocket-strike/actions.ts';
import { obey } from '../../../src-worker/rules/rocket-strike/orders.ts';
import { cellName, type Cell } from '../../../src-worker/rules/rocket-strike/range/grid.ts';
import { cellsStruckBy } from '../../../src-worker/rules/rocket-strike/range/shots.ts';
import { secrets } from '../../../src-worker/rules/rocket-strike/secrets.ts';
import { numberOf } from '../../../src-worker/rules/rocket-strike/squad.ts';
import { placeOf, type State } from '../../../src-worker/rules/rocket-strike/state.ts';
import { placeNames, type Place } from '../../../src-worker/rules/rocket-strike/terrain.ts';
import { RESIGN, type Action } from '../../../src-worker/rules/rules.ts';
import { inBothLanguages } from './words/descriptions.ts';
import { hintWords } from './words/hints.ts';
import { deedNames, placesTo } from './words/names.ts';

/** A plan, as the board draws it. */
export interface Sketch {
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

export function sketchOf(actions: readonly Action[], view: State): Sketch {
  const sketch: Sketch = { walks: [], places: [], cells: [] };
  for (const { action, state } of stepsOf(actions, view)) {
    const verb = verbOf(action);
    const argument = argumentOf(action);
    const from = placeOf(state, squadOf(state, action));
    if (verb === 'ask') sketch.cells.push(argument);
    else if (verb === 'walk') {
      sketch.walks.push({ from, to: argument });
      sketch.places.push(argument);
    } else if (verb !== 'rocket' && verb !== 'shell') sketch.places.push(from);
    else if (isSiteTarget(argument)) sketch.places.push(siteTargeted(argument));
    else sketch.cells.push(...cellsStruckBy(verb, argument));
  }
  return { ...sketch, cells: [...new Set(sketch.cells)] };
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
