import { targetsFrom, threatsOf, unitDamage } from '#worker/games/steam-diesel/rules/fire.ts';
import { distance, hexName, neighboursOf, parseHex, type Hex } from '#worker/games/steam-diesel/rules/hex.ts';
import { steamDiesel } from '#worker/games/steam-diesel/rules/index.ts';
import { EAST, isContaminated, SEAT_WORDS, siteAt, WEST } from '#worker/games/steam-diesel/rules/map.ts';
import { describePiece, isFree, unitAt } from '#worker/games/steam-diesel/rules/pieces.ts';
import { STANDARD_RULES } from '#worker/games/steam-diesel/rules/ruleset.ts';
import {
  firstUnit,
  hexOf,
  NO_UNIT,
  typeOf,
  type State,
  type Unit,
} from '#worker/games/steam-diesel/rules/state.ts';
import { carryOut, endingActions } from '#worker/games/steam-diesel/standing-orders/errand.ts';
import { readNote, writeNote } from '#worker/games/steam-diesel/standing-orders/note.ts';
import { withOrders } from '#worker/games/steam-diesel/standing-orders/order.ts';
import type { Json } from '#worker/protocol/bridge.ts';
import { readTutorial, type Clicks, type Input } from '#renderer/tutorial/tutorial.ts';
import script from '#resources/tutorials/steam-diesel.json' with { type: 'json' };
import { intentAt } from './aim.ts';

const hexNamed = (state: State, name: string): Hex => parseHex(state.map.grid, name.replace('hex-', ''));
/** West's units are numbered from 1, in the order of their deployment. */
const unitNumbered = (state: State, number: string): Unit => firstUnit(state, WEST) + Number(number) - 1;
const standOf = (state: State, number: string): Hex => hexOf(state, unitNumbered(state, number));

function inputOf(clicks: Clicks, state: State, note: Json): Input | null {
  const orders = readNote(state, state.actor, note);
  const [first] = clicks;
  if (first === 'end-turn' || first === 'advance') {
    if (first === 'advance' && orders.length === 0) return null;
    const turn = carryOut(state, orders);
    return { actions: endingActions(turn), note: writeNote(state, turn.orders) };
  }
  const from = hexNamed(state, first);
  const unit = unitAt(state, from);
  if (unit === NO_UNIT) return null;
  const tool = clicks.includes('command-ferry') ? 'ferry' : null;
  const hand = { state, orders, units: [unit], from, tool, waypoints: [] } as const;
  const intent = intentAt(hand, hexNamed(state, clicks[clicks.length - 1]));
  if (!intent || intent.isRefused) return null;
  const given = intent.proposal?.outlooks.map(({ order }) => order);
  if (!given) return { actions: intent.actions };
  const begun = carryOut(state, withOrders(orders, given), given);
  return { actions: begun.actions, note: writeNote(state, begun.orders) };
}

function pieceOn(state: State, name: string): string {
  const hex = hexNamed(state, name);
  if (isFree(state, hex)) return 'nothing';
  const { seat, id, health } = describePiece(state, hex);
  return `${SEAT_WORDS[seat]} ${id} ${health}`;
}

function siteOn(state: State, name: string): string {
  const site = siteAt(state.map, hexNamed(state, name));
  return `${SEAT_WORDS[state.siteOwners[site]] ?? 'neutral'} ${state.map.sites[site].resource}`;
}

export const tutorial = readTutorial<State>(steamDiesel.id, script, {
  inputOf,
  ordersIn: (state, note) =>
    readNote(state, WEST, note).map(({ kind, goal }) => `${kind} ${hexName(state.map.grid, goal)}`),
  facts: {
    piece: pieceOn,
    site: siteOn,
    hex: (state, unit) => hexName(state.map.grid, standOf(state, unit)),
    distance: (state, unit, hex) => distance(state.map.grid, standOf(state, unit), hexNamed(state, hex)),
    'at-edge': (state, unit) =>
      neighboursOf(state.map.grid, standOf(state, unit)).some((hex) => isContaminated(state.map, hex)),
    'in-range': (state, unit, target) =>
      targetsFrom(state, standOf(state, unit)).some(({ hex }) => hex === hexNamed(state, target)),
    threat: (state, unit) => threatsOf(state, EAST)[standOf(state, unit)],
    'headquarters-damage': (state, unit) =>
      unitDamage(typeOf(state, unitNumbered(state, unit)), false, 'headquarters'),
    yield: () => STANDARD_RULES.yields.fuel,
  },
});
