import type { Seat } from '#worker/core/game.ts';
import type { Phrase, Values } from '#worker/core/phrase.ts';
import type { Flaw } from '#worker/workshop/definition.ts';
import { directionTo, hexesWithin, hexName, NO_HEX, type Hex } from '../rules/hex.ts';
import {
  distanceField,
  enemyOf,
  headquartersHexes,
  isContaminated,
  isInPart,
  NEUTRAL,
  seatNames,
  SEATS,
  SITES_OF_A_KIND,
  UNREACHABLE,
} from '../rules/map.ts';
import { ownerOfObjectiveUnits } from '../rules/objective.ts';
import { isSoldier, MOST_PLACEMENTS, startingUnits } from '../rules/scenario.ts';
import { engineOf, pieceNames, RESOURCES } from '../rules/units.ts';
import { isDieselVehicle } from './edits.ts';
import type { MissionSetup } from '../scenario/sketch.ts';
import { flawWords as words } from './words.ts';

/** S16: how far a vehicle's gun reaches. */
const GUN_RANGE = 2;

type Report = (phrase: Phrase, hexes?: readonly Hex[], values?: Values) => void;

interface Reports {
  readonly refuse: Report;
  readonly warn: Report;
}

const hexesOf = (things: readonly { hex: Hex }[]): Hex[] => things.map(({ hex }) => hex);

/** Names the side, and the other one. In Russian they are declined by `seat`. */
const naming = (seat: Seat): Values => ({ seat, side: seatNames[seat], enemy: seatNames[enemyOf(seat)] });

function homeOf({ scenario }: MissionSetup, seat: Seat): Hex {
  return scenario.placements.find((one) => one.seat === seat && one.label === 'headquarters')?.hex ?? NO_HEX;
}

function checkGround({ map, scenario: { placements } }: MissionSetup, { refuse }: Reports): void {
  for (const resource of RESOURCES) {
    const sites = hexesOf(map.sites.filter((site) => site.resource === resource));
    const values = { resource, count: sites.length, needed: SITES_OF_A_KIND };
    if (sites.length !== SITES_OF_A_KIND)
      refuse(words.siteCount, sites.length > SITES_OF_A_KIND ? sites : [], values);
  }
  const fouled = (phrase: Phrase, things: readonly { hex: Hex }[]): void => {
    const hexes = hexesOf(things).filter((hex) => isContaminated(map, hex));
    if (hexes.length > 0) refuse(phrase, hexes);
  };
  fouled(words.fouledSite, map.sites);
  fouled(
    words.fouledHeadquarters,
    placements.filter(({ label }) => label === 'headquarters'),
  );
  fouled(
    words.fouledDiesel,
    placements.filter(({ label }) => isDieselVehicle(label)),
  );
  const works = placements.filter(({ seat }) => seat === NEUTRAL);
  if (works.length > MOST_PLACEMENTS)
    refuse(words.tooManyWorks, hexesOf(works.slice(MOST_PLACEMENTS)), {
      count: works.length,
      most: MOST_PLACEMENTS,
    });
}

function checkSide(setup: MissionSetup, seat: Seat, { refuse, warn }: Reports): void {
  const { map, scenario } = setup;
  const own = scenario.placements.filter((one) => one.seat === seat);
  const home = homeOf(setup, seat);
  const isArmed = startingUnits(own, seat).length > 0;
  const names = naming(seat);
  if (own.length > MOST_PLACEMENTS)
    refuse(words.tooManyPieces, hexesOf(own.slice(MOST_PLACEMENTS)), {
      ...names,
      count: own.length,
      most: MOST_PLACEMENTS,
    });
  const strays = own.filter(
    ({ label, hex }) => label === 'turret' && (home === NO_HEX || directionTo(map.grid, home, hex) < 0),
  );
  if (strays.length > 0) refuse(words.strayTurret, hexesOf(strays), names);

  const clean = headquartersHexes(map, seat);
  const taken = new Set(hexesOf(scenario.placements));
  const deploys = scenario.deployers.includes(seat);
  const needed = deploys ? Number(home === NO_HEX) + Number(!isArmed) : 0;
  if (clean.length === 0 || clean.filter((hex) => !taken.has(hex)).length < needed)
    refuse(words.noRoom, [], names);
  if (!deploys && home === NO_HEX) refuse(words.noHeadquarters, [], names);
  if (!deploys && !isArmed) refuse(words.noUnit, [], names);
  if (deploys && home !== NO_HEX && !isInPart(map, seat, home)) warn(words.farFromPart, [home], names);
}

/** Only the set-up's own blocks count as walls, since they take turns to break. */
function checkRoads(setup: MissionSetup, seat: Seat, { warn }: Reports): void {
  const { map, scenario } = setup;
  const target = homeOf(setup, enemyOf(seat));
  if (target === NO_HEX) return;
  const units = startingUnits(scenario.placements, seat);
  const home = homeOf(setup, seat);
  const bases = home === NO_HEX ? headquartersHexes(map, seat) : [home];
  const recruits = scenario.deployers.includes(seat) ? bases : [];
  const blocks = new Set(hexesOf(scenario.placements.filter(({ label }) => label === 'block')));
  const reaches = (starts: readonly Hex[], isDiesel: boolean): boolean => {
    if (starts.length === 0 || (!isDiesel && blocks.size === 0)) return true;
    const steps = distanceField(map, starts, isDiesel, isDiesel ? undefined : (hex) => blocks.has(hex));
    return hexesWithin(map.grid, target, isDiesel ? GUN_RANGE : 1).some((hex) => steps[hex] !== UNREACHABLE);
  };
  const diesels = hexesOf(units.filter(({ id }) => isDieselVehicle(id)));
  const names = naming(enemyOf(seat));
  if (!reaches([...diesels, ...recruits], true)) {
    const hasOthers = recruits.length > 0 || diesels.length < units.length;
    warn(hasOthers ? words.noDieselRoad : words.unreachable, [target], names);
  } else if (!reaches([...hexesOf(units), ...recruits], false)) warn(words.walledIn, [target], names);
}

function mayCapture({ scenario, infantryCap }: MissionSetup, seat: Seat): boolean {
  const mayHire = scenario.deployers.includes(seat) && infantryCap > 0;
  return mayHire || startingUnits(scenario.placements, seat).some(({ id }) => isSoldier(id));
}

function checkSupply(setup: MissionSetup, seat: Seat, { warn }: Reports): void {
  const { map, scenario } = setup;
  if (mayCapture(setup, seat)) return;
  for (const resource of RESOURCES) {
    const vehicles = startingUnits(scenario.placements, seat).filter(({ id }) => engineOf(id) === resource);
    const hasSite = map.sites.some((site) => site.resource === resource && site.firstOwner === seat);
    if (vehicles.length > 0 && !hasSite && scenario.stocks[seat][resource] === 0)
      warn(words.noSupply, hexesOf(vehicles), { ...naming(seat), resource });
  }
}

function checkObjective(setup: MissionSetup, { refuse, warn }: Reports): void {
  const { map, scenario } = setup;
  const { objective, placements } = scenario;
  if (!objective) return;
  const { seat } = objective;
  if (objective.kind === 'sites') {
    const held = map.sites.filter(({ firstOwner }) => firstOwner === seat);
    if (held.length >= objective.count) refuse(words.alreadyMet, hexesOf(held), naming(seat));
    else if (!mayCapture(setup, seat)) warn(words.noCaptor, [], naming(seat));
  }
  if (!('id' in objective)) return;
  const owner = ownerOfObjectiveUnits(objective);
  const units = hexesOf(startingUnits(placements, owner).filter(({ id }) => id === objective.id));
  if (units.length === 0) refuse(words.absentUnit, [], { ...naming(owner), piece: pieceNames[objective.id] });
  if (objective.kind !== 'deliver') return;
  const { hex } = objective;
  const isBuiltOver = placements.some(
    (one) =>
      one.hex === hex && (one.label === 'headquarters' || (one.label === 'turret' && one.seat === seat)),
  );
  if (units.includes(hex)) refuse(words.alreadyMet, [hex], naming(seat));
  else if (isBuiltOver) refuse(words.goalBuiltOver, [hex]);
  else if (scenario.deployers.includes(seat) && isInPart(map, seat, hex))
    warn(words.goalAtHome, [hex], naming(seat));
}

/** The edits never put two things where only one fits, so that is left to the rules. */
export function flawsIn(setup: MissionSetup): Flaw[] {
  const flaws: Flaw[] = [];
  const reporter =
    (isWarning: boolean): Report =>
    (phrase, hexes = [], values = {}) => {
      const cells = hexes.map((hex) => hexName(setup.map.grid, hex));
      flaws.push({ phrase, values: { ...values, hex: cells.at(0) ?? '' }, cells, isWarning });
    };
  const reports = { refuse: reporter(false), warn: reporter(true) };
  checkGround(setup, reports);
  for (const seat of SEATS) checkSide(setup, seat, reports);
  checkObjective(setup, reports);
  for (const seat of SEATS) {
    checkRoads(setup, seat, reports);
    checkSupply(setup, seat, reports);
  }
  return flaws;
}
