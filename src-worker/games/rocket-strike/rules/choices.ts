import { ActionList, type Action } from '#worker/core/game.ts';
import { argumentOf, DEEDS, END, sideAction, siteShot, squadAction, verbOf } from './actions.ts';
import { listResults, RESULTS } from './draws.ts';
import { whyNotHide, whyNotOrder, whyNotShoot, whyNotUseRadar } from './legality.ts';
import type { Weapon } from './range/events.ts';
import { CELL_COUNT } from './range/grid.ts';
import { PLACEMENTS } from './range/layout.ts';
import { SITES } from './range/range.ts';
import { WEAPONS } from './range/shots.ts';
import { refuse, type Why } from './refusals.ts';
import { placeOf, type State } from './state.ts';
import { EXITS } from './terrain.ts';

const DEED_LISTS = DEEDS.map((deeds) => Object.values(deeds));

export function listActions(state: State, out: ActionList): void {
  out.clear();
  if (state.phase === 'orders') listOrders(state, out);
  else if (state.phase === 'hiding') {
    for (const placement of PLACEMENTS) {
      if (!whyNotHide(state, placement)) out.push(sideAction('hide', placement.index));
    }
  } else if (state.phase !== 'over') listResults(state, state.phase, out);
}

function listOrders(state: State, out: ActionList): void {
  for (const squad of state.squads[state.side]) {
    for (const to of EXITS[state.side][placeOf(state, squad)])
      offer(state, squadAction('walk', squad, to), out);
    for (const deed of DEED_LISTS[squad]) offer(state, deed, out);
  }
  for (const weapon of WEAPONS) {
    if (whyNotShoot(state, weapon)) continue;
    listCells(weapon, out);
    for (const site of SITES) offer(state, siteShot(weapon, site), out);
  }
  if (!whyNotUseRadar(state)) listCells('ask', out);
  out.push(END);
}

function offer(state: State, action: Action, out: ActionList): void {
  if (!whyNotOrder(state, action)) out.push(action);
}

function listCells(verb: Weapon | 'ask', out: ActionList): void {
  const first = sideAction(verb);
  for (let cell = 0; cell < CELL_COUNT; cell++) out.push(first + cell);
}

export function refusal(state: State, action: Action): Why | null {
  const { phase } = state;
  if (phase === 'orders' || phase === 'over') return whyNotOrder(state, action);
  if (phase === 'hiding') {
    return verbOf(action) === 'hide'
      ? whyNotHide(state, PLACEMENTS[argumentOf(action)])
      : { kind: 'hide-first', objects: state.rules.objects };
  }
  const expected = verbOf(RESULTS[phase][0]);
  if (verbOf(action) !== expected) return { kind: 'draw-due', expected };
  const results = new ActionList();
  listResults(state, phase, results);
  return results.toArray().includes(action) ? null : refuse['impossible-draw'];
}
