import type { Seat } from '#worker/core/game.ts';
import { END_HALF } from '#worker/games/battlefield/rules/actions.ts';
import {
  campOf,
  cellName,
  CELLS,
  columnOf,
  distance,
  rowOf,
  SIDE_A,
  SIDE_B,
  type Cell,
} from '#worker/games/battlefield/rules/field.ts';
import { battlefield } from '#worker/games/battlefield/rules/index.ts';
import {
  actorOf,
  firstSquadOf,
  hasAttacked,
  isOnField,
  lastRoundOf,
  menOf,
  musteredOf,
  NO_SQUAD,
  opponentOf,
  placeOf,
  RESERVE,
  squadAt,
  typeOf,
  type Squad,
  type State,
} from '#worker/games/battlefield/rules/state.ts';
import { readTutorial, type Clicks, type Input } from '#renderer/tutorial/tutorial.ts';
import script from '#resources/tutorials/battlefield.json' with { type: 'json' };
import { intentAt } from './intent.ts';

const sideNamed = (name: string): Seat => (name.startsWith('a') ? SIDE_A : SIDE_B);
/** A squad is named by its side and roster number, as in `a2`. */
const squadNamed = (name: string): Squad => firstSquadOf(sideNamed(name)) + Number(name.slice(1)) - 1;
const placeNamed = (state: State, name: string): Cell => placeOf(state, squadNamed(name));
const cellClicked = (click: string): Cell | undefined =>
  CELLS.find((cell) => click === `cell-${cellName(cell)}`);

function inputOf([first, second]: Clicks, view: State): Input | null {
  if (first === 'end-turn') return { actions: [END_HALF] };
  const [from, to] = [first, second].map(cellClicked);
  const squad =
    from === undefined ? squadNamed(first.replace('squad-', '')) : squadAt(view, actorOf(view), from);
  const actions = squad === NO_SQUAD || to === undefined ? undefined : intentAt(view, squad, to).actions;
  return actions ? { actions } : null;
}

function whereIs(state: State, name: string): string {
  const place = placeNamed(state, name);
  if (place >= 0) return cellName(place);
  return place === RESERVE ? 'reserve' : 'gone';
}

export const tutorial = readTutorial<State>(battlefield.id, script, {
  inputOf,
  facts: {
    cell: whereIs,
    squad: (state, name) =>
      isOnField(state, squadNamed(name)) ? `cell-${whereIs(state, name)}` : `squad-${name}`,
    beside: (state, name, down, right) => {
      const cell = placeNamed(state, name);
      return `${rowOf(cell) + Number(down)}${columnOf(cell) + Number(right)}`;
    },
    row: (state, name) => rowOf(placeNamed(state, name)),
    distance: (state, one, other) => distance(placeNamed(state, one), placeNamed(state, other)),
    camp: (_state, side) => cellName(campOf(sideNamed(side))),
    troop: (state, name) => typeOf(state, squadNamed(name)),
    men: (state, name) => menOf(state, squadNamed(name)),
    losses: (state, name) => musteredOf(state, squadNamed(name)) - menOf(state, squadNamed(name)),
    attacked: (state, name) => hasAttacked(state, squadNamed(name)),
    engaged: (state, one, other) =>
      isOnField(state, squadNamed(one)) && opponentOf(state, squadNamed(one)) === squadNamed(other),
    rounds: lastRoundOf,
  },
});
