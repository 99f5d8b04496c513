import { deriveSeed, type Random } from '#worker/core/random.ts';
import { WEST } from '../rules/map.ts';
import type { Setup } from '../rules/setup.ts';
import { copyState, createState, firstUnit, unitsEnd, type State } from '../rules/state.ts';
import { DOUBT, evaluate, isFamiliar } from './evaluation.ts';
import { forecastBias } from './policy/biases.ts';
import { USUAL_PLAN } from './policy/group-plans.ts';
import type { ScriptedPolicy } from './script.ts';

/** A result that the script only foresees is this much less sure for each turn away, so the nearest win is taken. */
const DOUBT_A_TURN = 0.0005;

/** The `result` of a game that a forecast ends after `turns`. */
export function foreseen(result: number, turns: number): number {
  return result + (0.5 - result) * Math.min(DOUBT, DOUBT_A_TURN * turns);
}

/** How many turns the script plays on, both sides' counted. */
interface Horizon {
  /** From the root of a fight. */
  readonly fight: number;
  /** From a leaf of alpha-beta, and from one of MCTS. */
  readonly leaf: number;
  readonly rollout: number;
  /** Each position on the way settles this part of what is still unsettled of the forecast. */
  readonly settling: number;
}

const FAR: Horizon = { fight: 4, leaf: 5, rollout: 6, settling: 0 };
/** The network judges better than the script plays, so it takes over sooner. */
const NEAR: Horizon = { fight: 2, leaf: 3, rollout: 4, settling: 0.3 };

export function horizonOf(state: State): Horizon {
  return isFamiliar(state) ? NEAR : FAR;
}

/** A state that a search has reached. */
export interface Position {
  readonly state: State;
  /** Turns ended since the root, both sides' counted. */
  turnsPlayed: number;
  /** The plan that each side chose last. */
  readonly plans: Int32Array;
  /** Taken off West's chance for its departures from the script, and put on for East's. */
  toll: number;
  /** Fixes the units' random biases in a forecast. */
  seed: number;
}

export function rootPosition(state: State): Position {
  return { state, turnsPlayed: 0, toll: 0, seed: 0, plans: Int32Array.of(USUAL_PLAN, USUAL_PLAN) };
}

export function createPosition(setup: Setup): Position {
  return rootPosition(createState(setup));
}

export function copyPosition(from: Position, to: Position): void {
  copyState(from.state, to.state);
  to.turnsPlayed = from.turnsPlayed;
  to.toll = from.toll;
  to.seed = from.seed;
  to.plans.set(from.plans);
}

/** The game has no secret, but nobody knows just how the next turns will be played. */
export function imagineNoise(root: Position, random: Random, world: Position): void {
  copyPosition(root, world);
  world.seed = random.seed();
}

/** Forecasts are noisy, so the actor's choice must promise `toll` more than the script's to replace it. */
export function payToll(position: Position, toll: number): void {
  position.toll += position.state.actor === WEST ? toll : -toll;
}

/** West's chance after `turns` more turns in all, each side keeping to its plan. It changes `position`. */
export function forecast(policy: ScriptedPolicy, position: Position, turns: number): number {
  const { state, plans } = position;
  const { distances } = policy.turn;
  const { settling } = horizonOf(state);
  let played = 0;
  let settled = 0;
  let unsettled = 1;
  for (; played < turns && state.phase !== 'over'; played++) {
    if (settling > 0 && position.turnsPlayed + played > 0) {
      settled += unsettled * settling * evaluate(state, distances);
      unsettled *= 1 - settling;
    }
    const seed = position.seed + position.turnsPlayed + played;
    for (let unit = firstUnit(state, state.actor), end = unitsEnd(state, state.actor); unit < end; unit++) {
      policy.turn.biases[unit] = forecastBias(deriveSeed(seed, unit));
    }
    policy.playTurn(state, plans[state.actor]);
  }
  const chance = evaluate(state, distances);
  // A game that ends by the enemy's reply counts in full.
  if (state.phase === 'over' && (unsettled === 1 || position.turnsPlayed + played <= 2))
    return foreseen(chance, played);
  return Math.min(1 - DOUBT, Math.max(DOUBT, settled + unsettled * chance - position.toll));
}
