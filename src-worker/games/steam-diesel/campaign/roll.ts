// The names and service records of a company's vehicles.
import * as v from 'valibot';
import { verbatim, type Message, type Phrase } from '#worker/core/phrase.ts';
import { tidyLine } from '#worker/core/spelling.ts';
import { VEHICLE_IDS, type UnitId, type VehicleId } from '../rules/units.ts';
import { listedName } from './names.ts';

export const LONGEST_NAME = 24;
const MOST_DISTINGUISHED = 3;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const vehicleSchema = v.object({
  type: v.picklist(VEHICLE_IDS),
  /** Of the name that it was given, in its engine's list. */
  place: count,
  /** What the player calls it instead. */
  ownName: v.optional(v.string()),
  /** The mission of its first battle. Null if that was before the company kept a roll. */
  joined: v.nullable(v.string()),
  battles: count,
  /** Enemy units: in all, and in its last battle. */
  destroyed: count,
  lately: count,
  /** The mission in which it was lost. */
  lostAt: v.optional(v.string()),
});

export type Vehicle = Readonly<v.InferOutput<typeof vehicleSchema>>;
/** Every vehicle that a company has had, in the order in which they joined. */
export type Roll = readonly Vehicle[];

const nameTaken: Phrase = {
  en: 'The name “{name}” belongs to another vehicle on the roll.',
  ru: 'Имя «{name}» уже есть у другой машины в списке отряда.',
};

export const isVehicleId = (id: UnitId): id is VehicleId => VEHICLE_IDS.some((vehicle) => vehicle === id);
export const isServing = ({ lostAt }: Vehicle): boolean => lostAt === undefined;

export function nameOf({ type, place, ownName }: Vehicle): Phrase {
  return ownName ? verbatim(ownName) : listedName(type, place);
}

/** Those that destroyed the most in the victory at `mission`, after which `roll` was made. */
export function distinguishedIn(roll: Roll, mission: string): Roll {
  return roll
    .filter(({ lately, lostAt = mission }) => lately > 0 && lostAt === mission)
    .sort((one, other) => other.lately - one.lately)
    .slice(0, MOST_DISTINGUISHED);
}

const folded = (name: string): string => tidyLine(name).toLowerCase().replaceAll('ё', 'е');

/** In either language. A given name stays taken under the player's own, so that it can always be had back. */
function isTaken(roll: Roll, name: string): boolean {
  return roll.some(({ type, place, ownName = '' }) =>
    [ownName, ...Object.values(listedName(type, place))].some((known) => folded(known) === folded(name)),
  );
}

/** A vehicle with no record yet, and the first name that nobody on `roll` has. */
export function newcomer(roll: Roll, type: VehicleId, joined: string | null): Vehicle {
  let place = 0;
  while (Object.values(listedName(type, place)).some((name) => isTaken(roll, name))) place++;
  return { type, place, joined, battles: 0, destroyed: 0, lately: 0 };
}

/** The roll of vehicles that have none. The same `veterans` always get the same names. */
export function firstRoll(veterans: readonly UnitId[], joined: string | null, battles: number): Roll {
  return veterans
    .filter(isVehicleId)
    .reduce<Roll>((roll, type) => [...roll, { ...newcomer(roll, type, joined), battles }], []);
}

export function whyNotNamed(roll: Roll, vehicle: Vehicle, typed: string): Message | null {
  const others = roll.filter((other) => other !== vehicle);
  const name = tidyLine(typed);
  return name !== '' && isTaken(others, name) ? { phrase: nameTaken, values: { name } } : null;
}

/** `typed` is a name that `whyNotNamed` allows. A blank, or the given name, brings that back in both languages. */
export function renamed(roll: Roll, vehicle: Vehicle, typed: string): Roll {
  const bare = { ...vehicle };
  delete bare.ownName;
  const ownName = tidyLine(typed);
  const isGiven = ownName === '' || Object.values(nameOf(bare)).includes(ownName);
  return roll.map((other) => (other !== vehicle ? other : isGiven ? bare : { ...bare, ownName }));
}
