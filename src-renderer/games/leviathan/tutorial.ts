import script from '../../../resources/tutorials/leviathan.json' with { type: 'json' };
import { END_TURN } from '../../../src-worker/rules/leviathan/actions.ts';
import { planEconomy } from '../../../src-worker/rules/leviathan/economy.ts';
import { forecastCubs, forecastTurns } from '../../../src-worker/rules/leviathan/forecast.ts';
import { gridOf, NO_CELL, type Cell } from '../../../src-worker/rules/leviathan/grid.ts';
import { leviathan } from '../../../src-worker/rules/leviathan/index.ts';
import { isInRange } from '../../../src-worker/rules/leviathan/legality.ts';
import { DIFFICULTIES, sideFor } from '../../../src-worker/rules/leviathan/setup.ts';
import { armourAt, type State } from '../../../src-worker/rules/leviathan/state.ts';
import { CRYO, CRYOS_TO_WIN, SPECS, type Kind } from '../../../src-worker/rules/leviathan/things.ts';
import { readTutorial, type Clicks, type Input } from '../../tutorial/tutorial.ts';
import { actionAt, type Hand } from './intent.ts';

const cellNamed = (state: State, name: string): Cell =>
  gridOf(state).named(name.replace('cell-', '')) ?? NO_CELL;
const kindNamed = (word: string): Kind => SPECS.findIndex(({ name }) => name === word.replace('build-', ''));
const namesOf = (state: State, cells: readonly Cell[] = []): string =>
  cells.map((cell) => gridOf(state).name(cell)).join(' ');

function handAfter(click: string, view: State): Hand {
  return click.startsWith('build-') ? { blueprint: kindNamed(click) } : { weapon: cellNamed(view, click) };
}

function inputOf(clicks: Clicks, view: State): Input | null {
  const [first] = clicks;
  if (first === 'end-turn') return { actions: [END_TURN] };
  if (first === 'run-economy') return { actions: planEconomy(view, 0).actions };
  const hand = clicks.length > 1 ? handAfter(first, view) : null;
  const action = actionAt(view, hand, cellNamed(view, clicks[clicks.length - 1]));
  return action === null ? null : { actions: [action] };
}

export const tutorial = readTutorial<State>(leviathan.id, script, {
  inputOf,
  gentlestSetup: { Size: String(sideFor(DIFFICULTIES[0], false)) },
  facts: {
    at: (state, cell) => SPECS[state.kind[cellNamed(state, cell)]].name,
    armour: (state, cell) => armourAt(state, cellNamed(state, cell)),
    reaches: (state, from, to) => isInRange(state, cellNamed(state, from), cellNamed(state, to)),
    range: (_state, kind) => SPECS[kindNamed(kind)].range,
    output: (_state, kind) => SPECS[kindNamed(kind)].output,
    energy: (state) => state.energy,
    materials: (state) => state.materials,
    builds: (state) => state.builds,
    turn: (state) => state.turn,
    'road-end': (state) => namesOf(state, gridOf(state).spiral.slice(-1)),
    'next-walk': (state) => namesOf(state, forecastTurns(state, 1)[0]?.path),
    'next-rolls': (state) => namesOf(state, forecastTurns(state, 1)[0]?.rolls),
    'next-losses': (state) => namesOf(state, forecastTurns(state, 1)[0]?.losses),
    'cubs-drawn': (state) => forecastCubs(state).length,
    'cryo-price': () => `${CRYOS_TO_WIN * SPECS[CRYO].cost} ${CRYOS_TO_WIN * SPECS[CRYO].power}`,
  },
});
