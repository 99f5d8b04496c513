// How a company takes the place of a mission's own army, whatever the designer gave that army.
import { headersAt } from '#worker/campaign/campaign.ts';
import type { Difficulty, Mission } from '#worker/campaign/missions.ts';
import { foldKey, HeaderReader, type Headers } from '#worker/core/headers.ts';
import { newOpening } from '#worker/core/opening.ts';
import { rulesetIn } from '#worker/core/ruleset.ts';
import { costOf, formatArmy, mostMenOf, type Army } from '../rules/army.ts';
import { campOf, type Cell } from '../rules/field.ts';
import { battlefield } from '../rules/index.ts';
import { RULE_TABLES, type BattleRuleset } from '../rules/ruleset.ts';
import { ARMY_HEADERS, readBudget, readSquads } from '../rules/setup.ts';
import { formatPosts, keyOf } from '../rules/terms.ts';
import { FIRST_SILVER, FIRST_SQUADS, firstWarband, rulesetOf, versionOf, type Warband } from './warband.ts';

/** As much of `squads` as the rules let into one battle. */
function marching(ruleset: BattleRuleset, squads: Army): Army {
  return squads
    .slice(0, ruleset.numbers['army.squads'])
    .map(({ type, men }) => ({ type, men: Math.min(men, mostMenOf(ruleset, type)) }));
}

/** The army that the first mission gives the player, or else the usual three squads. */
export function firstCompany(difficulty: Difficulty, mission: Mission): Warband {
  const headers = headersAt(mission, difficulty);
  const ruleset = rulesetIn(RULE_TABLES, headers);
  const [reader, key] = [HeaderReader.of(headers), ARMY_HEADERS[mission.seat]];
  const squads = reader.has(key) ? readSquads(reader, key) : marching(ruleset, FIRST_SQUADS);
  return { ...firstWarband(FIRST_SILVER[difficulty], squads), rules: ruleset.version };
}

/** Each squad takes the cell of its number. A smaller army still guards a camp that was guarded, and is on the field. */
function postsFor(count: number, posts: readonly (Cell | null)[], camp: Cell): (Cell | null)[] {
  const taken = posts.slice(0, count);
  if (posts.includes(camp) && !taken.includes(camp)) return taken.with(-1, camp);
  return taken.some((post) => post !== null) ? taken : posts.filter((post) => post !== null).slice(0, count);
}

/** `changes` replace their headers in any spelling. */
function overwritten(headers: Headers, changes: Headers): Headers {
  const keys = Object.keys(changes).map(foldKey);
  const kept = Object.entries(headers).filter(([key]) => key in changes || !keys.includes(foldKey(key)));
  return { ...Object.fromEntries(kept), ...changes };
}

/** The start cells and the crown that the mission gives the player's side, for an army of `count` squads. */
function termsFor(count: number, headers: Headers, { seat }: Mission): Headers {
  const [start, crown] = [keyOf('Start', seat), keyOf('Chief', seat)];
  const reader = HeaderReader.of(headers);
  if (!reader.has(start) && !reader.has(crown)) return {};
  const { posts, chiefs } = newOpening(battlefield, headers, 0).setup.terms;
  return {
    ...(posts[seat] && { [start]: formatPosts(postsFor(count, posts[seat], campOf(seat))) }),
    ...(chiefs[seat] !== null && { [crown]: String(Math.min(count, chiefs[seat])) }),
  };
}

export function enlist(warband: Warband, headers: Headers, mission: Mission): Headers {
  const versioned = { Rules: String(versionOf(warband)), ...headers };
  const ruleset = rulesetOf(warband, { ...mission, headers });
  const army = marching(ruleset, warband.squads);
  return overwritten(versioned, {
    ...termsFor(army.length, versioned, mission),
    [ARMY_HEADERS[mission.seat]]: formatArmy(army),
    Budget: String(Math.max(costOf(ruleset, army), readBudget(HeaderReader.of(headers), ruleset))),
  });
}
