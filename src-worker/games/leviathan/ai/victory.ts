import type { Action } from '#worker/core/game.ts';
import { build, fire, LEVIATHAN, run } from '../rules/actions.ts';
import { amplifiersBeside, runFactories, runGenerators } from '../rules/economy.ts';
import { isWon, victoryCounts } from '../rules/goals.ts';
import { gridOf, NO_CELL, type Cell } from '../rules/grid.ts';
import { AMPLIFIER, CRYO, FACTORY, GENERATOR, GUN, isWeapon, SILO, type Kind } from '../rules/kinds.ts';
import { isInRange } from '../rules/legality.ts';
import { perform } from '../rules/play.ts';
import { RunPlanner } from '../rules/run-planner.ts';
import { copyState, emptyState, leviathanCell, runsLeft, type State } from '../rules/state.ts';
import { defenceOf, readyBuilding } from './features.ts';
import { Sites } from './sites.ts';

/** The quick checks allow for new buildings with this many amplifiers beside them. */
const HOPED_FOR_AMPLIFIERS = { generator: 2, gun: 1 };
/** They also allow that one run of an amplifier marks this many guns. */
const GUNS_AN_AMPLIFIER = 4;

const sites = new Sites();
const planner = new RunPlanner();
let trial: State | undefined;

const fireAtLeviathan = (weapon: Cell): Action => fire(weapon, LEVIATHAN);

export function succeeds(state: State, attempt: typeof freeze): boolean {
  if (
    trial?.side !== state.side ||
    trial.siege !== state.siege ||
    trial.goal !== state.goal ||
    trial.ruleset !== state.ruleset
  )
    trial = emptyState(state);
  copyState(state, trial);
  attempt(trial);
  return isWon(trial);
}

/** Builds on the site with the most amplifiers beside it; a gun, only in range of the Leviathan. */
function buildAmplified(state: State, kind: Kind, record?: Action[]): boolean {
  const { cost, range } = state.rules.specs[kind];
  if (state.builds === 0 || state.materials < cost) return false;
  sites.find(state);
  let best = NO_CELL;
  for (let index = 0; index < sites.count; index++) {
    const site = sites.cells[index];
    if (kind === GUN && gridOf(state).distance(site, leviathanCell(state)) > range) continue;
    if (best === NO_CELL || sites.beside(site, AMPLIFIER) > sites.beside(best, AMPLIFIER)) best = site;
  }
  if (best !== NO_CELL) perform(state, build(kind, best), record);
  return best !== NO_CELL;
}

export function runCryo(state: State, record?: Action[]): boolean {
  const cryo = readyBuilding(state, CRYO);
  if (cryo === NO_CELL || state.energy < state.rules.specs[CRYO].power) return false;
  perform(state, run(cryo), record);
  return true;
}

/** Each chamber's run gives the build for the next, so they can all go up in one turn. */
export function freeze(state: State, record?: Action[]): void {
  runGenerators(state, record);
  while (!state.ending) {
    const energyNeeded = (state.rules.cryosToWin - state.cryosRun) * state.rules.specs[CRYO].power;
    if (state.energy < energyNeeded) {
      const hasSpareBuild = state.builds > (readyBuilding(state, CRYO) === NO_CELL ? 1 : 0);
      if (hasSpareBuild && buildAmplified(state, GENERATOR, record)) {
        runGenerators(state, record);
        continue;
      }
    }
    if (runCryo(state, record)) continue;
    if (state.materials < state.rules.specs[CRYO].cost) runFactories(state, energyNeeded, record);
    if (state.energy < energyNeeded || !buildAmplified(state, CRYO, record)) return;
  }
}

function aimsAtLeviathan(state: State, cell: Cell): boolean {
  return isWeapon(state.kind[cell]) && isInRange(state, cell, leviathanCell(state));
}

/** Until the weapons in range can deal the hits, it adds a gun or else a silo, or a generator if energy is what they lack. */
export function slay(state: State, record?: Action[]): void {
  const { specs, leviathanArmour, shotHits } = state.rules;
  while (!state.ending) {
    runGenerators(state, record);
    planner.clear();
    let appetite = 0;
    for (let index = 0; index < state.buildingCount; index++) {
      const cell = state.buildings[index];
      if (!aimsAtLeviathan(state, cell)) continue;
      planner.add(state, cell);
      appetite += runsLeft(state, cell) * specs[state.kind[cell]].power;
    }
    const hits = leviathanArmour - state.leviathanHits + defenceOf(state, leviathanCell(state), false);
    if (planner.plan(state, state.energy, Math.ceil(hits / shotHits)) > 0)
      return planner.play(state, state.energy, fireAtLeviathan, record);

    if ((state.builds === 0 && !runCryo(state, record)) || state.ending) return;
    if (state.materials < specs[GUN].cost)
      runFactories(state, Math.max(0, state.energy - specs[FACTORY].power), record);
    const isBuilt =
      appetite < state.energy
        ? buildAmplified(state, GUN, record) || buildAmplified(state, SILO, record)
        : buildAmplified(state, GENERATOR, record);
    if (!isBuilt) return;
  }
}

function mightFreeze(state: State, energy: number, cryos: number): boolean {
  const { specs, markBonus, cryosToWin } = state.rules;
  // The build that the first chamber does not need can go on a generator.
  const generators = state.builds + Math.min(1, cryos) - 1;
  const hopedFor = generators * (specs[GENERATOR].output + HOPED_FOR_AMPLIFIERS.generator * markBonus);
  const spare = energy + hopedFor - (cryosToWin - state.cryosRun) * specs[CRYO].power;
  return spare >= 0 && state.materials + spare >= (cryosToWin - cryos) * specs[CRYO].cost;
}

function mightSlay(state: State, energy: number, cryos: number): boolean {
  const { specs, markBonus, shotHits, leviathanArmour } = state.rules;
  const gun = specs[GUN];
  const shotsNeeded = (leviathanArmour - state.leviathanHits) / shotHits;
  const markedRun = (gun.output + markBonus) / (gun.power + specs[AMPLIFIER].power / GUNS_AN_AMPLIFIER);
  const rate = Math.max(markedRun, gun.output / gun.power, specs[SILO].output / specs[SILO].power);
  const spare = energy - Math.floor(shotsNeeded / rate);
  if (spare < 0 || state.walked === 0) return false;

  const builds = state.builds + Math.min(cryos - state.cryosRun, Math.floor(spare / specs[CRYO].power));
  let shots = Math.max(0, builds) * gun.capacity * (gun.output + HOPED_FOR_AMPLIFIERS.gun * markBonus);
  for (let index = 0; index < state.buildingCount; index++) {
    const cell = state.buildings[index];
    if (!aimsAtLeviathan(state, cell)) continue;
    shots +=
      runsLeft(state, cell) * (specs[state.kind[cell]].output + amplifiersBeside(state, cell) * markBonus);
  }
  return shots >= shotsNeeded;
}

/** `energy` is what the turn is likely to bring still, and `cryos` counts the chambers. They spare most of the trials. */
export function victoryAtHand(state: State, energy: number, cryos: number): 'cryo' | 'slain' | null {
  if (mightFreeze(state, energy, cryos) && victoryCounts(state, 'cryo') && succeeds(state, freeze))
    return 'cryo';
  return mightSlay(state, energy, cryos) && victoryCounts(state, 'slain') && succeeds(state, slay)
    ? 'slain'
    : null;
}
