import * as v from 'valibot';
import { SIZE_IDS } from '../rules/map.ts';
import { STANDARD_RULES } from '../rules/ruleset.ts';
import { isVehicle, RESOURCES } from '../rules/units.ts';

export const LEDGER_VERSION = 1;
export const LONGEST_NAME = 40;

export const VEHICLES = STANDARD_RULES.unitTypes.filter(isVehicle);

/** S6: where the five mines lie, and the five wells, from the first player's end of the table. */
export const PLACES = ['first-home', 'first-near', 'centre', 'second-near', 'second-home'] as const;
export type Place = (typeof PLACES)[number];

const name = v.pipe(v.string(), v.nonEmpty(), v.maxLength(LONGEST_NAME));
const count = v.pipe(v.number(), v.integer(), v.minValue(0));

const entrySchema = v.variant('kind', [
  v.object({
    kind: v.literal('move'),
    vehicle: v.picklist(VEHICLES.map(({ id }) => id)),
    hexes: v.pipe(count, v.minValue(1), v.maxValue(STANDARD_RULES.vehicleSteps)),
    passenger: v.boolean(),
  }),
  v.object({ kind: v.literal('capture'), resource: v.picklist(RESOURCES), place: v.picklist(PLACES) }),
  v.object({ kind: v.literal('end') }),
]);

/** All that is stored of a game on a table. */
export const ledgerSchema = v.pipe(
  v.object({
    /** In the order of play. */
    names: v.strictTuple([name, name]),
    size: v.picklist(SIZE_IDS),
    entries: v.array(entrySchema),
    /** How many entries stand. Those after it wait for redo. */
    cursor: count,
  }),
  v.check(({ cursor, entries }) => cursor <= entries.length, 'The cursor is past the last entry'),
);

export type Entry = v.InferOutput<typeof entrySchema>;
export type Move = Extract<Entry, { kind: 'move' }>;
export type SupplyLedger = v.InferOutput<typeof ledgerSchema>;

export function createLedger(names: SupplyLedger['names'], size: SupplyLedger['size']): SupplyLedger {
  return { names, size, entries: [], cursor: 0 };
}

export function withEntry(ledger: SupplyLedger, entry: Entry): SupplyLedger {
  return {
    ...ledger,
    entries: [...ledger.entries.slice(0, ledger.cursor), entry],
    cursor: ledger.cursor + 1,
  };
}

/** Undoes for -1 and redoes for 1, if there is anything to. */
export function withCursorMoved(ledger: SupplyLedger, step: -1 | 1): SupplyLedger {
  return { ...ledger, cursor: Math.min(ledger.entries.length, Math.max(0, ledger.cursor + step)) };
}
