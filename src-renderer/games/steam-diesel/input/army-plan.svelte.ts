import * as v from 'valibot';
import type { Action } from '#worker/core/game.ts';
import type { Message } from '#worker/core/phrase.ts';
import { deployAction, END, headquartersAction } from '#worker/games/steam-diesel/rules/actions.ts';
import { PRESET_IDS, presetArmy, type PresetId } from '#worker/games/steam-diesel/rules/armies.ts';
import {
  deploymentHexes,
  infantryLeft,
  pointsLeft,
  recruitsOf,
} from '#worker/games/steam-diesel/rules/deployment.ts';
import { NO_HEX, type Hex } from '#worker/games/steam-diesel/rules/hex.ts';
import { headquartersHexes } from '#worker/games/steam-diesel/rules/map.ts';
import { autoPlace } from '#worker/games/steam-diesel/rules/placement.ts';
import { rulesOf, type Rules } from '#worker/games/steam-diesel/rules/ruleset.ts';
import { headquartersOf, typeOf } from '#worker/games/steam-diesel/rules/state.ts';
import { isVehicle, UNIT_IDS, type UnitType } from '#worker/games/steam-diesel/rules/units.ts';
import { mapWords } from '../words/map.ts';
import { panelWords } from '../words/panel.ts';
import { attempt, refused, type Intent } from './intent.ts';
import type { OrderBook } from './order-book.svelte.ts';

/** Fewer unspent points than this buy too little to be worth a question. */
const POINTS_WORTH_A_WARNING = 10;

const EXTRA = 'army';
/** A preset, or a list of units. */
const choiceSchema = v.union([v.picklist(PRESET_IDS), v.array(v.picklist(UNIT_IDS))]);

/** The army that one side means to buy, and how much of it is on the map. A unit is paid for as it is placed. */
export class ArmyPlan {
  readonly #orderBook: OrderBook;
  #picked: UnitType | null = $state.raw(null);

  /** Kept with the game, so that it is there after a restart. */
  readonly #choice = $derived.by(() => {
    const stored = this.#orderBook.session.ownExtra(EXTRA);
    return v.is(choiceSchema, stored) ? stored : 'balanced';
  });
  readonly #wanted: readonly UnitType[] = $derived.by(() => {
    const choice = this.#choice;
    return typeof choice === 'string'
      ? presetArmy(choice, this.#orderBook.session.setup)
      : choice.map((id) => this.#units[id]);
  });
  readonly placed = $derived.by(() => {
    const { calm, seat } = this.#orderBook;
    return recruitsOf(calm, seat).map((unit) => this.#units[typeOf(calm, unit).id]);
  });
  /** What is still to be placed, and the room that will be left after that. */
  readonly plan = $derived.by(() => {
    const { calm, seat } = this.#orderBook;
    const placed = [...this.placed];
    const plan = {
      waiting: [] as UnitType[],
      points: pointsLeft(calm, seat),
      infantry: infantryLeft(calm, seat),
    };
    for (const type of this.#wanted) {
      if (placed.includes(type)) placed.splice(placed.indexOf(type), 1);
      else if (fits(type, plan)) {
        plan.waiting.push(type);
        plan.points -= type.points;
        plan.infantry -= Number(!isVehicle(type));
      }
    }
    return plan;
  });
  /** What the next click places. */
  readonly next: UnitType | 'headquarters' | undefined = $derived.by(() => {
    const { calm, seat } = this.#orderBook;
    if (headquartersOf(calm, seat) === NO_HEX) return 'headquarters';
    const { waiting } = this.plan;
    return waiting.find((type) => type === this.#picked) ?? waiting.find(isVehicle) ?? waiting[0];
  });
  readonly hexes: readonly Hex[] = $derived.by(() => {
    const { calm, seat } = this.#orderBook;
    if (this.next === 'headquarters') return headquartersHexes(calm.map, seat);
    return this.next ? deploymentHexes(calm, seat, this.next) : [];
  });

  constructor(orderBook: OrderBook) {
    this.#orderBook = orderBook;
  }

  /** Null for an army of the player's own making. */
  get preset(): PresetId | null {
    return typeof this.#choice === 'string' ? this.#choice : null;
  }

  choosePreset(preset: PresetId): void {
    this.#orderBook.session.setOwnExtra(EXTRA, preset);
  }

  pick(type: UnitType): void {
    if (!this.plan.waiting.includes(type) && this.mayAdd(type)) this.add(type);
    this.#picked = type;
  }

  mayAdd(type: UnitType): boolean {
    return fits(type, this.plan);
  }

  add(type: UnitType): void {
    this.#want([...this.plan.waiting, type]);
  }

  remove(type: UnitType): void {
    const { waiting } = this.plan;
    this.#want(waiting.filter((_, index) => index !== waiting.indexOf(type)));
  }

  intentAt(hex: Hex): Intent {
    const { next } = this;
    if (!next) return refused({ phrase: mapWords.allPlaced });
    return attempt(this.#orderBook.calm, [
      next === 'headquarters' ? headquartersAction(hex) : deployAction(next, hex),
    ]);
  }

  placeRest(): void {
    if (this.#orderBook.session.canAct) void this.#orderBook.act(this.#rest, []);
  }

  warning(): Message | null {
    const { points } = this.plan;
    return points >= POINTS_WORTH_A_WARNING ? { phrase: panelWords.unspent, values: { points } } : null;
  }

  /** Places whatever is still waiting, so that one press starts a first game. */
  finish(): void {
    void this.#orderBook.act([...this.#rest, END], []);
  }

  /** The one copy of each type that this class hands out, so that they compare by identity. */
  get #units(): Rules['units'] {
    return rulesOf(this.#orderBook.session.setup.ruleset).units;
  }

  get #rest(): Action[] {
    return autoPlace(this.#orderBook.calm, this.plan.waiting);
  }

  #want(waiting: readonly UnitType[]): void {
    this.#orderBook.session.setOwnExtra(
      EXTRA,
      [...this.placed, ...waiting].map(({ id }) => id),
    );
  }
}

function fits(type: UnitType, room: { points: number; infantry: number }): boolean {
  return type.points <= room.points && (isVehicle(type) || room.infantry > 0);
}
