import type { Random } from '../random.ts';
import type { Seat, Secrets } from '../rules.ts';
import { viewEvent, type GameEvent } from './events.ts';
import { CELL_COUNT } from './range/grid.ts';
import { LayoutGuesser } from './range/guess.ts';
import { blankSecrets } from './range/knowledge.ts';
import { DISTINCT_SIZES, OBJECTS_OF_SIZE } from './range/layout.ts';
import { requestCount, requestDue, setRequest, SIDES } from './range/range.ts';
import { copyState, hiddenOfSize, type State } from './state.ts';

const guesser = new LayoutGuesser();
const hiddenCounts = new Uint8Array(OBJECTS_OF_SIZE.length);

function view(state: State, viewer: Seat): State {
  const { timers, now, grids, numbers } = state.range;
  const range = { timers, now, grids: grids.slice(), numbers: numbers.slice() };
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

export const secrets: Secrets<State, GameEvent> = { view, viewEvent, imagine };
