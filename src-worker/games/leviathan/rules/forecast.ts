import type { Action } from '#worker/core/game.ts';
import { END_TURN, roll } from './actions.ts';
import type { Event } from './events.ts';
import { isWon } from './goals.ts';
import { gridOf, NO_CELL, type Cell } from './grid.ts';
import { CUB, ENEMY_AMPLIFIER, isBuilding, type Kind } from './kinds.ts';
import { walkOn } from './monster.ts';
import { apply } from './play.ts';
import { DIE_FACES } from './ruleset.ts';
import { cloneState, type State } from './state.ts';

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
export interface ComingTurn {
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

/** Plays the Leviathan's turns until the base falls or time is up, with an idle player and dice that spawn nothing. */
function* playComingTurns(state: State, most = Infinity): Generator<{ events: Event[]; rolls: Cell[] }> {
  const future = cloneState({ ...state, goal: 'either', deadline: 0 });
  for (let left = Math.min(most, turnsLeft(state)); left > 0; left--) {
    if (future.phase !== 'playing' || future.ending) return;
    const events: Event[] = [];
    const rolls: Cell[] = [];
    apply(future, END_TURN, events);
    for (; isRollDue(future); walkOn(future, events)) rolls.push(gridOf(state).spiral[future.walked - 1]);
    yield { events, rolls };
  }
}

/** The first `most` of the Leviathan's coming turns. */
export function forecastTurns(state: State, most = Infinity): ComingTurn[] {
  return Array.from(playComingTurns(state, most), ({ events, rolls }) => {
    const destroyed = events.filter((event) => event.type === 'destroyed');
    return {
      path: events.flatMap((event) => (event.type === 'walked' ? event.cell : [])),
      rolls,
      losses: destroyed.filter(({ kind }) => isBuilding(kind)).map(({ cell }) => cell),
      crushed: destroyed.findLast(({ by }) => by === 'leviathan')?.cell,
    };
  });
}

function isRollDue(state: State): boolean {
  return state.phase === 'rolling' && !state.ending;
}

export interface CubCourse {
  /** From where it stands to where it dies, or to where the game's end finds it. */
  path: Cell[];
  /** Empty unless it explodes. */
  blast: Cell[];
  /** True if guards shoot it. */
  isShot: boolean;
}

/** What becomes of each cub in the Leviathan's coming turns. */
export function forecastCubs(state: State): CubCourse[] {
  const grid = gridOf(state);
  const cells = state.ending ? [] : grid.cells.filter((cell) => state.kind[cell] === CUB);
  const courses = cells.map((cell): CubCourse => ({ path: [cell], blast: [], isShot: false }));
  const living = new Map(courses.map((course) => [course.path[0], course]));
  for (const { events } of playComingTurns(state)) {
    for (const event of events) {
      const cell = event.type === 'crawled' ? event.from : 'cell' in event ? event.cell : NO_CELL;
      const course = living.get(cell);
      if (!course) continue;
      if (event.type === 'cub-shot') course.isShot = true;
      if (event.type === 'exploded') course.blast = [cell, ...grid.neighbours[cell]];
      if (event.type === 'crawled' || event.type === 'destroyed') living.delete(cell);
      if (event.type !== 'crawled') continue;
      course.path.push(event.to);
      living.set(event.to, course);
    }
    if (living.size === 0) break;
  }
  return courses;
}

/** Past this many dice in one turn, their combinations are too many to try, and one face stands for all. */
const MOST_DICE_TRIED = 6;

/** A roll for each face. Spawn other than amplifiers and cubs sleeps through the turn of its roll, so one face stands for it all. */
export function distinctFaces({ rules: { spawnByFace } }: State): Action[] {
  const sleeps = (kind: Kind): boolean => kind !== CUB && kind !== ENEMY_AMPLIFIER;
  return spawnByFace.map((kind) =>
    roll(1 + (sleeps(kind) ? spawnByFace.findIndex(sleeps) : spawnByFace.indexOf(kind))),
  );
}

/** While a die is due: whether the rest of the walk, or a cub that is born on it, could get at the base. */
export function isBaseInReach(state: State): boolean {
  const grid = gridOf(state);
  const walk = grid.spiral.slice(state.walked - 1, state.walked + state.stepsLeft);
  return walk.some((cell) => grid.distance(cell, state.base) <= state.rules.cubSpeed);
}

function chanceOfLoss(state: State, dice = 0): number {
  if (!isRollDue(state)) return Number(state.ending !== null && !isWon(state));
  if (!isBaseInReach(state)) return 0;
  const faces = distinctFaces(state).slice(0, dice < MOST_DICE_TRIED ? DIE_FACES : 1);
  let losing = 0;
  for (const face of new Set(faces)) {
    const alike = faces.filter((other) => other === face).length;
    losing += alike * chanceOfLoss(tryAction(state, face).after, dice + 1);
  }
  return losing / faces.length;
}

/** The chance that ending the turn now loses the game before the next. */
export function riskOfEnding(state: State): number {
  return state.phase === 'playing' && !state.ending ? chanceOfLoss(tryAction(state, END_TURN).after) : 0;
}
