import * as v from 'valibot';
import type { Difficulty, Mission } from '#worker/campaign/missions.ts';
import { rulesetIn } from '#worker/core/ruleset.ts';
import { mostMenOf, type Army, type TroopCount } from '../rules/army.ts';
import { RULE_TABLES, troopNamed, troopsOf, type BattleRuleset } from '../rules/ruleset.ts';
import { TROOP_IDS, type TroopId } from '../rules/troops.ts';
import {
  countSchema,
  fallenSchema,
  storedSquadSchema,
  typeSchema,
  withNames,
  withNewSquad,
  withoutSquads,
} from './roll.ts';

export const FIRST_SILVER: Readonly<Record<Difficulty, number>> = { easy: 90, normal: 50, hard: 30 };
/** For a campaign whose first mission gives the player no army. */
export const FIRST_SQUADS: Army = [
  { type: 'spearmen', men: 16 },
  { type: 'clubmen', men: 20 },
  { type: 'archers', men: 10 },
];
const FIRST_CARTS = 2;
export const CART_PRICE = 25;
const MOST_CARTS = 10;
/** What a recruit costs when a spare weapon of his type is at hand. */
export const ARMED_RECRUIT_PRICE = 1;
/** The part of his cost that a prisoner fetches. */
const RANSOM_SHARE = 0.5;

const stockSchema = v.record(typeSchema, countSchema);

export const warbandSchema = v.object({
  squads: v.pipe(v.array(storedSquadSchema), v.transform(withNames)),
  fallen: v.optional(v.array(fallenSchema), []),
  unlisted: v.optional(countSchema, 0),
  silver: countSchema,
  carts: countSchema,
  /** The spare weapons on the carts. */
  weapons: stockSchema,
  /** Weapons that lie on the last battlefield while the carts are being loaded there, and null after that. */
  spoils: v.nullable(stockSchema),
  prisoners: stockSchema,
  /** The rules version that the campaign began under, and keeps. Campaigns of version 1 lack it. */
  rules: v.optional(v.pipe(countSchema, v.minValue(1))),
});

/** What the player keeps from battle to battle. Every function here returns a new one. */
export type Warband = v.InferOutput<typeof warbandSchema>;
/** Men or weapons, by type. */
export type Stock = Warband['weapons'];

export function dearestFirst(ruleset: BattleRuleset): TroopId[] {
  return troopsOf(ruleset)
    .toSorted((first, second) => second.cost - first.cost)
    .map(({ id }) => id);
}

export const countOf = (stock: Stock, type: TroopId): number => stock[type] ?? 0;
export const totalOf = (stock: Stock): number =>
  TROOP_IDS.reduce((sum, type) => sum + countOf(stock, type), 0);

export const menIn = (counts: readonly TroopCount[]): number => counts.reduce((sum, { men }) => sum + men, 0);

export function firstWarband(silver: number, squads = FIRST_SQUADS): Warband {
  const empty: Warband = {
    squads: [],
    fallen: [],
    unlisted: 0,
    silver,
    carts: FIRST_CARTS,
    weapons: {},
    spoils: null,
    prisoners: {},
    rules: RULE_TABLES.length,
  };
  return squads.reduce(withNewSquad, empty);
}

export const versionOf = ({ rules }: Warband): number => rules ?? 1;

/** The numbers of a mission and of the camp before it: its campaign's version and house rules. */
export function rulesetOf(warband: Warband, { headers }: Mission): BattleRuleset {
  return rulesetIn(RULE_TABLES, { Rules: String(versionOf(warband)), ...headers });
}

export function stocked(stock: Stock, counts: readonly TroopCount[]): Stock {
  return counts.reduce((sum, { type, men }) => ({ ...sum, [type]: countOf(sum, type) + men }), stock);
}

export function roomOnCarts(ruleset: BattleRuleset, { carts, weapons }: Warband): number {
  return Math.max(0, carts * ruleset.numbers['cart.weapons'] - totalOf(weapons));
}

/** Moves up to `count` weapons from the battlefield onto the carts, or back if it is negative. */
export function load(ruleset: BattleRuleset, warband: Warband, type: TroopId, count: number): Warband {
  const { weapons, spoils } = warband;
  if (!spoils) return warband;
  const moved = Math.max(
    -countOf(weapons, type),
    Math.min(count, countOf(spoils, type), roomOnCarts(ruleset, warband)),
  );
  return {
    ...warband,
    weapons: stocked(weapons, [{ type, men: moved }]),
    spoils: stocked(spoils, [{ type, men: -moved }]),
  };
}

/** Fills the room that is left. */
export function loadDearest(ruleset: BattleRuleset, warband: Warband): Warband {
  return dearestFirst(ruleset).reduce((loading, type) => load(ruleset, loading, type, Infinity), warband);
}

/** Leaves behind what is not loaded. Nothing can be bought before this, or the carts would set no limit. */
export function driveOff(warband: Warband): Warband {
  return { ...warband, spoils: null };
}

export function ransomOf(ruleset: BattleRuleset, { prisoners }: Warband): number {
  const cost = troopsOf(ruleset).reduce((sum, troop) => sum + countOf(prisoners, troop.id) * troop.cost, 0);
  return Math.ceil(cost * RANSOM_SHARE);
}

export function ransom(ruleset: BattleRuleset, warband: Warband): Warband {
  return { ...warband, prisoners: {}, silver: warband.silver + ransomOf(ruleset, warband) };
}

/** What the spare weapons would save and the prisoners fetch. */
export function storesWorth(ruleset: BattleRuleset, warband: Warband): number {
  const saved = troopsOf(ruleset).map(
    ({ id, cost }) => countOf(warband.weapons, id) * (cost - ARMED_RECRUIT_PRICE),
  );
  return saved.reduce((sum, silver) => sum + silver, ransomOf(ruleset, warband));
}

export function spentOnCarts({ carts }: Warband): number {
  return (carts - FIRST_CARTS) * CART_PRICE;
}

export function canBuyCart({ spoils, carts, silver }: Warband): boolean {
  return !spoils && carts < MOST_CARTS && silver >= CART_PRICE;
}

export function buyCart(warband: Warband): Warband {
  return canBuyCart(warband)
    ? { ...warband, carts: warband.carts + 1, silver: warband.silver - CART_PRICE }
    : warband;
}

export function priceOfRecruit(ruleset: BattleRuleset, { weapons }: Warband, type: TroopId): number {
  return countOf(weapons, type) > 0 ? ARMED_RECRUIT_PRICE : troopNamed(ruleset, type).cost;
}

/** Adds up to `count` men to a squad: as many as it has room and the purse has silver for. */
export function recruit(ruleset: BattleRuleset, warband: Warband, index: number, count: number): Warband {
  const { type, men } = warband.squads[index];
  const price = priceOfRecruit(ruleset, warband, type);
  if (count === 0 || warband.spoils || men >= mostMenOf(ruleset, type) || price > warband.silver)
    return warband;
  const joined = {
    ...warband,
    squads: warband.squads.with(index, { ...warband.squads[index], men: men + 1 }),
    silver: warband.silver - price,
    weapons:
      countOf(warband.weapons, type) > 0 ? stocked(warband.weapons, [{ type, men: -1 }]) : warband.weapons,
  };
  return recruit(ruleset, joined, index, count - 1);
}

/** Starts a squad with its first recruit, if that can be done. */
export function raise(ruleset: BattleRuleset, warband: Warband, type: TroopId): Warband {
  const { squads } = warband;
  const started = recruit(ruleset, withNewSquad(warband, { type, men: 0 }), squads.length, 1);
  return squads.length < ruleset.numbers['army.squads'] && started.squads[squads.length].men > 0
    ? started
    : warband;
}

/** The men go home, and leave as many of their weapons as the carts will take. */
export function disband(ruleset: BattleRuleset, warband: Warband, index: number): Warband {
  const { type, men } = warband.squads[index];
  return {
    ...withoutSquads(warband, [warband.squads[index]]),
    weapons: stocked(warband.weapons, [{ type, men: Math.min(men, roomOnCarts(ruleset, warband)) }]),
  };
}
