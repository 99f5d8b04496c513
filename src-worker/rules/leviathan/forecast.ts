import type { Action } from '../rules.ts';
import { END_TURN, roll } from './actions.ts';
import type { Event } from './events.ts';
import { isWon } from './goals.ts';
import { gridOf, NO_CELL, type Cell } from './grid.ts';
import { walkOn } from './monster.ts';
import { apply } from './play.ts';
import { cloneState, type State } from './state.ts';
import { CUB, ENEMY_AMPLIFIER, HIVE, isBuilding, SPAWN_BY_FACE } from './things.ts';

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

/** Plays the Leviathan's turns until the base falls or time is up, with an idle player and dice that spawn nothing. */
function* comingTurns(state: State, most = Infinity): Generator<{ events: Event[]; rolls: Cell[] }> {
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
export function forecastTurns(state: State, most = Infinity): Stage[] {
  return Array.from(comingTurns(state, most), ({ events, rolls }) => {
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
  for (const { events } of comingTurns(state)) {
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

/** Past this many dice in one turn, their combinations are too many to try, and the commonest result stands for all. */
const MOST_DICE_TRIED = 6;
/** Spawn other than amplifiers and cubs sleeps through the turn of its roll, so one kind stands for the four. */
const ALIKE = SPAWN_BY_FACE.map((kind) => (kind === CUB || kind === ENEMY_AMPLIFIER ? kind : HIVE));
const TELLING_ROLLS = [HIVE, ENEMY_AMPLIFIER, CUB].map((kind) => ({
  action: roll(ALIKE.indexOf(kind) + 1),
  faces: ALIKE.filter((other) => other === kind).length,
}));

/** The chance that the game is lost in the Leviathan's turn, which is under way in `state` or has just ended. */
export function chanceOfLoss(state: State, dice = 0): number {
  if (!isRollDue(state)) return Number(state.ending !== null && !isWon(state));
  const rolls = dice < MOST_DICE_TRIED ? TELLING_ROLLS : [{ ...TELLING_ROLLS[0], faces: ALIKE.length }];
  let losing = 0;
  for (const { action, faces } of rolls) {
    const after = cloneState(state);
    apply(after, action);
    losing += faces * chanceOfLoss(after, dice + 1);
  }
  return losing / ALIKE.length;
}

/** The chance that ending the turn now loses the game before the next. */
export function riskOfEnding(state: State): number {
  return state.phase === 'playing' && !state.ending ? chanceOfLoss(tryAction(state, END_TURN).after) : 0;
}
