// Where a company stands as a battle begins. Both ways give all of the mission's placements.
import type { Seat } from '#worker/core/game.ts';
import { originOf } from '../rules/actions.ts';
import { startState } from '../rules/deployment.ts';
import { NO_HEX, type Hex } from '../rules/hex.ts';
import { enemyOf, isContaminated, isInPart } from '../rules/map.ts';
import { ownerOfObjectiveUnits } from '../rules/objective.ts';
import { putHeadquarters } from '../rules/pieces.ts';
import { autoPlace, placeUnits } from '../rules/placement.ts';
import { rulesOf, type Rules } from '../rules/ruleset.ts';
import { MOST_PLACEMENTS, startingUnits, type Placement } from '../rules/scenario.ts';
import { headquartersOf } from '../rules/state.ts';
import { isVehicle, needsCleanGround, type UnitId, type UnitType } from '../rules/units.ts';
import { goalOf, nearestHex, type MissionSetup } from '../scenario/sketch.ts';

export function pointsOf(ids: readonly UnitId[], { units }: Rules): number {
  return ids.reduce((sum, id) => sum + units[id].points, 0);
}

function roomIn(placements: readonly Placement[], seat: Seat): number {
  return MOST_PLACEMENTS - placements.filter((placement) => placement.seat === seat).length;
}

/** Round the headquarters, as Auto would stand them. It also places a headquarters if the mission has none. */
export function joinedBy(veterans: readonly UnitId[], setup: MissionSetup, seat: Seat): Placement[] {
  const placements = [...setup.scenario.placements];
  if (veterans.length === 0) return placements;
  const state = startState({ ...setup, budget: 0, infantryCap: veterans.length });
  if (headquartersOf(state, seat) === NO_HEX) {
    if (roomIn(placements, seat) === 0) return placements;
    const hex = originOf(autoPlace({ ...state, phase: 'deployment', actor: seat }, [])[0]);
    putHeadquarters(state, seat, hex);
    // A trench there is lost, as it is in a deployment.
    const others = placements.filter((placement) => placement.hex !== hex);
    placements.splice(0, Infinity, ...others, { label: 'headquarters', seat, hex });
  }
  const army = veterans.slice(0, roomIn(placements, seat)).map((id) => state.rules.units[id]);
  const placed = placeUnits(state, seat, army).map(({ type, hex }) => ({ label: type.id, seat, hex }));
  return [...placements, ...placed];
}

/**
 * On the hexes of the mission's own units, which are stand-ins, or else as near as can be. Those that the objective is
 * about stay, and so do as many others as bring the army up to `strength` points.
 */
export function relievedBy(
  veterans: readonly UnitId[],
  { map, scenario, ruleset }: MissionSetup,
  seat: Seat,
  strength: number,
): readonly Placement[] {
  if (veterans.length === 0) return scenario.placements;
  const rules = rulesOf(ruleset);
  const { objective, deployers } = scenario;
  const own = startingUnits(scenario.placements, seat);
  const needed = objective && 'id' in objective && ownerOfObjectiveUnits(objective) === seat && objective.id;
  let lacking =
    strength - pointsOf([...veterans, ...own.map(({ id }) => id).filter((id) => id === needed)], rules);
  const relieved = own.filter(({ id }) => {
    if (id === needed) return false;
    if (lacking <= 0) return true;
    lacking -= rules.units[id].points;
    return false;
  });
  const placements = scenario.placements.filter(
    (placement) => placement.seat !== seat || !relieved.some(({ hex }) => hex === placement.hex),
  );

  const suits = (type: UnitType, hex: Hex): boolean =>
    hex !== goalOf(objective) &&
    !(needsCleanGround(type) && isContaminated(map, hex)) &&
    placements.every((other) => other.hex !== hex || (other.label === 'trench' && !isVehicle(type)));
  const isEnemyGround = (hex: Hex): boolean =>
    deployers.includes(enemyOf(seat)) && isInPart(map, enemyOf(seat), hex);
  const hasDouble = (id: UnitId): number => Number(relieved.some((standIn) => standIn.id === id));
  const marching = veterans.slice(0, roomIn(placements, seat));
  for (const id of marching.toSorted((one, other) => hasDouble(other) - hasDouble(one))) {
    const type = rules.units[id];
    const vacant = relieved.filter(({ hex }) => suits(type, hex));
    const hex =
      (vacant.find((standIn) => standIn.id === id) ?? vacant.at(0))?.hex ??
      nearestHex(map, own[0].hex, (near) => suits(type, near) && !isEnemyGround(near));
    if (hex !== NO_HEX) placements.push({ label: id, seat, hex });
  }
  return startingUnits(placements, seat).length > 0 ? placements : scenario.placements;
}
