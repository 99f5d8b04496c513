import type { Action } from '#worker/core/game.ts';
import { build, fire, LEVIATHAN, run } from '../rules/actions.ts';
import { amplifiersBeside, runFactories, runGenerators } from '../rules/economy.ts';
import { isWon, victoryCounts } from '../rules/goals.ts';
import { gridOf, NO_CELL, type Cell } from '../rules/grid.ts';
import { isInRange } from '../rules/legality.ts';
import { perform } from '../rules/play.ts';
import { Shift } from '../rules/shift.ts';
import { copyState, emptyState, leviathanCell, runsLeft, type State } from '../rules/state.ts';
import {
  CRYO,
  CRYOS_TO_WIN,
  GENERATOR,
  GUN,
  isWeapon,
  LEVIATHAN_ARMOUR,
  SPECS,
  type Kind,
} from '../rules/things.ts';
import { defenceOf, energyAtMost, readyBuilding, Sites } from './survey.ts';

/** What a last well-placed generator or gun may add: the quick checks allow for it. */
const HOPED_FOR_ENERGY = 2;
const HOPED_FOR_HITS = 12;
/** No colony that the computer builds makes 25 hits on less. */
const LEAST_ENERGY_TO_SLAY = 8;

const sites = new Sites();
const salvo = new Shift();
let trial: State | undefined;

const fireAtLeviathan = (weapon: Cell): Action => fire(weapon, LEVIATHAN);

function trialOf(state: State): State {
  if (trial?.side !== state.side || trial.siege !== state.siege || trial.goal !== state.goal)
    trial = emptyState(state);
  copyState(state, trial);
  return trial;
}

/** Builds on the site with the most amplifiers beside it; a gun, only in range of the Leviathan. */
function buildAmplified(state: State, kind: Kind, record?: Action[]): boolean {
  if (state.builds === 0 || state.materials < SPECS[kind].cost) return false;
  sites.find(state);
  let best = NO_CELL;
  for (let index = 0; index < sites.count; index++) {
    const site = sites.cells[index];
    if (kind === GUN && gridOf(state).distance(site, leviathanCell(state)) > SPECS[GUN].range) continue;
    if (best === NO_CELL || amplifiersBeside(state, site) > amplifiersBeside(state, best)) best = site;
  }
  if (best !== NO_CELL) perform(state, build(kind, best), record);
  return best !== NO_CELL;
}

function runCryo(state: State, record?: Action[]): boolean {
  const cryo = readyBuilding(state, CRYO);
  if (cryo === NO_CELL || state.energy < SPECS[CRYO].power) return false;
  perform(state, run(cryo), record);
  return true;
}

/** Each chamber's run gives the build for the next, so all five can go up in one turn. */
function freeze(state: State, record?: Action[]): void {
  while (!state.ending) {
    runGenerators(state, record);
    const energyNeeded = (CRYOS_TO_WIN - state.cryosRun) * SPECS[CRYO].power;
    const hasSpareBuild = state.builds > (readyBuilding(state, CRYO) === NO_CELL ? 1 : 0);
    if (state.energy < energyNeeded && hasSpareBuild && buildAmplified(state, GENERATOR, record)) continue;
    if (runCryo(state, record)) continue;
    if (state.materials < SPECS[CRYO].cost) runFactories(state, energyNeeded, record);
    if (state.energy < SPECS[CRYO].power || !buildAmplified(state, CRYO, record)) return;
  }
}

function aimsAtLeviathan(state: State, cell: Cell): boolean {
  return isWeapon(state.kind[cell]) && isInRange(state, cell, leviathanCell(state));
}

function slay(state: State, record?: Action[]): void {
  runGenerators(state, record);
  do {
    salvo.clear();
    for (let index = 0; index < state.buildingCount; index++) {
      if (aimsAtLeviathan(state, state.buildings[index])) salvo.enlist(state, state.buildings[index]);
    }
    const needed = LEVIATHAN_ARMOUR - state.leviathanHits + defenceOf(state, leviathanCell(state), false);
    if (salvo.plan(state, state.energy) >= needed) {
      return salvo.work(state, state.energy, fireAtLeviathan, record);
    }
  } while (
    (state.builds > 0 || runCryo(state, record)) &&
    !state.ending &&
    buildAmplified(state, GUN, record)
  );
}

function mightFreeze(state: State, energy: number): boolean {
  let missing = CRYOS_TO_WIN;
  for (let index = 0; index < state.buildingCount; index++) {
    if (state.kind[state.buildings[index]] === CRYO) missing--;
  }
  const spare = energy + HOPED_FOR_ENERGY - (CRYOS_TO_WIN - state.cryosRun) * SPECS[CRYO].power;
  return spare >= 0 && state.materials + spare >= missing * SPECS[CRYO].cost;
}

function mightSlay(state: State, energy: number): boolean {
  if (energy < LEAST_ENERGY_TO_SLAY && state.leviathanHits === 0) return false;
  let hits = state.leviathanHits + HOPED_FOR_HITS;
  for (let index = 0; index < state.buildingCount; index++) {
    const cell = state.buildings[index];
    if (!aimsAtLeviathan(state, cell)) continue;
    hits += runsLeft(state, cell) * (SPECS[state.kind[cell]].output + amplifiersBeside(state, cell));
  }
  return hits >= LEVIATHAN_ARMOUR;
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
