import {
  END_HALF,
  ENTER,
  enter,
  kindOf,
  move,
  place,
  shoot,
  strike,
  withdraw,
} from '../../rules/battlefield/actions.ts';
import { MOST_ON_FIELD, MOST_SQUADS } from '../../rules/battlefield/army.ts';
import {
  backwardOf,
  CELLS,
  COLUMNS,
  distance,
  enemyOf,
  entriesOf,
  NEIGHBOURS,
  SIDES,
  ZONES,
  type Cell,
} from '../../rules/battlefield/field.ts';
import { apply } from '../../rules/battlefield/play.ts';
import {
  actorOf,
  allowsAmbush,
  countInReserve,
  countOnField,
  firstSquadOf,
  hasAttacked,
  isOnField,
  isPlacing,
  NO_SQUAD,
  placeOf,
  RESERVE,
  rosterEndOf,
  rosterNumberOf,
  squadAt,
  stepsOf,
  troopOf,
  volleysOf,
  type Squad,
  type State,
} from '../../rules/battlefield/state.ts';
import type { Random } from '../../rules/random.ts';
import { NOBODY, type Action, type Seat } from '../../rules/rules.ts';

/** A lot that stands for no legal action now. */
const BLANK: Action = -1;
/** The same, and none of its bundle will in this half. */
const SPENT: Action = -2;

const LOTS_A_BUNDLE = 4;
const BACK = 0;
const FORWARD = 1;
const OFF_FIELD: Cell = -1;

/** By side, cell and lot: where a step back, forward, up or down leads. */
const STEPS = Int8Array.from(
  SIDES.flatMap((side) =>
    CELLS.flatMap((cell) =>
      [backwardOf(side), -backwardOf(side), -COLUMNS, COLUMNS].map((shift) =>
        NEIGHBOURS[cell].includes(cell + shift) ? cell + shift : OFF_FIELD,
      ),
    ),
  ),
);

/** What a bundle of a squad's four steps has in place of a first target. */
const MARCHING = -1;

/**
 * Draws evenly among the actions that `listActions` would list, without listing them. Each action has one lot
 * in an urn, and a blank is drawn again. Lots come in bundles: a squad's steps, or its volleys at four enemies.
 */
export class Urn {
  readonly #squads = new Int8Array(MOST_SQUADS * MOST_SQUADS);
  readonly #firstTargets = new Int8Array(this.#squads.length);
  #bundles = 0;

  /** Takes up `state`, which from then on may change only through `play`. */
  fill(state: State): void {
    const side = actorOf(state);
    const enemy = enemyOf(side);
    this.#bundles = 0;
    if (side === NOBODY || isPlacing(state)) return;
    for (let squad = firstSquadOf(side), end = rosterEndOf(state, side); squad < end; squad++) {
      if (!isOnField(state, squad)) continue;
      this.#add(squad, MARCHING);
      if (volleysOf(state, squad) === 0) continue;
      for (let target = firstSquadOf(enemy); target < rosterEndOf(state, enemy); target += LOTS_A_BUNDLE)
        this.#add(squad, target);
    }
  }

  draw(state: State, random: Random): Action {
    const side = actorOf(state);
    const arrivals = arrivalLots(state, side);
    for (;;) {
      const bundled = this.#bundles * LOTS_A_BUNDLE;
      const lot = random.below(bundled + arrivals + 1);
      if (lot >= bundled) {
        const action = lot === bundled ? ending(state, side) : arrival(state, side, lot - bundled - 1);
        if (action !== BLANK) return action;
        continue;
      }
      const bundle = (lot / LOTS_A_BUNDLE) | 0;
      const squad = this.#squads[bundle];
      const firstTarget = this.#firstTargets[bundle];
      const action =
        firstTarget === MARCHING
          ? march(state, side, squad, lot % LOTS_A_BUNDLE)
          : volley(state, side, squad, firstTarget + (lot % LOTS_A_BUNDLE));
      if (action >= 0) return action;
      if (action === SPENT) this.#remove(bundle);
    }
  }

  play(state: State, action: Action): void {
    apply(state, action);
    if (action === END_HALF || kindOf(action) === ENTER) this.fill(state);
  }

  #add(squad: Squad, firstTarget: Squad): void {
    this.#squads[this.#bundles] = squad;
    this.#firstTargets[this.#bundles++] = firstTarget;
  }

  #remove(bundle: number): void {
    this.#squads[bundle] = this.#squads[--this.#bundles];
    this.#firstTargets[bundle] = this.#firstTargets[this.#bundles];
  }
}

function arrivalCells(state: State, side: Seat): readonly Cell[] {
  return isPlacing(state) ? ZONES[side] : entriesOf(side, allowsAmbush(state));
}

function arrivalLots(state: State, side: Seat): number {
  const waiting = countInReserve(state, side);
  if (waiting === 0 || countOnField(state, side) === MOST_ON_FIELD) return 0;
  return waiting * arrivalCells(state, side).length;
}

function arrival(state: State, side: Seat, lot: number): Action {
  const cells = arrivalCells(state, side);
  const cell = cells[lot % cells.length];
  if (squadAt(state, side, cell) !== NO_SQUAD) return BLANK;
  let squad = firstSquadOf(side);
  for (let ahead = (lot / cells.length) | 0; placeOf(state, squad) !== RESERVE || ahead-- > 0;) squad++;
  return (isPlacing(state) ? place : enter)(rosterNumberOf(squad), cell);
}

function ending(state: State, side: Seat): Action {
  return isPlacing(state) && countOnField(state, side) === 0 ? BLANK : END_HALF;
}

/** An engaged squad has no step forward, so that lot is its strike. The step back off the field withdraws. */
function march(state: State, side: Seat, squad: Squad, lot: number): Action {
  const from = placeOf(state, squad);
  if (from < 0) return SPENT;
  if (squadAt(state, enemyOf(side), from) !== NO_SQUAD && lot !== BACK) {
    return lot === FORWARD && !hasAttacked(state, squad) && troopOf(state, squad).melee > 0
      ? strike(from)
      : BLANK;
  }
  if (stepsOf(state, squad) === 0) return squadAt(state, enemyOf(side), from) === NO_SQUAD ? SPENT : BLANK;
  const to = STEPS[(side * CELLS.length + from) * LOTS_A_BUNDLE + lot];
  if (to === OFF_FIELD) return lot === BACK ? withdraw(from) : BLANK;
  return squadAt(state, side, to) === NO_SQUAD ? move(from, to) : BLANK;
}

function volley(state: State, side: Seat, squad: Squad, target: Squad): Action {
  const from = placeOf(state, squad);
  if (from < 0 || hasAttacked(state, squad)) return SPENT;
  if (target >= rosterEndOf(state, enemyOf(side)) || !isOnField(state, target)) return BLANK;
  const to = placeOf(state, target);
  const isOpen =
    distance(from, to) <= troopOf(state, squad).range &&
    squadAt(state, side, to) === NO_SQUAD &&
    squadAt(state, enemyOf(side), from) === NO_SQUAD;
  return isOpen ? shoot(from, to) : BLANK;
}

const urn = new Urn();

export function playBattleRandomly(state: State, random: Random): void {
  for (urn.fill(state); actorOf(state) !== NOBODY;) urn.play(state, urn.draw(state, random));
}
