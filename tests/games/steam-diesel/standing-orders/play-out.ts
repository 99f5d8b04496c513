import type { Action } from '#worker/core/game.ts';
import { whyIllegal } from '#worker/core/notation.ts';
import { newOpening } from '#worker/core/opening.ts';
import { END, lotsAction } from '#worker/games/steam-diesel/rules/actions.ts';
import { presetArmy, type PresetId } from '#worker/games/steam-diesel/rules/armies.ts';
import { steamDiesel } from '#worker/games/steam-diesel/rules/index.ts';
import { WEST } from '#worker/games/steam-diesel/rules/map.ts';
import { autoPlace, type Formation } from '#worker/games/steam-diesel/rules/placement.ts';
import { cloneState, hexOf, stockOf, type State } from '#worker/games/steam-diesel/rules/state.ts';
import { RESOURCES } from '#worker/games/steam-diesel/rules/units.ts';
import { carryOut, endingActions } from '#worker/games/steam-diesel/standing-orders/errand.ts';
import { readNote, writeNote } from '#worker/games/steam-diesel/standing-orders/note.ts';
import { orderOf, travellerOf, type Order } from '#worker/games/steam-diesel/standing-orders/order.ts';
import type { Work } from '#worker/games/steam-diesel/standing-orders/quote.ts';

export function finish<Result>(work: Work<Result>) {
  let step = work.next();
  while (!step.done) step = work.next();
  return step.value;
}

/** West's first turn on a generated map, with both armies placed by Auto. */
export function deployed(
  headers: Record<string, string>,
  preset: PresetId = 'balanced',
  formation?: Formation,
) {
  const { setup } = newOpening(steamDiesel, headers, 1);
  const state = steamDiesel.createState(setup);
  steamDiesel.apply(state, lotsAction(WEST));
  while (state.phase === 'deployment') {
    const actions = [...autoPlace(state, presetArmy(preset, setup), formation), END];
    for (const action of actions) steamDiesel.apply(state, action);
  }
  return state;
}

/**
 * Does what a player does who gives orders and then only ends turns, against an enemy who passes. Each action goes
 * through the rules' check and the orders through their saved note. The price is read from the stock.
 */
export function playOut(start: State, standing: readonly Order[], given: readonly Order[], mostTurns = 500) {
  const state = cloneState(start);
  const seat = state.actor;
  const spent = { fuel: 0, water: 0 };
  /** The turn in which each of `standing` was over, and where its traveller then stood. */
  const ends: { turn: number; hex: number }[] = [];
  let orders = standing;
  let turn = 1;
  const perform = (actions: readonly Action[], left: readonly Order[]) => {
    const note: unknown = JSON.parse(JSON.stringify(writeNote(state, left)));
    for (const action of actions) {
      if (whyIllegal(steamDiesel, state, action)) throw new Error(steamDiesel.formatAction(state, action));
      const before = RESOURCES.map((resource) => stockOf(state, seat, resource));
      steamDiesel.apply(state, action);
      RESOURCES.forEach((resource, at) => (spent[resource] += before[at] - stockOf(state, seat, resource)));
    }
    orders = readNote(state, seat, note);
    standing.map(travellerOf).forEach((unit, index) => {
      if (!orderOf(orders, unit)) ends[index] ??= { turn, hex: hexOf(state, unit) };
    });
  };
  const first = carryOut(state, orders, given);
  perform(first.actions, first.orders);
  for (
    ;
    orders.some(({ kind }) => kind !== 'hold') && state.phase === 'battle' && turn <= mostTurns;
    turn++
  ) {
    const progress = carryOut(state, orders);
    perform(endingActions(progress), progress.orders);
    if (state.phase === 'battle') steamDiesel.apply(state, END);
  }
  return { state, orders, spent, ends };
}
