import type { Action } from '../rules.ts';
import { END_TURN, roll } from './actions.ts';
import { blocksCub, cubStep } from './cubs.ts';
import type { Event } from './events.ts';
import { isWon } from './goals.ts';
import { gridOf, type Cell } from './grid.ts';
import { walkOn } from './monster.ts';
import { apply } from './play.ts';
import { cloneState, type State } from './state.ts';
import { CUB, isBuilding, SPAWN_BY_FACE } from './things.ts';

export interface Trial {
  readonly events: readonly Event[];
  readonly after: State;
}

/** What a legal action would do. */
export function tryAction(state: State, action: Action): Trial {
  const after = cloneState(state);
  const events: Event[] = [];
  apply(after, action, events);
  return { events, after };
}

/** One of the Leviathan's coming turns. */
export interface Stage {
  /** The cells that it enters. It stands on the last. */
  readonly path: readonly Cell[];
  readonly rolls: readonly Cell[];
  /** The player's buildings that the turn destroys. */
  readonly losses: readonly Cell[];
  /** The cell where it walks into something, if it does. */
  readonly crushed: Cell | undefined;
}

/** How many more turns the Leviathan gets before a deadline, or a siege that is outlasted, ends the game. */
function turnsLeft({ turn, goal, siege, deadline }: State): number {
  return (goal === 'survive' ? siege : deadline || Infinity) - turn;
}

/** The Leviathan's turns until the base falls or time is up, if the player does nothing and the dice spawn nothing. */
export function forecastTurns(state: State, most = Infinity): Stage[] {
  const turns = Math.min(most, turnsLeft(state));
  const future = cloneState({ ...state, goal: 'either', deadline: 0 });
  const stages: Stage[] = [];
  while (future.phase === 'playing' && !future.ending && stages.length < turns) {
    const events: Event[] = [];
    const rolls: Cell[] = [];
    apply(future, END_TURN, events);
    for (; isRollDue(future); walkOn(future, events)) rolls.push(gridOf(state).spiral[future.walked - 1]);
    const destroyed = events.filter((event) => event.type === 'destroyed');
    stages.push({
      path: events.flatMap((event) => (event.type === 'walked' ? event.cell : [])),
      rolls,
      losses: destroyed.filter(({ kind }) => isBuilding(kind)).map(({ cell }) => cell),
      crushed: destroyed.findLast(({ by }) => by === 'leviathan')?.cell,
    });
  }
  return stages;
}

function isRollDue(state: State): boolean {
  return state.phase === 'rolling' && !state.ending;
}

export interface CubCourse {
  /** From where it stands to where it explodes. */
  readonly path: readonly Cell[];
  readonly blast: readonly Cell[];
}

/** Where each cub is heading, as the map stands now. */
export function forecastCubs(state: State): CubCourse[] {
  const grid = gridOf(state);
  if (state.ending) return [];
  return grid.cells
    .filter((cell) => state.kind[cell] === CUB)
    .map((start) => {
      const path = [start];
      let cell = start;
      while (!blocksCub(state, cubStep(state, cell))) path.push((cell = cubStep(state, cell)));
      return { path, blast: [cell, ...grid.neighbours[cell]] };
    });
}

/** Past this many dice in one turn, their combinations are too many to try. */
const MOST_DICE_TRIED = 4;
const TELLING_FACES = [...new Set(SPAWN_BY_FACE)].map((kind) => SPAWN_BY_FACE.indexOf(kind) + 1);

function losesWhateverTheDice(state: State, dice: number): boolean {
  if (!isRollDue(state)) return state.ending !== null && !isWon(state);
  const faces = dice < MOST_DICE_TRIED ? TELLING_FACES : TELLING_FACES.slice(0, 1);
  return faces.every((face) => losesWhateverTheDice(tryAction(state, roll(face)).after, dice + 1));
}

/** True if ending the turn now loses the game, whatever the dice show. */
export function isLossCertain(state: State): boolean {
  return (
    state.phase === 'playing' && !state.ending && losesWhateverTheDice(tryAction(state, END_TURN).after, 0)
  );
}
