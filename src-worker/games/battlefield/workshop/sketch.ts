// A mission in the making. It may break any rule of an army or a start, so that the editor can show where.
import type { Seat } from '#worker/core/game.ts';
import { foldKey, HeaderReader, type Headers } from '#worker/core/headers.ts';
import type { Scene } from '#worker/workshop/definition.ts';
import { costOf, DEFAULT_BUDGET, formatArmy, type TroopCount } from '../rules/army.ts';
import { SIDES, type Cell } from '../rules/field.ts';
import { ROSTER_CAPACITY, RULE_TABLES, type BattleRuleset } from '../rules/ruleset.ts';
import { ARMY_HEADERS, MOST_BUDGET, readBudget, readClock, readSquads, type Setup } from '../rules/setup.ts';
import { keyOf, readTerms, writeTerms, type Style } from '../rules/terms.ts';

export interface SketchSquad extends TroopCount {
  /** Null in reserve. */
  readonly post: Cell | null;
  readonly isChief: boolean;
}

/** One side. With no squad on the field, it sets itself out in round zero. */
interface Force {
  readonly squads: readonly SketchSquad[];
  readonly style: Style;
  /** Where a file leaves the army to chance or to its campaign: the start cells and the chief that await it. */
  readonly awaited?: Headers;
}

export interface Sketch {
  readonly seat: Seat;
  readonly forces: readonly Force[];
  /** Null for as many as the rules allow. */
  readonly rounds: number | null;
  readonly holder: Seat | null;
  readonly pointsToWin: number | null;
  readonly ambush: boolean;
  readonly clockMinutes: number | null;
  readonly budget: number;
  /** What the editor does not show, such as a `Seed`. */
  readonly others: Headers;
}

const ANY_ARMY = Array.from<unknown, TroopCount>({ length: ROSTER_CAPACITY }, () => ({
  type: 'clubmen',
  men: 1,
}));

/** Under it the rules' own reader takes any start and any length that an editor can write. */
function loosened(ruleset: BattleRuleset): BattleRuleset {
  const limits = {
    'zone.columns': 0,
    'field.squads': ROSTER_CAPACITY,
    'battle.rounds': RULE_TABLES[ruleset.version - 1]['battle.rounds'].max,
  };
  return { ...ruleset, numbers: { ...ruleset.numbers, ...limits } };
}

function only(headers: Headers, keys: readonly string[]): Headers {
  const folded = keys.map(foldKey);
  return Object.fromEntries(Object.entries(headers).filter(([key]) => folded.includes(foldKey(key))));
}

/** Throws a RecordError for headers that cannot be read at all, which no editor writes. */
export function sketchOf({ headers, seat }: Scene, ruleset: BattleRuleset): Sketch {
  const reader = HeaderReader.of(headers);
  const armies = ARMY_HEADERS.map((key) => (reader.has(key) ? readSquads(reader, key) : null));
  const terms = readTerms(
    reader,
    loosened(ruleset),
    armies.map((army) => army ?? ANY_ARMY),
  );
  const forces = armies.map((army, side) => ({
    style: terms.styles[side],
    squads: (army ?? []).map((squad, index) => ({
      ...squad,
      post: terms.posts[side]?.[index] ?? null,
      isChief: terms.chiefs[side] === index + 1,
    })),
    ...(!army && { awaited: only(headers, [keyOf('Start', side), keyOf('Chief', side)]) }),
  }));
  return {
    seat,
    forces,
    rounds: reader.has('Rounds') ? terms.rounds : null,
    holder: terms.holder,
    pointsToWin: terms.pointsToWin,
    ambush: reader.flag('Ambush', false),
    clockMinutes: readClock(reader),
    budget: readBudget(reader, ruleset),
    others: only(
      headers,
      reader.unread().map(({ key }) => key),
    ),
  };
}

export const isPosted = ({ squads }: Force): boolean => squads.some(({ post }) => post !== null);

export const roundsOf = ({ rounds }: Sketch, { numbers }: BattleRuleset): number =>
  rounds ?? numbers['battle.rounds'];

/** Unchecked. It is good for drawing, and for play only if the sketch has no flaw. */
export function setupOf(sketch: Sketch, ruleset: BattleRuleset): Setup {
  const { forces, holder, pointsToWin, ambush, clockMinutes, budget } = sketch;
  return {
    ruleset,
    armies: forces.map(({ squads }) => squads),
    ambush,
    budget,
    clockMinutes,
    terms: {
      rounds: roundsOf(sketch, ruleset),
      holder,
      pointsToWin,
      chiefs: forces.map(({ squads }) => squads.findIndex(({ isChief }) => isChief) + 1 || null),
      posts: forces.map((force) => (isPosted(force) ? force.squads.map(({ post }) => post) : null)),
      styles: forces.map(({ style }) => style),
    },
  };
}

/** A budget only sizes an army that is left to chance. Without one it is lifted, so no later change of prices meets it. */
function budgetOf({ forces, budget }: Sketch, ruleset: BattleRuleset): number {
  if (forces.every(({ awaited }) => !awaited)) return MOST_BUDGET;
  return Math.min(MOST_BUDGET, Math.max(budget, ...forces.map(({ squads }) => costOf(ruleset, squads))));
}

export function sceneFrom(sketch: Sketch, ruleset: BattleRuleset): Scene {
  const { seat, forces, rounds, ambush, clockMinutes, others } = sketch;
  const budget = budgetOf(sketch, ruleset);
  const armies = SIDES.flatMap((side) =>
    Object.entries(forces[side].awaited ?? { [ARMY_HEADERS[side]]: formatArmy(forces[side].squads) }),
  );
  const headers = {
    ...Object.fromEntries(armies),
    ...(budget !== DEFAULT_BUDGET && { Budget: String(budget) }),
    ...(ambush && { Ambush: 'on' }),
    ...(clockMinutes !== null && { Clock: String(clockMinutes) }),
    ...(rounds !== null && { Rounds: String(rounds) }),
    ...writeTerms(ruleset, setupOf(sketch, ruleset).terms),
    ...others,
  };
  return { headers, seat };
}
