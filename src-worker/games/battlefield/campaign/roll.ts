// The names and service records of a warband's squads, present and past.
import * as v from 'valibot';
import { foldSpelling, tidyLine } from '#worker/core/spelling.ts';
import type { TroopCount } from '../rules/army.ts';
import { TROOP_IDS } from '../rules/troops.ts';
import { nameOf, type Named } from './squad-names.ts';

export const LONGEST_NAME = 24;
/** Every battle stores the company twice, and a campaign may have no end. */
export const MOST_FALLEN = 24;

export const countSchema = v.pipe(v.number(), v.integer(), v.minValue(0));
export const typeSchema = v.picklist(TROOP_IDS);

const serviceSchema = v.object({
  battles: countSchema,
  victories: countSchema,
  /** Enemies killed. */
  felled: countSchema,
  /** Its own men, killed or captured. */
  lost: countSchema,
  /** The first mission that it marched to, once it has. Null if it served before records were kept. */
  joined: v.optional(v.nullable(v.string())),
});

const recordEntries = {
  type: typeSchema,
  banner: countSchema,
  name: v.optional(v.string()),
  service: serviceSchema,
};

const squadSchema = v.object({ ...recordEntries, men: countSchema });

export const fallenSchema = v.object({
  ...recordEntries,
  fate: v.picklist(['destroyed', 'captured', 'disbanded']),
  /** The mission, for a squad lost in battle. */
  at: v.optional(v.string()),
});

/** Release 1's squads have only a type and men. */
export const storedSquadSchema = v.partial(squadSchema, ['banner', 'service']);

export type Service = v.InferOutput<typeof serviceSchema>;
export type NamedSquad = v.InferOutput<typeof squadSchema>;
export type FallenSquad = v.InferOutput<typeof fallenSchema>;

interface Roll {
  readonly squads: NamedSquad[];
  /** Squads that are no more, in the order of their going. */
  readonly fallen: FallenSquad[];
  /** How many more there were than `fallen` has room for. */
  readonly unlisted: number;
}

const UNTRIED: Service = { battles: 0, victories: 0, felled: 0, lost: 0 };

/** It holds through a renaming. No two on a roll are the same. */
export const isSameSquad = (one: Named, other: Named): boolean =>
  one.type === other.type && one.banner === other.banner;

function areNamesakes(one: Named, other: Named): boolean {
  const [first, second] = [nameOf(one), nameOf(other)];
  return (['en', 'ru'] as const).some(
    (language) => foldSpelling(first[language]) === foldSpelling(second[language]),
  );
}

/** With the first name of its type's list that none of `others` bears. */
function christened({ type, men }: TroopCount, others: readonly Named[]): NamedSquad {
  const renamed = others.filter(({ name }) => name);
  for (let banner = 0; ; banner++) {
    const squad = { type, men, banner, service: UNTRIED };
    const isTaken =
      others.some((other) => isSameSquad(squad, other)) ||
      renamed.some((other) => areNamesakes(squad, other));
    if (!isTaken) return squad;
  }
}

export function withNewSquad<Company extends Roll>(roll: Company, troops: TroopCount): Company {
  return { ...roll, squads: [...roll.squads, christened(troops, [...roll.squads, ...roll.fallen])] };
}

/** Names those that were stored without a name, the same way at every reading. */
export function withNames(stored: v.InferOutput<typeof storedSquadSchema>[]): NamedSquad[] {
  const taken: Named[] = stored.flatMap(({ banner, ...squad }) =>
    banner === undefined ? [] : { ...squad, banner },
  );
  return stored.map(({ banner, service = { ...UNTRIED, joined: null }, ...squad }) => {
    const named = { ...squad, banner: banner ?? christened(squad, taken).banner, service };
    taken.push(named);
    return named;
  });
}

/** An empty `text` gives the squad its first name back. Null if another squad bears the name. */
export function rename<Company extends Roll>(roll: Company, index: number, text: string): Company | null {
  const { type, men, banner, service } = roll.squads[index];
  const name = tidyLine(text).slice(0, LONGEST_NAME);
  const squad = { type, men, banner, service, ...(name !== '' && { name }) };
  const isTaken = roll.squads.some((other, place) => place !== index && areNamesakes(squad, other));
  return isTaken ? null : { ...roll, squads: roll.squads.with(index, squad) };
}

export function struckOff(
  { type, banner, name, service }: NamedSquad,
  end: Pick<FallenSquad, 'fate' | 'at'>,
): FallenSquad {
  return { type, banner, service, ...(name && { name }), ...end };
}

/** Room is made by forgetting those of the earlier ones who felled fewest. */
export function withFallen<Company extends Roll>(roll: Company, gone: readonly FallenSquad[]): Company {
  const forgotten = roll.fallen
    .toSorted((one, other) => one.service.felled - other.service.felled)
    .slice(0, Math.max(0, roll.fallen.length + gone.length - MOST_FALLEN));
  return {
    ...roll,
    fallen: [...roll.fallen.filter((squad) => !forgotten.includes(squad)), ...gone],
    unlisted: roll.unlisted + forgotten.length,
  };
}

/** Sends `leaving` home. One that never fought leaves no record. */
export function withoutSquads<Company extends Roll>(roll: Company, leaving: readonly NamedSquad[]): Company {
  return withFallen(
    { ...roll, squads: roll.squads.filter((squad) => !leaving.includes(squad)) },
    leaving
      .filter(({ service }) => service.battles > 0)
      .map((squad) => struckOff(squad, { fate: 'disbanded' })),
  );
}
