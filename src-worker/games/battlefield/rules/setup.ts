import { HeaderReader, type Headers } from '#worker/core/headers.ts';
import type { Random } from '#worker/core/random.ts';
import { excerpt } from '#worker/core/record-error.ts';
import { DEFAULT_BUDGET, faultOf, formatArmy, parseTroopCount, splitArmy, type Army } from './army.ts';
import { leastBudgetOf, musterArmy, PRESETS } from './presets.ts';
import type { BattleRuleset } from './ruleset.ts';
import { setupWords } from './setup-words.ts';
import { readTerms, writeTerms, type Terms } from './terms.ts';
import { TROOP_IDS } from './troops.ts';

export interface Setup {
  readonly ruleset: BattleRuleset;
  /** By side. */
  readonly armies: readonly Army[];
  readonly ambush: boolean;
  readonly budget: number;
  /** Each side's time for round zero (B8), or null for no limit. */
  readonly clockMinutes: number | null;
  readonly terms: Terms;
}

export const ARMY_HEADERS = ['Army-A', 'Army-B'] as const;
export const MOST_BUDGET = 9999;
export const MOST_CLOCK_MINUTES = 999;

export function readBudget(headers: HeaderReader, ruleset: BattleRuleset): number {
  return headers.integer('Budget', leastBudgetOf(ruleset), MOST_BUDGET, DEFAULT_BUDGET);
}

/** As written, whatever B5 and B6 have against them. */
export function readSquads(headers: HeaderReader, key: string): Army {
  return splitArmy(headers.value(key)).map((part, index) => {
    const squad = parseTroopCount(part);
    if (squad) return squad;
    const asTyped = splitArmy(headers.text(key))[index] ?? part;
    return headers.fail(key, setupWords.unreadableSquad, {
      text: excerpt(asTyped),
      types: TROOP_IDS.join(', '),
    });
  });
}

export function readClock(headers: HeaderReader): number | null {
  return headers.value('Clock', 'off') === 'off' ? null : headers.integer('Clock', 1, MOST_CLOCK_MINUTES);
}

function readArmy(headers: HeaderReader, ruleset: BattleRuleset, key: string, budget: number): Army {
  const army = readSquads(headers, key);
  const fault = faultOf(ruleset, army, budget);
  return fault ? headers.fail(key, fault.phrase, fault.values) : army;
}

export function readSetup(headers: HeaderReader, ruleset: BattleRuleset): Setup {
  const budget = readBudget(headers, ruleset);
  const armies = ARMY_HEADERS.map((key) => readArmy(headers, ruleset, key, budget));
  return {
    ruleset,
    armies,
    ambush: headers.flag('Ambush', false),
    budget,
    clockMinutes: readClock(headers),
    terms: readTerms(headers, ruleset, armies),
  };
}

export function writeSetup({ ruleset, armies, ambush, budget, clockMinutes, terms }: Setup): Headers {
  return {
    ...Object.fromEntries(ARMY_HEADERS.map((key, side) => [key, formatArmy(armies[side])])),
    Ambush: ambush ? 'on' : 'off',
    Budget: String(budget),
    ...(clockMinutes !== null && { Clock: String(clockMinutes) }),
    ...writeTerms(ruleset, terms),
  };
}

/** Gives a preset army to each side that has none. */
export function completeHeaders(chosen: Headers, random: Random, ruleset: BattleRuleset): Headers {
  const headers = HeaderReader.of(chosen);
  const budget = readBudget(headers, ruleset);
  const presets = random.shuffle([...PRESETS]);
  const mustered = ARMY_HEADERS.flatMap((key, side) =>
    headers.has(key) ? [] : [[key, formatArmy(musterArmy(ruleset, presets[side], budget))] as const],
  );
  return { ...chosen, ...Object.fromEntries(mustered) };
}
