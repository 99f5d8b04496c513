import type { SearchProblem } from '#worker/ai/search/problem.ts';
import type { Seat } from '#worker/core/game.ts';
import type { Random } from '#worker/core/random.ts';
import type { Move } from '#worker/protocol/search.ts';
import { DUEL_DIE } from '../rules/duels.ts';
import { rocketStrike } from '../rules/index.ts';
import { rulesOf, TURN_MINUTES, type Rules } from '../rules/ruleset.ts';
import type { Setup } from '../rules/setup.ts';
import { createState, type State } from '../rules/state.ts';
import { listChoices, MOST_CANDIDATES } from './candidates.ts';
import { Forecast } from './forecast.ts';

/** How far from the root a rollout runs, in turns. */
export const HORIZON = 3;

/** When a duel's odds are in fifths, every second face of the die says all that the ten do. */
function duelFaces({ attackerWinsUpTo }: Rules): Int32Array {
  const step = attackerWinsUpTo % 2 === 0 ? 2 : 1;
  return Int32Array.from({ length: DUEL_DIE / step }, (_, index) => step * (index + 1));
}

/** A move is a squad's order, a ready weapon's target (at the root alone), or a duel's die. */
export class SquadProblem implements SearchProblem<Forecast> {
  readonly maxMoves = MOST_CANDIDATES;
  /** About the spread of one rollout. */
  readonly exploration = 0.04;
  readonly visitsAMove = 6;
  readonly stopTolerance = 0.0005;
  readonly #setup: Setup;
  readonly #scratch: State;
  readonly #leaf: Forecast;
  readonly #horizon: number;
  readonly #duelFaces: Int32Array;

  /** For questions asked at the time `now`. */
  constructor(setup: Setup, now: number) {
    this.#setup = setup;
    this.#scratch = createState(setup);
    this.#leaf = new Forecast(setup);
    this.#duelFaces = duelFaces(rulesOf(setup.ruleset));
    this.#horizon = now + HORIZON * TURN_MINUTES;
  }

  createPosition(): Forecast {
    return new Forecast(this.#setup);
  }

  copy(from: Forecast, to: Forecast): void {
    to.copyFrom(from);
  }

  actor({ state }: Forecast): Seat {
    return rocketStrike.actor(state);
  }

  listMoves({ state, squad }: Forecast, out: Int32Array): number {
    if (state.phase === 'duel') {
      out.set(this.#duelFaces);
      return this.#duelFaces.length;
    }
    return listChoices(state, squad, this.#scratch, out);
  }

  play(position: Forecast, move: Move): void {
    if (position.state.phase !== 'duel') return position.choose(move);
    position.rollDuel(move);
    position.runToChoice();
  }

  /** A turn cut off halfway says little, so expectimax too has the script play its leaves on. */
  evaluate(position: Forecast): number {
    this.#leaf.copyFrom(position);
    return this.rollout(this.#leaf);
  }

  rollout(position: Forecast): number {
    position.runScript(this.#horizon);
    return position.value;
  }

  imagine(view: Forecast, random: Random, world: Forecast): void {
    world.imagineFrom(view, random);
  }
}
