import { END_TURN } from '#worker/games/leviathan/rules/actions.ts';
import { planEconomy } from '#worker/games/leviathan/rules/economy.ts';
import { forecastCubs, forecastTurns } from '#worker/games/leviathan/rules/forecast.ts';
import { gridOf, NO_CELL, type Cell } from '#worker/games/leviathan/rules/grid.ts';
import { leviathan } from '#worker/games/leviathan/rules/index.ts';
import { CRYO, KIND_NAMES, type Kind } from '#worker/games/leviathan/rules/kinds.ts';
import { isInRange } from '#worker/games/leviathan/rules/legality.ts';
import { armourAt, type State } from '#worker/games/leviathan/rules/state.ts';
import { readTutorial, type Clicks, type Input } from '#renderer/tutorial/tutorial.ts';
import script from '#resources/tutorials/leviathan.json' with { type: 'json' };
import { actionAt, type Selection } from './intent.ts';

const cellNamed = (state: State, name: string): Cell =>
  gridOf(state).named(name.replace('cell-', '')) ?? NO_CELL;
const kindNamed = (word: string): Kind => KIND_NAMES.indexOf(word.replace('build-', ''));
const namesOf = (state: State, cells: readonly Cell[] = []): string =>
  cells.map((cell) => gridOf(state).name(cell)).join(' ');

function selectionAfter(click: string, view: State): Selection {
  return click.startsWith('build-') ? { blueprint: kindNamed(click) } : { weapon: cellNamed(view, click) };
}

function inputOf(clicks: Clicks, view: State): Input | null {
  const [first] = clicks;
  if (first === 'end-turn') return { actions: [END_TURN] };
  if (first === 'run-economy') return { actions: planEconomy(view, 0).actions };
  const selection = clicks.length > 1 ? selectionAfter(first, view) : null;
  const action = actionAt(view, selection, cellNamed(view, clicks[clicks.length - 1]));
  return action === null ? null : { actions: [action] };
}

export const tutorial = readTutorial<State>(leviathan.id, script, {
  inputOf,
  facts: {
    at: (state, cell) => KIND_NAMES[state.kind[cellNamed(state, cell)]],
    armour: (state, cell) => armourAt(state, cellNamed(state, cell)),
    reaches: (state, from, to) => isInRange(state, cellNamed(state, from), cellNamed(state, to)),
    range: (state, kind) => state.rules.specs[kindNamed(kind)].range,
    output: (state, kind) => state.rules.specs[kindNamed(kind)].output,
    energy: (state) => state.energy,
    materials: (state) => state.materials,
    builds: (state) => state.builds,
    turn: (state) => state.turn,
    'road-end': (state) => namesOf(state, gridOf(state).spiral.slice(-1)),
    'next-walk': (state) => namesOf(state, forecastTurns(state, 1)[0]?.path),
    'next-rolls': (state) => namesOf(state, forecastTurns(state, 1)[0]?.rolls),
    'next-losses': (state) => namesOf(state, forecastTurns(state, 1)[0]?.losses),
    'cubs-drawn': (state) => forecastCubs(state).length,
    'cryo-price': ({ rules: { cryosToWin, specs } }) =>
      `${cryosToWin * specs[CRYO].cost} ${cryosToWin * specs[CRYO].power}`,
  },
});
