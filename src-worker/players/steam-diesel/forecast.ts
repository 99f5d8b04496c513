import type { Setup } from '../../rules/steam-diesel/setup.ts';
import { copyState, createState, type State } from '../../rules/steam-diesel/state.ts';
import type { Commander } from './commander.ts';
import { DOUBT, evaluate } from './evaluation.ts';
import { USUAL_PLAN } from './plans.ts';

/** A result that the script only foresees is this much less sure for each turn away, so the nearest win is taken. */
const DOUBT_A_TURN = 0.0005;

/** A state that a search has reached. */
export interface Position {
  readonly state: State;
  /** Turns ended since the root, both sides' counted. */
  turnsPlayed: number;
  /** The plan that each side chose last. */
  readonly plans: Int32Array;
  /** Taken off West's chance for its unusual strikes, and put on for East's; see fight.ts. */
  toll: number;
}

export function rootPosition(state: State): Position {
  return { state, turnsPlayed: 0, toll: 0, plans: Int32Array.of(USUAL_PLAN, USUAL_PLAN) };
}

export function createPosition(setup: Setup): Position {
  return rootPosition(createState(setup));
}

export function copyPosition(from: Position, to: Position): void {
  copyState(from.state, to.state);
  to.turnsPlayed = from.turnsPlayed;
  to.toll = from.toll;
  to.plans.set(from.plans);
}

/** West's chance after `turns` more turns in all, each side keeping to its plan. It changes `position`. */
export function forecast(commander: Commander, position: Position, turns: number): number {
  const { state, plans } = position;
  let played = 0;
  for (; played < turns && state.phase !== 'over'; played++) {
    commander.playTurn(state, plans[state.actor]);
  }
  const chance = evaluate(state, commander.turn.atlas);
  if (state.phase !== 'over') return Math.min(1 - DOUBT, Math.max(DOUBT, chance - position.toll));
  return chance + (0.5 - chance) * Math.min(DOUBT, DOUBT_A_TURN * played);
}
