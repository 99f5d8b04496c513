import { RESIGN, type Action } from '#worker/core/game.ts';
import { argumentOf } from './actions.ts';
import { settleDraw } from './draws.ts';
import type { GameEvent } from './events.ts';
import { hide, obey } from './orders.ts';
import { PLACEMENTS } from './range/layout.ts';
import type { State } from './state.ts';

export function apply(state: State, action: Action, events?: GameEvent[]): void {
  if (action === RESIGN) {
    state.resigned = state.side;
    state.phase = 'over';
    events?.push({ kind: 'resigned', side: state.side });
  } else if (state.phase === 'orders') obey(state, action, events);
  else if (state.phase === 'hiding') hide(state, PLACEMENTS[argumentOf(action)], events);
  else if (state.phase !== 'over') settleDraw(state, state.phase, argumentOf(action), events);
}
