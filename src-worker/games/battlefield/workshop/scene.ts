import type { Mission, Story } from '#worker/campaign/missions.ts';
import { NOBODY, type Seat } from '#worker/core/game.ts';
import { HeaderReader, type Headers } from '#worker/core/headers.ts';
import { RecordError } from '#worker/core/record-error.ts';
import { rulesetIn } from '#worker/core/ruleset.ts';
import type { Scene } from '#worker/workshop/definition.ts';
import { enlist } from '../campaign/muster.ts';
import { leastCompany } from '../campaign/pay.ts';
import { provision } from '../campaign/quartermaster.ts';
import {
  backwardOf,
  campOf,
  CELLS,
  distance,
  enemyOf,
  isInZone,
  SIDE_A,
  SIDES,
  type Cell,
} from '../rules/field.ts';
import { RULE_TABLES, type BattleRuleset } from '../rules/ruleset.ts';
import { ARMY_HEADERS, MOST_BUDGET, type Setup } from '../rules/setup.ts';
import {
  actorOf,
  chiefOf,
  createState,
  hasFixedStart,
  isOnField,
  isPlacing,
  menOf,
  placeOf,
  RESERVE,
  roundOf,
  squadsOf,
  typeOf,
  zoneColumnsOf,
  type State,
} from '../rules/state.ts';
import type { TroopId } from '../rules/troops.ts';
import { addSquad, setRounds } from './edits.ts';
import { isWonAtOnce } from './flaws.ts';
import { sceneFrom, sketchOf, type Sketch, type SketchSquad } from './sketch.ts';

/** Each with its steps from its own camp. */
const BLANK_SQUADS: readonly (readonly [TroopId, number])[] = [
  ['archers', 0],
  ['spearmen', 2],
];

/** Two like armies on the field, small enough to leave the designer room. */
export function blank(ruleset: BattleRuleset): Scene {
  const { 'army.squads': inArmy, 'field.squads': onField } = ruleset.numbers;
  let sketch = sketchOf({ headers: {}, seat: SIDE_A }, ruleset);
  for (const side of SIDES) {
    for (const [type, steps] of BLANK_SQUADS.slice(0, Math.min(inArmy, onField)))
      sketch = addSquad(sketch, ruleset, side, type, campOf(side) - steps * backwardOf(side));
  }
  return sceneFrom(sketch, ruleset);
}

/** The squads still in the battle. None may start in the enemy's zone, so those there fall back to the nearest free cell. */
function squadsIn(state: State, side: Seat): SketchSquad[] {
  const living = squadsOf(state, side).filter(
    (squad) => isOnField(state, squad) || placeOf(state, squad) === RESERVE,
  );
  const hasYetToPlace = isPlacing(state) && actorOf(state) <= side && !hasFixedStart(state, side);
  const isOpen = (cell: Cell): boolean => !isInZone(enemyOf(side), cell, zoneColumnsOf(state));
  const taken = new Set(living.map((squad) => placeOf(state, squad)));

  function postFor(cell: Cell): Cell {
    if (isOpen(cell)) return cell;
    const nearest = CELLS.filter((other) => isOpen(other) && !taken.has(other)).reduce((best, other) =>
      distance(cell, other) < distance(cell, best) ? other : best,
    );
    taken.add(nearest);
    return nearest;
  }

  return living.map((squad) => ({
    type: typeOf(state, squad),
    men: menOf(state, squad),
    post: isOnField(state, squad) && !hasYetToPlace ? postFor(placeOf(state, squad)) : null,
    isChief: squad === chiefOf(state, side),
  }));
}

/** A side with nobody left gets back the army that it began with. */
export function sceneOf(view: State, setup: Setup, viewer: Seat): Scene {
  const { ruleset, ambush, clockMinutes, budget, terms } = setup;
  const isUnderWay = actorOf(view) !== NOBODY;
  const played = isUnderWay ? Math.max(0, roundOf(view) - 1) : 0;
  const rounds = Math.max(terms.rounds - played, terms.pointsToWin ?? 1);
  const position: Sketch = {
    seat: [viewer, actorOf(view)].find((seat) => SIDES.includes(seat)) ?? SIDE_A,
    forces: SIDES.map((side) => {
      const squads = squadsIn(view, side);
      return {
        squads: squads.length > 0 ? squads : squadsIn(createState(setup), side),
        style: terms.styles[side],
      };
    }),
    rounds: null,
    holder: terms.holder,
    pointsToWin: terms.pointsToWin,
    ambush,
    clockMinutes,
    budget,
    others: {},
  };
  const sketch = setRounds(position, ruleset, rounds);
  return sceneFrom(isWonAtOnce(sketch, ruleset) ? { ...sketch, pointsToWin: null } : sketch, ruleset);
}

/** A mission's own army for the player stands in for the company. Without one, the least company that could arrive does. */
export function alone(mission: Mission, story: Story): Headers {
  const { headers, seat, id } = mission;
  const given = HeaderReader.of(headers);
  if (given.has(ARMY_HEADERS[seat])) return headers;
  const ruleset = rulesetIn(RULE_TABLES, headers);
  const arrived = leastCompany(story, mission, ruleset);
  // The first mission's army is the first company, so a copy of the campaign must not begin richer.
  const company = id === story.missions[0].id ? arrived : provision(ruleset, arrived);
  const limit: Headers = given.has(ARMY_HEADERS[enemyOf(seat)]) ? { Budget: String(MOST_BUDGET) } : {};
  try {
    return { ...enlist({ ...company, rules: ruleset.version }, headers, mission), ...limit };
  } catch (error) {
    // A mission in the making may not open yet, and its flaws say why.
    if (error instanceof RecordError) return headers;
    throw error;
  }
}
