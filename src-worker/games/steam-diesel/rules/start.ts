import { SEATS } from './map.ts';
import { putBlock, putHeadquarters, putTurret } from './pieces.ts';
import { startingUnits } from './scenario.ts';
import type { Setup } from './setup.ts';
import { addStock, addUnit, createState, type State } from './state.ts';
import { RESOURCES } from './units.ts';

/** The state before the first action: empty, or with a scenario's pieces and stocks. */
export function startState(setup: Setup): State {
  const state = createState(setup);
  if (!setup.scenario) return state;
  const { placements, stocks } = setup.scenario;
  for (const { label, seat, hex } of placements) {
    if (label === 'headquarters') putHeadquarters(state, seat, hex);
    if (label === 'turret') putTurret(state, seat, hex);
    if (label === 'block') putBlock(state, hex, state.rules.blockHealth);
    if (label === 'trench') state.trenches[hex] = 1;
  }
  for (const seat of SEATS) {
    for (const { id, hex } of startingUnits(placements, seat))
      addUnit(state, seat, state.rules.units[id], hex);
    for (const resource of RESOURCES) addStock(state, seat, resource, stocks[seat][resource]);
  }
  return state;
}
