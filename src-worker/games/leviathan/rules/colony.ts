import { LEVIATHAN, type Target } from './actions.ts';
import { claimVictory, destroy, forgetHits, hit } from './damage.ts';
import type { Event } from './events.ts';
import { gridOf, type Cell } from './grid.ts';
import { beginAttack, lairsIntercept } from './interception.ts';
import { BASE, CRYO, EMPTY, FACTORY, GENERATOR, isAmplifier, isBuilding, SILO, type Kind } from './kinds.ts';
import { lairsAttack } from './lairs.ts';
import { leviathanCell, markFrom, outputAt, put, type State } from './state.ts';

/** L3. */
export function foundColony(state: State, cell: Cell, events?: Event[]): void {
  state.base = cell;
  put(state, cell, BASE);
  events?.push({ type: 'built', cell, kind: BASE });
  beginPlayerTurn(state, events);
}

/** L4, and the base's run (L8). */
export function beginPlayerTurn(state: State, events?: Event[]): void {
  forgetHits(state);
  for (let index = 0; index < state.buildingCount; index++) state.runs[state.buildings[index]] = 0;
  state.guardCount = 0;
  state.phase = 'playing';
  state.turn++;
  state.runs[state.base]++;
  state.energy += state.rules.baseEnergy;
  state.materials += state.rules.baseMaterials;
  state.builds += state.rules.baseBuilds;
  events?.push({ type: 'turn', turn: state.turn });
  claimVictory(state, events);
}

/** L4, L6. */
export function endPlayerTurn(state: State): void {
  state.energy = state.builds = state.cryosRun = 0;
  state.marks.fill(0);
  forgetHits(state);
}

/** L7, L9, and the reaction of L18. */
export function construct(state: State, kind: Kind, cell: Cell, events?: Event[]): void {
  state.materials -= state.rules.specs[kind].cost;
  state.builds--;
  if (state.kind[cell] === EMPTY) put(state, cell, kind);
  else state.fortified[cell] = 1;
  events?.push({ type: 'built', cell, kind });
  lairsAttack(state, events);
}

/** L5, L10: pays for a run and uses up the building's marks. Returns the run's number. */
function payForRun(state: State, cell: Cell): number {
  const output = outputAt(state, cell);
  state.energy -= state.rules.specs[state.kind[cell]].power;
  state.runs[cell]++;
  state.marks[cell] = 0;
  return output;
}

export function runBuilding(state: State, cell: Cell, events?: Event[]): void {
  const kind = state.kind[cell];
  const amount = payForRun(state, cell);
  if (isAmplifier(kind)) return markNeighbours(state, cell, events);
  events?.push({ type: 'produced', cell, kind, amount });
  if (kind === GENERATOR) state.energy += amount;
  else if (kind === FACTORY) state.materials += amount;
  else if (kind === CRYO) {
    state.builds += amount;
    state.cryosRun++;
    claimVictory(state, events);
  }
}

/** L10. */
function markNeighbours(state: State, cell: Cell, events?: Event[]): void {
  const marked: Cell[] | undefined = events && [];
  for (const neighbour of gridOf(state).neighbours[cell]) {
    const kind = state.kind[neighbour];
    if (!isBuilding(kind) || state.rules.specs[kind].output === 0) continue;
    state.marks[neighbour] |= markFrom(state, neighbour, cell);
    marked?.push(neighbour);
  }
  if (marked) events?.push({ type: 'amplified', cell, marked });
}

/** L23. */
export function holdOnGuard(state: State, cell: Cell, events?: Event[]): void {
  const shots = payForRun(state, cell);
  state.guardCells[state.guardCount] = cell;
  state.guardShots[state.guardCount++] = shots;
  events?.push({ type: 'guarding', cell, kind: state.kind[cell], shots });
}

/** L8, L9: a silo sends one missile of many hits, and the others many shots. */
export function shoot(state: State, from: Cell, target: Target, events?: Event[]): void {
  const attacker = state.kind[from];
  const { projectile } = state.rules.specs[attacker];
  const output = payForRun(state, from);
  const shots = attacker === SILO ? 1 : output;
  const hitsEach = attacker === SILO ? output : state.rules.shotHits;
  const to = target === LEVIATHAN ? leviathanCell(state) : target;
  const victim = target === LEVIATHAN ? null : state.kind[target];
  if (attacker === SILO) destroy(state, from, 'launch', events);

  beginAttack(state);
  for (let left = shots; projectile && left > 0 && stands(state, target); left--) {
    const interceptors = events && [];
    const hits = lairsIntercept(state, projectile, to, interceptors) ? 0 : hitsEach;
    if (interceptors) {
      const { name } = projectile;
      events.push({ type: 'strike', projectile: name, from, attacker, to, victim, hits, interceptors });
    }
    if (target === LEVIATHAN) state.leviathanHits += hits;
    else hit(state, target, hits, events);
    claimVictory(state, events);
  }
}

function stands(state: State, target: Target): boolean {
  return target === LEVIATHAN ? !state.ending : state.kind[target] !== EMPTY;
}
