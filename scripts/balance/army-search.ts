import type { Random } from '#worker/core/random.ts';
import {
  costOf,
  DEFAULT_BUDGET,
  faultOf,
  formatArmy,
  mostMenOf,
  type Army,
  type TroopCount,
} from '#worker/games/battlefield/rules/army.ts';
import { STANDARD_RULESET, troopNamed } from '#worker/games/battlefield/rules/ruleset.ts';
import { TROOP_IDS, type TroopId } from '#worker/games/battlefield/rules/troops.ts';

const POPULATION = 36;
const GENERATIONS = 14;
/** An army is ranked as if it had also drawn this many trials, so that one lucky trial does not lead. */
const DRAWN_TRIALS = 2;
/** A new squad is often a tiny one, since those are what a rule is most easily abused with. */
const SQUAD_COSTS = [3, 10, 20, 30, 50, 100];

interface Entrant {
  readonly army: Army;
  points: number;
  trials: number;
}

const rankOf = ({ points, trials }: Entrant): number => (points + DRAWN_TRIALS / 2) / (trials + DRAWN_TRIALS);

function squadWorth(type: TroopId, cost: number): TroopCount {
  const men = Math.round(cost / troopNamed(STANDARD_RULESET, type).cost);
  return { type, men: Math.max(1, Math.min(men, mostMenOf(STANDARD_RULESET, type))) };
}

/** Dismisses men until the army is legal, then recruits while it stays so. The dearest squads come first. */
function fitToBudget(draft: Army, random: Random): Army {
  const resized = (army: Army, index: number, by: number): Army =>
    army.with(index, { ...army[index], men: army[index].men + by }).filter(({ men }) => men > 0);
  const isLegal = (army: Army): boolean => !faultOf(STANDARD_RULESET, army, DEFAULT_BUDGET);
  let army = draft;
  // Mostly one squad pays, so that the others stay full.
  for (const payer = random.below(army.length); !isLegal(army);)
    army = resized(army, payer % army.length, -1);
  const worth = (squad: TroopCount): number => costOf(STANDARD_RULESET, [squad]);
  army = army.toSorted((one, other) => worth(other) - worth(one) || one.type.localeCompare(other.type));
  for (const index of army.keys()) while (isLegal(resized(army, index, 1))) army = resized(army, index, 1);
  return army;
}

/** Changes one squad's type, splits it, replaces it, or adds a squad. */
export function mutateArmy(army: Army, random: Random): Army {
  const index = random.below(army.length);
  const cost = costOf(STANDARD_RULESET, [army[index]]);
  const type = random.pick(TROOP_IDS);
  const newcomer = squadWorth(type, random.pick(SQUAD_COSTS));
  const half = squadWorth(army[index].type, cost / 2);
  const drafts = [
    army.with(index, squadWorth(type, cost)),
    army.toSpliced(index, 1, half, half),
    army.with(index, newcomer),
    [...army, newcomer],
  ];
  return fitToBudget(random.pick(drafts), random);
}

/** Of one type, in the biggest squads allowed. */
export function armyOfType(type: TroopId, random: Random): Army {
  const full = squadWorth(type, Infinity);
  const count = Math.ceil(DEFAULT_BUDGET / costOf(STANDARD_RULESET, [full]));
  return fitToBudget(
    Array.from({ length: count }, () => full),
    random,
  );
}

/**
 * Breeds armies from `founders`, and returns the survivors, the best first. In each generation every army gets one
 * more `trial`, which scores it from 0 to 1, and the worse half gives way to changed copies of the better.
 */
export function searchArmies(
  founders: readonly Army[],
  trial: (army: Army) => number,
  random: Random,
): Army[] {
  let entrants: Entrant[] = founders.map((army) => ({ army, points: 0, trials: 0 }));
  const tried = new Set(founders.map(formatArmy));
  for (let generation = 0; generation < GENERATIONS; generation++) {
    const parents = entrants.slice();
    while (entrants.length < POPULATION) {
      const army = mutateArmy(random.pick(parents).army, random);
      if (!tried.has(formatArmy(army))) entrants.push({ army, points: 0, trials: 0 });
      tried.add(formatArmy(army));
    }
    for (const entrant of entrants) {
      entrant.points += trial(entrant.army);
      entrant.trials++;
    }
    entrants = entrants.toSorted((one, other) => rankOf(other) - rankOf(one)).slice(0, POPULATION / 2);
  }
  return entrants.map(({ army }) => army);
}
