import * as v from 'valibot';
import type { Carrying } from '#worker/campaign/campaign.ts';
import type { Mission } from '#worker/campaign/missions.ts';
import { HeaderReader, type Headers } from '#worker/core/headers.ts';
import type { Match } from '#worker/core/match.ts';
import type { Phrase } from '#worker/core/phrase.ts';
import { startState } from '../rules/deployment.ts';
import { writeLabelled } from '../rules/map-headers.ts';
import { placeUnits } from '../rules/placement.ts';
import { STANDARD_RULES, STANDARD_RULESET } from '../rules/ruleset.ts';
import { START_KEYS } from '../rules/scenario.ts';
import { readSetup, type Setup } from '../rules/setup.ts';
import { typeOf, unitsOf, type State } from '../rules/state.ts';
import { isVehicle, UNIT_IDS, type UnitId } from '../rules/units.ts';

/** The units that came through the last victory. They are repaired on the way to the next battle. */
export interface Company {
  readonly veterans: readonly UnitId[];
}

/** Beyond this soldiers stay behind, which keeps a start position within its limit. */
export const MOST_VETERANS = 30;
/** However many veteran soldiers there are, this many more may be hired. */
const LEAST_INFANTRY = 2;

const companySchema = v.object({ veterans: v.array(v.picklist(UNIT_IDS)) });

/** The points to spend on new units: the mission's budget, or more if that would leave the company too weak. */
export function reinforcementsFor({ veterans }: Company, mission: Mission): number {
  const points = veterans.reduce((sum, id) => sum + STANDARD_RULES.units[id].points, 0);
  return Math.max(Number(mission.headers.Budget), mission.extra.strength - points);
}

/** Stands the veterans round the mission's headquarters, as Auto would. */
function enlist(company: Company, headers: Headers, mission: Mission): Headers {
  const { seat } = mission;
  const setup = readSetup(HeaderReader.of(headers), STANDARD_RULESET);
  const veterans = company.veterans.map((id) => STANDARD_RULES.units[id]);
  const state = startState({ ...setup, budget: 0, infantryCap: veterans.length });
  const given = setup.scenario?.placements.filter((placement) => placement.seat === seat) ?? [];
  const placed = placeUnits(state, seat, veterans).map(({ type, hex }) => ({ label: type.id, hex }));
  const soldiers = veterans.filter((type) => !isVehicle(type)).length;
  return {
    ...headers,
    ...writeLabelled(START_KEYS[seat], setup.map.grid, [...given, ...placed]),
    Budget: String(reinforcementsFor(company, mission)),
    Infantry: String(Math.max(LEAST_INFANTRY, setup.infantryCap - soldiers)),
  };
}

/** A lost battle is fought again by the company that began it. */
function afterBattle(company: Company, { seat }: Mission, { state }: Match<Setup, State>): Company {
  if (state.winner !== seat) return company;
  const survivors = unitsOf(state, seat).map((unit) => typeOf(state, unit));
  survivors.sort((one, other) => other.index - one.index);
  return { veterans: survivors.slice(0, MOST_VETERANS).map((type) => type.id) };
}

const defeat: Phrase = {
  en: '{count, plural, =0 {It costs you no units} one {You keep your # veteran} other {You keep your # veterans}}, and can fight this battle again.',
  ru: '{count, plural, =0 {Юнитов вы не потеряете} other {Ветераны (#) останутся с вами}}, а бой можно будет провести заново.',
};

export const carrying: Carrying<Setup, State, Company> = {
  schema: companySchema,
  first: () => ({ veterans: [] }),
  enlist,
  afterBattle,
  describeDefeat: (_before, { veterans }) => ({ phrase: defeat, values: { count: veterans.length } }),
};
