import type { Setup } from '../../rules/steam-diesel/setup.ts';
import { copyState, createState, type State } from '../../rules/steam-diesel/state.ts';
import type { Commander } from './commander.ts';
import { DOUBT, evaluate } from './evaluation.ts';
import { USUAL_PLAN } from './plans.ts';

export const SEARCH = {
  planTurns: 6,
  fightTurns: 4,
  persist: 4,
  exploration: 0.05,
  fightShare: 0.5,
  width: 4,
  minimaxTurns: 2,
  fights: 1,
  plans: 1,
  haste: 0.002,
  habit: 0.02,
};

/** A state that a search has reached. */
export interface Position {
  readonly state: State;
  /** Turns ended since the root, both sides' counted. */
  turnsPlayed: number;
  /** The plan that each side chose last. */
  readonly plans: Int32Array;
  /** What West owes for the choices so far that were not the script's, less what East does. */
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

/** Plays `turns` more turns, each side keeping to its plan for a while, and gives West's chance. It changes `position`. */
export function forecast(commander: Commander, position: Position, turns: number): number {
  const { state, plans } = position;
  let played = 0;
  for (; played < turns && state.phase !== 'over'; played++) {
    commander.playTurn(state, played < SEARCH.persist ? plans[state.actor] : USUAL_PLAN);
  }
  const chance = evaluate(state, commander.turn.atlas);
  if (state.phase !== 'over') return Math.min(1 - DOUBT, Math.max(DOUBT, chance - position.toll));
  if (played === 0) return chance;
  // A result that the script only foresees is less sure the later it comes, so the nearest win is taken.
  return chance + ((0.5 - chance) * SEARCH.haste * (position.turnsPlayed + played)) / 4;
}
