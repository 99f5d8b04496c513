import type { Seat } from '#worker/core/game.ts';
import type { Random } from '#worker/core/random.ts';
import type { Ruleset } from '#worker/core/ruleset.ts';
import type { Scene } from '#worker/workshop/definition.ts';
import { originOf } from '../rules/actions.ts';
import { recruitsOf, startState } from '../rules/deployment.ts';
import { NO_HEX, opposite, type Hex } from '../rules/hex.ts';
import { EAST, enemyOf, isInPart, NEUTRAL, SEATS, WEST } from '../rules/map.ts';
import { describePiece, hasTrench, isFree } from '../rules/pieces.ts';
import { autoPlace } from '../rules/placement.ts';
import { MOST_PLACEMENTS, MOST_STOCK, startingUnits, unitNamed, type Placement } from '../rules/scenario.ts';
import { incomeOf } from '../rules/score.ts';
import { writeSetup, type Setup } from '../rules/setup.ts';
import {
  headquartersOf,
  hexOf,
  isCarrying,
  passengerOf,
  stockOf,
  typeOf,
  unitsOf,
  type State,
} from '../rules/state.ts';
import { firstToDeploy } from '../rules/turns.ts';
import type { Resource } from '../rules/units.ts';
import { put } from './edits.ts';
import { flawsIn } from './flaws.ts';
import { headersOf, nearestHex, setupOf, sketchOf, type Sketch } from '../scenario/sketch.ts';

/** A generated skirmish with both headquarters, on which both sides deploy. */
export function blank(ruleset: Ruleset, random: Random): Scene {
  const bare = sketchOf({ 'Map-Seed': String(random.seed()), First: 'west' });
  const [founding] = autoPlace(
    { ...startState(setupOf(bare, ruleset)), phase: 'deployment', actor: WEST },
    [],
  );
  const hex = originOf(founding);
  const placements = [
    { label: 'headquarters', seat: WEST, hex },
    { label: 'headquarters', seat: EAST, hex: opposite(bare.map.grid, hex) },
  ] as const;
  return { headers: headersOf({ ...bare, placements }), seat: WEST };
}

/** The sides that have not finished their deployment. */
function stillDeploying(state: State, deployers: readonly Seat[]): readonly Seat[] {
  if (state.turn > 0) return [];
  const isSecondsTurn = state.phase === 'deployment' && state.actor !== firstToDeploy(state);
  return isSecondsTurn ? [state.actor] : deployers;
}

/** Passengers step out. A side that is still deploying gives back what it has bought, since it gets its budget anew. */
function placementsIn(state: State, deployers: readonly Seat[]): Placement[] {
  const returned = deployers.flatMap((seat) => recruitsOf(state, seat));
  const placements: Placement[] = [];
  for (const hex of state.pieces.keys()) {
    if (hasTrench(state, hex)) placements.push({ label: 'trench', seat: NEUTRAL, hex });
    if (isFree(state, hex)) continue;
    const { id, seat, unit } = describePiece(state, hex);
    if (!returned.includes(unit)) placements.push({ label: id, seat, hex });
  }
  const isVacant = (hex: Hex): boolean => placements.every((placement) => placement.hex !== hex);
  for (const seat of SEATS) {
    for (const vehicle of unitsOf(state, seat).filter((unit) => isCarrying(state, unit))) {
      const hex = nearestHex(state.map, hexOf(state, vehicle), isVacant);
      if (hex !== NO_HEX)
        placements.push({ label: typeOf(state, passengerOf(state, vehicle)).id, seat, hex });
    }
  }
  // Where there are too many, the cheapest units are left out.
  const worth = ({ label }: Placement): number => {
    const id = unitNamed(label);
    return id ? state.rules.units[id].points : Number.MAX_SAFE_INTEGER;
  };
  placements.sort((one, other) => worth(other) - worth(one) || one.label.localeCompare(other.label));
  return [...SEATS, NEUTRAL].flatMap((seat) =>
    placements.filter((one) => one.seat === seat).slice(0, MOST_PLACEMENTS),
  );
}

/** Less what the mission's start pays again: the first turn's income, or the second player's bonus. */
function stocksIn(state: State, first: Seat | null): Sketch['stocks'] {
  const repaid = (seat: Seat, resource: Resource): number => {
    if (state.first === NEUTRAL) return 0;
    if (seat !== first) return state.rules.maps[state.map.size.id].bonus;
    return state.phase === 'battle' ? incomeOf(state, seat, resource) : 0;
  };
  const left = (seat: Seat, resource: Resource): number =>
    Math.max(0, Math.min(MOST_STOCK, stockOf(state, seat, resource) - repaid(seat, resource)));
  return SEATS.map((seat) => ({ fuel: left(seat, 'fuel'), water: left(seat, 'water') }));
}

/** A side that has lost its whole army starts again with one soldier by its headquarters. */
function rearmed(sketch: Sketch, state: State, seat: Seat): Sketch {
  const { map, placements, deployers } = sketch;
  if (deployers.includes(seat) || startingUnits(placements, seat).length > 0) return sketch;
  const isOpen = (hex: Hex): boolean =>
    !(deployers.includes(enemyOf(seat)) && isInPart(map, enemyOf(seat), hex)) &&
    placements.every((placement) => placement.hex !== hex);
  return put(sketch, { thing: 'infantry', seat }, nearestHex(map, headquartersOf(state, seat), isOpen));
}

/** The side to move goes first, with the turns that are left. An objective that is already settled is dropped. */
export function sceneOf(state: State, setup: Setup, viewer: Seat): Scene {
  const start = sketchOf(writeSetup(setup));
  const isInBattle = state.phase === 'battle';
  const drawn = state.first === NEUTRAL ? start.first : state.first;
  const first = isInBattle ? state.actor : drawn;
  const deployers = stillDeploying(state, start.deployers);
  const sites = start.map.sites.map((site, index) => ({ ...site, firstOwner: state.siteOwners[index] }));
  const position: Sketch = {
    ...start,
    map: { ...start.map, sites },
    mapSeed: null,
    first,
    deployers,
    placements: placementsIn(state, deployers),
    stocks: stocksIn(state, first),
    turns: isInBattle ? setup.turns - state.turn + 1 : setup.turns,
  };
  const sketch = SEATS.reduce((armed, seat) => rearmed(armed, state, seat), position);
  const isSound = flawsIn(setupOf(sketch, setup.ruleset)).every(({ isWarning }) => isWarning);
  return {
    headers: headersOf(isSound ? sketch : { ...sketch, objective: null }),
    seat: SEATS.includes(viewer) ? viewer : (first ?? WEST),
  };
}
