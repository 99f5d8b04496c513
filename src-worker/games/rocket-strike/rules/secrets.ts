import { ActionList, RESIGN, type Action, type Seat, type Secrets } from '#worker/core/game.ts';
import type { Random } from '#worker/core/random.ts';
import { sideAction, verbOf } from './actions.ts';
import { apply } from './play.ts';
import { listActions } from './choices.ts';
import { viewEvent, type GameEvent } from './events.ts';
import { CELL_COUNT } from './range/grid.ts';
import { LayoutGuesser } from './range/guess.ts';
import { blankSecrets } from './range/knowledge.ts';
import { DISTINCT_SIZES, SIZE_SLOTS } from './range/layout.ts';
import { layoutOf, requestCount, requestDue, setRequest, SIDES } from './range/range.ts';
import { copyState, hiddenOfSize, type State } from './state.ts';

const guesser = new LayoutGuesser();
const hiddenCounts = new Uint8Array(SIZE_SLOTS);

function view(state: State, viewer: Seat): State {
  const { rules, timers, now, grids, numbers } = state.range;
  const range = { rules, timers, now, grids: grids.slice(), numbers: numbers.slice() };
  blankSecrets(range, viewer);
  return { ...state, range, slots: state.slots.slice() };
}

function imagine(seen: State, viewer: Seat, random: Random, world: State): void {
  copyState(seen, world);
  const { range } = world;
  for (const side of SIDES) {
    if (side === viewer) continue;
    for (const size of DISTINCT_SIZES) hiddenCounts[size] = hiddenOfSize(world, side, size);
    guesser.complete(range, side, hiddenCounts, random);
    for (let request = 0; request < requestCount(range, side); request++) {
      setRequest(range, side, request, random.below(CELL_COUNT), requestDue(range, side, request));
    }
  }
}

/** Swaps the unseen layouts for imagined ones, and draws the unseen radar and Informer cells afresh. */
function retell(start: State, actions: readonly Action[], viewer: Seat, random: Random): Action[] {
  const world = view(start, viewer);
  for (const action of actions) apply(world, action);
  imagine(view(world, viewer), viewer, random, world);
  const layouts = SIDES.map((side) => [...layoutOf(world.range, side)]);
  const results = new ActionList();

  function redraw(action: Action): Action {
    if (action === RESIGN || start.side === viewer) return action;
    const verb = verbOf(action);
    if (verb === 'hide') return sideAction(verb, layouts[start.side].splice(0, 1)[0].index);
    if (verb === 'ask') return sideAction(verb, random.below(CELL_COUNT));
    if (verb !== 'informer') return action;
    listActions(start, results);
    return results.at(random.below(results.length));
  }

  return actions.map((action) => {
    const retold = redraw(action);
    apply(start, retold);
    return retold;
  });
}

export const secrets: Secrets<State, GameEvent> = { view, viewEvent, imagine, retell };
