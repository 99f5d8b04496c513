import type { Action } from '#worker/core/game.ts';
import { build, fire, LEVIATHAN, run } from '../rules/actions.ts';
import { amplifiersBeside, runFactories, runGenerators } from '../rules/economy.ts';
import { isWon, victoryCounts } from '../rules/goals.ts';
import { gridOf, NO_CELL, type Cell } from '../rules/grid.ts';
import { CRYO, GENERATOR, GUN, isWeapon, type Kind } from '../rules/kinds.ts';
import { isInRange } from '../rules/legality.ts';
import { perform } from '../rules/play.ts';
import { RunPlanner } from '../rules/run-planner.ts';
import { copyState, emptyState, leviathanCell, runsLeft, type State } from '../rules/state.ts';
import { defenceOf, energyAtMost, readyBuilding, Sites } from './features.ts';

/** The quick checks allow for one more building, with this many amplifiers beside it. */
const HOPED_FOR_AMPLIFIERS = { generator: 1, gun: 2 };

const sites = new Sites();
const planner = new RunPlanner();
let trial: State | undefined;

const fireAtLeviathan = (weapon: Cell): Action => fire(weapon, LEVIATHAN);

function trialOf(state: State): State {
  if (
    trial?.side !== state.side ||
    trial.siege !== state.siege ||
    trial.goal !== state.goal ||
    trial.ruleset !== state.ruleset
  )
    trial = emptyState(state);
  copyState(state, trial);
  return trial;
}

/** Builds on the site with the most amplifiers beside it; a gun, only in range of the Leviathan. */
function buildAmplified(state: State, kind: Kind, record?: Action[]): boolean {
  if (state.builds === 0 || state.materials < state.rules.specs[kind].cost) return false;
  sites.find(state);
  let best = NO_CELL;
  for (let index = 0; index < sites.count; index++) {
    const site = sites.cells[index];
    if (kind === GUN && gridOf(state).distance(site, leviathanCell(state)) > state.rules.specs[GUN].range)
      continue;
    if (best === NO_CELL || amplifiersBeside(state, site) > amplifiersBeside(state, best)) best = site;
  }
  if (best !== NO_CELL) perform(state, build(kind, best), record);
  return best !== NO_CELL;
}

function runCryo(state: State, record?: Action[]): boolean {
  const cryo = readyBuilding(state, CRYO);
  if (cryo === NO_CELL || state.energy < state.rules.specs[CRYO].power) return false;
  perform(state, run(cryo), record);
  return true;
}

/** Each chamber's run gives the build for the next, so they can all go up in one turn. */
function freeze(state: State, record?: Action[]): void {
  while (!state.ending) {
    runGenerators(state, record);
    const energyNeeded = (state.rules.cryosToWin - state.cryosRun) * state.rules.specs[CRYO].power;
    const hasSpareBuild = state.builds > (readyBuilding(state, CRYO) === NO_CELL ? 1 : 0);
    if (state.energy < energyNeeded && hasSpareBuild && buildAmplified(state, GENERATOR, record)) continue;
    if (runCryo(state, record)) continue;
    if (state.materials < state.rules.specs[CRYO].cost) runFactories(state, energyNeeded, record);
    if (state.energy < state.rules.specs[CRYO].power || !buildAmplified(state, CRYO, record)) return;
  }
}

function aimsAtLeviathan(state: State, cell: Cell): boolean {
  return isWeapon(state.kind[cell]) && isInRange(state, cell, leviathanCell(state));
}

function slay(state: State, record?: Action[]): void {
  runGenerators(state, record);
  do {
    planner.clear();
    for (let index = 0; index < state.buildingCount; index++) {
      if (aimsAtLeviathan(state, state.buildings[index])) planner.add(state, state.buildings[index]);
    }
    const needed =
      state.rules.leviathanArmour - state.leviathanHits + defenceOf(state, leviathanCell(state), false);
    if (planner.plan(state, state.energy) * state.rules.shotHits >= needed) {
      return planner.play(state, state.energy, fireAtLeviathan, record);
    }
  } while (
    (state.builds > 0 || runCryo(state, record)) &&
    !state.ending &&
    buildAmplified(state, GUN, record)
  );
}

function mightFreeze(state: State, energy: number): boolean {
  const { specs, markBonus, cryosToWin } = state.rules;
  let missing = cryosToWin;
  for (let index = 0; index < state.buildingCount; index++) {
    if (state.kind[state.buildings[index]] === CRYO) missing--;
  }
  const hopedFor = specs[GENERATOR].output + HOPED_FOR_AMPLIFIERS.generator * markBonus;
  const spare = energy + hopedFor - (cryosToWin - state.cryosRun) * specs[CRYO].power;
  return spare >= 0 && state.materials + spare >= missing * specs[CRYO].cost;
}

function mightSlay(state: State, energy: number): boolean {
  const { specs, markBonus, shotHits, leviathanArmour } = state.rules;
  const gun = specs[GUN];
  // The colonies that the computer builds do no better than a mark on every run of a gun.
  const leastEnergy = Math.floor((leviathanArmour * gun.power) / ((gun.output + markBonus) * shotHits));
  if (energy < leastEnergy && state.leviathanHits === 0) return false;
  let shots = gun.capacity * (gun.output + HOPED_FOR_AMPLIFIERS.gun * markBonus);
  for (let index = 0; index < state.buildingCount; index++) {
    const cell = state.buildings[index];
    if (!aimsAtLeviathan(state, cell)) continue;
    shots +=
      runsLeft(state, cell) * (specs[state.kind[cell]].output + amplifiersBeside(state, cell) * markBonus);
  }
  return state.leviathanHits + shots * shotHits >= leviathanArmour;
}

function succeeds(state: State, attempt: typeof freeze): boolean {
  const tried = trialOf(state);
  attempt(tried);
  return isWon(tried);
}

export function canWinNow(state: State): boolean {
  const energy = energyAtMost(state);
  return (
    (victoryCounts(state, 'cryo') && mightFreeze(state, energy) && succeeds(state, freeze)) ||
    (victoryCounts(state, 'slain') && mightSlay(state, energy) && succeeds(state, slay))
  );
}

/** For a state that `canWinNow`. */
export function goForVictory(state: State, record?: Action[]): void {
  if (succeeds(state, freeze)) freeze(state, record);
  else slay(state, record);
}
