import type { Message } from '#worker/core/phrase.ts';
import { foldSpelling } from '#worker/core/spelling.ts';
import { setupWords } from './setup-words.ts';
import { TROOP_IDS, TROOP_NAMES, troopNamed, type TroopId } from './troops.ts';

/** A number of men of one type. */
export interface Company {
  readonly type: TroopId;
  readonly men: number;
}

/** A side's squads, in roster order. */
export type Army = readonly Company[];

const MOST_MEN = 30;
const MOST_SQUAD_COST = 100;
export const MOST_SQUADS = 12;
export const MOST_ON_FIELD = 8;
export const DEFAULT_BUDGET = 400;

export function costOf(army: Army): number {
  return army.reduce((sum, { type, men }) => sum + men * troopNamed(type).cost, 0);
}

/** The largest squad that B5 allows. */
export function mostMenOf(type: TroopId): number {
  return Math.min(MOST_MEN, Math.floor(MOST_SQUAD_COST / troopNamed(type).cost));
}

/** What B5 or B6 has against the army, or null. */
export function faultOf(army: Army, budget: number): Message | null {
  if (army.length < 1 || army.length > MOST_SQUADS) {
    return { phrase: setupWords.squadCount, values: { count: army.length, max: MOST_SQUADS } };
  }
  for (const [index, { type, men }] of army.entries()) {
    if (men >= 1 && men <= mostMenOf(type)) continue;
    const limits = { max: mostMenOf(type), mostMen: MOST_MEN, mostCost: MOST_SQUAD_COST };
    return {
      phrase: setupWords.squadSize,
      values: { number: index + 1, name: TROOP_NAMES[type], men, ...limits },
    };
  }
  const cost = costOf(army);
  return cost > budget ? { phrase: setupWords.overBudget, values: { cost, budget } } : null;
}

export function formatArmy(army: Army): string {
  return army.map(({ type, men }) => `${type} ${men}`).join(', ');
}

const TYPES_BY_SPELLING = new Map(
  TROOP_IDS.flatMap((type) => {
    const singular = type.replace(/men$/, 'man').replace(/s$/, '');
    const stem = TROOP_NAMES[type].ru.slice(0, -1);
    const russian = ['', 'и', 'а', 'ов', 'ей'].map((ending) => stem + ending);
    return [type, singular, ...russian].map((name) => [foldSpelling(name), type] as const);
  }),
);

/** Commas, semicolons and plus signs all part squads, and a stray one does no harm. */
export function splitArmy(text: string): string[] {
  const parts = text.replace(/^"|"$|\.$/g, '').split(/[,;+]/);
  return parts.map((part) => part.trim()).filter((part) => part !== '');
}

/** Takes `archers 12`, `12 archers`, `archers x12` and the Russian names. Null for anything else. */
export function parseCompany(text: string): Company | null {
  const parts =
    /^(?<name>\p{L}+?) ?[x×*:]? ?(?<men>\d{1,9})$/u.exec(foldSpelling(text))?.groups ??
    /^(?<men>\d{1,9}) ?[x×*]? ?(?<name>\p{L}+)$/u.exec(foldSpelling(text))?.groups;
  const type = parts && TYPES_BY_SPELLING.get(parts.name);
  return type ? { type, men: Number(parts.men) } : null;
}
