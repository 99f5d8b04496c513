import * as v from 'valibot';
import type { Carrying } from '#worker/campaign/campaign.ts';
import type { Mission, Story } from '#worker/campaign/missions.ts';
import type { Headers } from '#worker/core/headers.ts';
import type { Match } from '#worker/core/match.ts';
import type { Phrase } from '#worker/core/phrase.ts';
import { rulesetIn } from '#worker/core/ruleset.ts';
import { RULE_TABLES, rulesOf, type Rules } from '../rules/ruleset.ts';
import { isSoldier, startingUnits } from '../rules/scenario.ts';
import { BUDGET_RANGE, type Setup } from '../rules/setup.ts';
import { typeOf, unitsOf, type State } from '../rules/state.ts';
import { UNIT_IDS, type UnitId } from '../rules/units.ts';
import { headersOf, setupOf, sketchOf } from '../scenario/sketch.ts';
import { joinedBy, pointsOf, relievedBy } from './muster.ts';
import { firstRoll, vehicleSchema, type Roll } from './roll.ts';
import { rollAfter } from './service.ts';

/** The units that came through the last victory. They are repaired on the way to the next battle. */
export interface Company {
  readonly veterans: readonly UnitId[];
  /** The vehicles among them, and those that were lost. */
  readonly roll: Roll;
  /** Before the first victory: these are the first mission's own units, which are on its map already. */
  readonly isInPlace?: boolean;
}

/** Beyond this soldiers stay behind, which keeps a start position within its limit. */
export const MOST_VETERANS = 30;
/** However many veteran soldiers there are, this many more may be hired, if the mission allows as many. */
const LEAST_INFANTRY = 2;
const NEWCOMERS_TANKS: readonly UnitId[] = ['diesel-light', 'steam-light'];

const companySchema = v.pipe(
  v.object({
    veterans: v.array(v.picklist(UNIT_IDS)),
    roll: v.optional(v.array(vehicleSchema)),
    isInPlace: v.optional(v.boolean()),
  }),
  // Of veterans who were stored without a roll, all that is known is that they came through a victory.
  v.transform((stored): Company => ({
    ...stored,
    roll: stored.roll ?? firstRoll(stored.veterans, null, stored.isInPlace ? 0 : 1),
  })),
);

export function rulesFor({ headers }: Mission): Rules {
  return rulesOf(rulesetIn(RULE_TABLES, headers));
}

/** The points to spend on new units: the mission's budget, or more if that would leave the company too weak. */
export function reinforcementsFor(
  { veterans }: Pick<Company, 'veterans'>,
  mission: Mission,
  headers = mission.headers,
): number {
  const sketch = sketchOf(headers);
  if (!sketch.deployers.includes(mission.seat)) return 0;
  const ruleset = rulesetIn(RULE_TABLES, headers);
  const lacking = mission.extra.strength - pointsOf(veterans, rulesOf(ruleset));
  return Math.min(BUDGET_RANGE.max, Math.max(setupOf(sketch, ruleset).budget, lacking));
}

function firstCompany({ id: missionId, headers, seat }: Mission): Company {
  const veterans = startingUnits(sketchOf(headers).placements, seat).map(({ id }) => id);
  return {
    veterans,
    roll: firstRoll(veterans, missionId, 0),
    ...(veterans.length > 0 && { isInPlace: true }),
  };
}

/** Where the player deploys, the veterans join the mission's own units. Elsewhere they take their places. */
function enlist(company: Company, headers: Headers, mission: Mission): Headers {
  const { seat, extra } = mission;
  const sketch = sketchOf(headers);
  const setup = setupOf(sketch, rulesetIn(RULE_TABLES, headers));
  const arriving = company.isInPlace ? [] : company.veterans;
  if (!sketch.deployers.includes(seat))
    return headersOf({ ...sketch, placements: relievedBy(arriving, setup, seat, extra.strength) });
  const cap = setup.infantryCap;
  return headersOf({
    ...sketch,
    placements: joinedBy(arriving, setup, seat),
    budget: reinforcementsFor(company, mission, headers),
    infantryCap: Math.max(Math.min(cap, LEAST_INFANTRY), cap - arriving.filter(isSoldier).length),
  });
}

/** A mission by itself. A player who deploys buys the veterans' share too, and any other has the stand-ins. */
export function alone(mission: Mission, story: Story): Headers {
  const company = mission.id === story.missions[0].id ? firstCompany(mission) : { veterans: [] };
  const budget = reinforcementsFor(company, mission);
  return budget > 0 ? { ...mission.headers, Budget: String(budget) } : mission.headers;
}

/** The points on the map, and those that the side will buy. */
function strengthOf({ ruleset, budget, scenario }: Setup, seat: number): number {
  const given = pointsOf(
    startingUnits(scenario?.placements ?? [], seat).map(({ id }) => id),
    rulesOf(ruleset),
  );
  return given + ((scenario?.deployers.includes(seat) ?? true) ? budget : 0);
}

/** A lost battle is fought again by the company that began it. */
function afterBattle(company: Company, mission: Mission, match: Match<Setup, State>): Company {
  const { state } = match;
  if (state.winner !== mission.seat) return company;
  const marching = unitsOf(state, mission.seat)
    .sort((one, other) => typeOf(state, other).index - typeOf(state, one).index)
    .slice(0, MOST_VETERANS);
  return {
    veterans: marching.map((unit) => typeOf(state, unit).id),
    roll: rollAfter(company.roll, mission, match, marching),
  };
}

const defeat: Phrase = {
  en: '{count, plural, =0 {It costs you no units} one {You keep your # veteran} other {You keep your # veterans}}, and can fight this battle again.',
  ru: '{count, plural, =0 {Юнитов вы не потеряете} other {Ветераны (#) останутся с вами}}, а бой можно будет провести заново.',
};

export const carrying: Carrying<Setup, State, Company> = {
  schema: companySchema,
  first: (_difficulty, mission) => firstCompany(mission),
  // A company that is on the map already has no place for more.
  strengthened: (first, { id }) =>
    first.isInPlace ? first : { veterans: NEWCOMERS_TANKS, roll: firstRoll(NEWCOMERS_TANKS, id, 0) },
  enlist,
  strengthsIn: (_company, setup, seat) => ({
    own: strengthOf(setup, seat),
    enemy: strengthOf(setup, 1 - seat),
    unspent: 0,
  }),
  afterBattle,
  describeDefeat: (_before, { veterans }) => ({ phrase: defeat, values: { count: veterans.length } }),
};
