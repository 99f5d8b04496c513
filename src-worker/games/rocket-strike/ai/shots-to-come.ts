import { ValueModel } from '#worker/ai/value/value-model.ts';
import type { Seat } from '#worker/core/game.ts';
import { crateAt } from '../rules/loads.ts';
import { BLUE, LAUNCHER, MORTAR, RED, repairedAt, requestCount, type Site } from '../rules/range/range.ts';
import { RULE_TABLES } from '../rules/ruleset.ts';
import { ENGINE, shellsIn } from '../rules/squad.ts';
import {
  ASSEMBLED,
  enginesDownAt,
  hasFlag,
  holds,
  hullOf,
  IN_CRATE,
  loadOf,
  placeOf,
  RESTING,
  shellsDownAt,
  turnsLeft,
  type State,
} from '../rules/state.ts';
import { distance, RESPAWNS } from '../rules/terrain.ts';
import { describe, rows } from './features.ts';
import weights from './weights.json' with { type: 'json' };

/** In shells fired. */
const WORTH = {
  turn: 1.1,
  shell: 0.8,
  shellPath: -0.1,
  engine: 1,
  assembled: 3.2,
  crated: 1.5,
  cratePath: -0.35,
  request: 0.5,
  weaponHeld: 0.5,
  atRespawn: -0.8,
  resting: -0.7,
};
/** Stock needs about this many turns to be turned into shots. */
const TURNS_TO_SPEND = 3;
/** The value model counts in units of this many shells. */
export const SHELLS_A_UNIT = 4;

const willFireAgain = (state: State, site: Site): boolean => repairedAt(state.range, site) < state.endsAt;

function stockOf(state: State, side: Seat): number {
  let worth = requestCount(state.range, side) * WORTH.request;
  let shells = shellsDownAt(state, side, MORTAR) * WORTH.shell;
  let hasEngine = enginesDownAt(state, side, LAUNCHER) > 0;
  for (const squad of state.squads[side]) {
    const place = placeOf(state, squad);
    const load = loadOf(state, squad);
    shells += shellsIn(load) * (WORTH.shell + distance(side, place, MORTAR) * WORTH.shellPath);
    hasEngine ||= load === ENGINE;
    if (place === RESPAWNS[side]) worth += WORTH.atRespawn;
    if (hasFlag(state, squad, RESTING)) worth += WORTH.resting;
  }
  if (willFireAgain(state, MORTAR)) worth += shells + (holds(state, side, MORTAR) ? WORTH.weaponHeld : 0);
  if (!willFireAgain(state, LAUNCHER)) return worth;

  if (holds(state, side, LAUNCHER)) worth += WORTH.weaponHeld;
  if (hasEngine) worth += WORTH.engine;
  const hull = hullOf(state, side);
  if (hull === ASSEMBLED) return worth + WORTH.assembled;
  worth += distance(side, crateAt(state, side), hull < 0 ? LAUNCHER : hull) * WORTH.cratePath;
  return hull === IN_CRATE ? worth + WORTH.crated : worth;
}

function plainShots(state: State, side: Seat): number {
  const turns = turnsLeft(state, side);
  return Math.max(0, turns * WORTH.turn + stockOf(state, side) * Math.min(1, turns / TURNS_TO_SPEND));
}

/** What each side has yet to fire and to learn of the grid, in shells. */
export class ShotsToCome {
  state!: State;
  red = 0;
  blue = 0;

  /** By the plain formula. */
  read(state: State): this {
    this.state = state;
    this.red = plainShots(state, RED);
    this.blue = plainShots(state, BLUE);
    return this;
  }

  /** The network knows only Red's lead, so its correction is shared between the sides by the turns that they have left. */
  estimate(state: State, isFamiliar: boolean): this {
    this.read(state);
    if (state.phase === 'over') return this;
    const correction = SHELLS_A_UNIT * valueModel.estimate(this, isFamiliar) - (this.red - this.blue);
    const redTurns = turnsLeft(state, RED);
    const redPart = redTurns / (redTurns + turnsLeft(state, BLUE));
    this.red += correction * redPart;
    this.blue -= correction * (1 - redPart);
    return this;
  }
}

export const valueModel = new ValueModel<ShotsToCome>(
  {
    rows,
    tables: RULE_TABLES,
    actor: ({ state }) => state.side,
    formula: ({ red, blue }) => (red - blue) / SHELLS_A_UNIT,
    describe: ({ state }, estimate, inputs) => describe(state, estimate, inputs),
  },
  weights,
);
