import type { Action, ActionList } from '#worker/core/game.ts';
import { kindDrawn, placeDrawn, sideAction, taskArgument, type Verb } from './actions.ts';
import { DUEL_DIE, fightDuel } from './duels.ts';
import type { GameEvent } from './events.ts';
import { ALL_CELLS } from './range/grid.ts';
import { addMark, enemyOf, isOccupied, isStruck, SCOUTED, SIDES } from './range/range.ts';
import { hullOf, IN_CRATE, setHull, TASK_KINDS, type Draw, type State } from './state.ts';
import { announceTask } from './tasks.ts';
import { COUNTRYSIDE, WOODS } from './terrain.ts';
import { beginEvents, fightOn, hourlyEvent, startMatch } from './turns.ts';

const SIX_SIDED = 6;

const results = (verb: Verb, values: readonly number[]): Action[] =>
  values.map((value) => sideAction(verb, value));
const die = (faces: number): Action[] =>
  Array.from({ length: faces }, (_, face) => sideAction('roll', face + 1));

/** Each draw's equally likely results. Of the Informer's, only the unhit, occupied cells can come up. */
export const RESULTS: Readonly<Record<Draw, readonly Action[]>> = {
  starter: results('lot', SIDES),
  lot: results('lot', SIDES),
  gas: die(SIX_SIDED),
  search: die(SIX_SIDED),
  duel: die(DUEL_DIE),
  fall: results('fall', WOODS),
  gunsmith: results('gunsmith', COUNTRYSIDE),
  task: results(
    'task',
    TASK_KINDS.flatMap((kind) => COUNTRYSIDE.map((place) => taskArgument(kind, place))),
  ),
  informer: results('informer', ALL_CELLS),
};

export function listResults(state: State, draw: Draw, out: ActionList): void {
  const { range } = state;
  const owner = enemyOf(state.side);
  for (let index = 0; index < RESULTS[draw].length; index++) {
    if (draw === 'informer' && (!isOccupied(range, owner, index) || isStruck(range, owner, index))) continue;
    out.push(RESULTS[draw][index]);
  }
}

export function settleDraw(state: State, draw: Draw, result: number, events?: GameEvent[]): void {
  const { side, range, rules } = state;
  state.phase = 'orders';
  switch (draw) {
    case 'starter':
      return startMatch(state, result, events);
    case 'lot':
      state.eventSide = result;
      return beginEvents(state);
    case 'gas':
      if (result <= rules.gasUpTo) {
        state.gasUntil = range.now + rules.gasMinutes;
        events?.push({ kind: 'gas' });
      }
      state.phase = hourlyEvent(state);
      return;
    case 'gunsmith':
      state.gunsmithPlace = result;
      state.gunsmithUntil = range.now + rules.gunsmithMinutes;
      events?.push({ kind: 'gunsmith', place: result, until: state.gunsmithUntil });
      return;
    case 'task':
      return announceTask(state, kindDrawn(result), placeDrawn(result), events);
    case 'fall':
      setHull(state, side, result);
      events?.push({ kind: 'fell', side, place: result });
      return;
    case 'search': {
      const found = result >= rules.findsHullFrom;
      events?.push({ kind: 'searched', side, place: hullOf(state, side), roll: result, found });
      if (found) setHull(state, side, IN_CRATE);
      return;
    }
    case 'informer':
      addMark(range, enemyOf(side), result, SCOUTED);
      events?.push({ kind: 'informed', side, cell: result });
      return;
    case 'duel':
      fightDuel(state, result, events);
      return fightOn(state, events);
  }
}
