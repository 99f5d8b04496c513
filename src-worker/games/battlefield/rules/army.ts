import type { Message } from '#worker/core/phrase.ts';
import { foldSpelling } from '#worker/core/spelling.ts';
import { troopNamed, type BattleRuleset } from './ruleset.ts';
import { setupWords } from './setup-words.ts';
import { TROOP_IDS, TROOP_NAMES, type TroopId } from './troops.ts';

/** A number of men of one type. */
export interface TroopCount {
  readonly type: TroopId;
  readonly men: number;
}

/** A side's squads, in roster order. */
export type Army = readonly TroopCount[];

export const DEFAULT_BUDGET = 400;

export function costOf(ruleset: BattleRuleset, army: Army): number {
  return army.reduce((sum, { type, men }) => sum + men * troopNamed(ruleset, type).cost, 0);
}

/** The largest squad that B5 allows. */
export function mostMenOf(ruleset: BattleRuleset, type: TroopId): number {
  const { numbers } = ruleset;
  return Math.min(numbers['squad.men'], Math.floor(numbers['squad.cost'] / troopNamed(ruleset, type).cost));
}

/** What B5 or B6 has against the army, or null. */
export function faultOf(ruleset: BattleRuleset, army: Army, budget: number): Message | null {
  const { numbers } = ruleset;
  if (army.length < 1 || army.length > numbers['army.squads']) {
    return { phrase: setupWords.squadCount, values: { count: army.length, max: numbers['army.squads'] } };
  }
  for (const [index, { type, men }] of army.entries()) {
    if (men >= 1 && men <= mostMenOf(ruleset, type)) continue;
    const limits = {
      max: mostMenOf(ruleset, type),
      mostMen: numbers['squad.men'],
      mostCost: numbers['squad.cost'],
    };
    return {
      phrase: setupWords.squadSize,
      values: { number: index + 1, name: TROOP_NAMES[type], men, ...limits },
    };
  }
  const cost = costOf(ruleset, army);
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
export function parseTroopCount(text: string): TroopCount | null {
  const parts =
    /^(?<name>\p{L}+?) ?[x×*:]? ?(?<men>\d{1,9})$/u.exec(foldSpelling(text))?.groups ??
    /^(?<men>\d{1,9}) ?[x×*]? ?(?<name>\p{L}+)$/u.exec(foldSpelling(text))?.groups;
  const type = parts && TYPES_BY_SPELLING.get(parts.name);
  return type ? { type, men: Number(parts.men) } : null;
}
