import { fingerprintOf } from '#worker/core/fingerprint.ts';
import type { Action } from '#worker/core/game.ts';
import type { LogEntry, Match } from '#worker/core/match.ts';
import { whyIllegal } from '#worker/core/notation.ts';
import type { HintStep } from '#worker/protocol/coach.ts';

/** Follows a player through a hint's steps. They may take another road to the same place, or another order within a step. */
export class HintProgress {
  readonly #steps: readonly HintStep[];
  readonly #start: Match;
  /** Tells the hint's position from another that undo and new moves have put in its place. */
  readonly #last: LogEntry | undefined;
  /** The fingerprint of the position before each action of the plan. */
  readonly #places: number[] = [];

  constructor(match: Match, steps: readonly HintStep[]) {
    this.#steps = steps;
    this.#start = match.fork();
    this.#last = match.log.at(-1);
    const fork = match.fork();
    for (const action of actionsOf(steps)) {
      this.#places.push(fingerprintOf(fork.state, this.#start.state));
      fork.play(action);
    }
  }

  /** What is left of each step that is not done. Null if the player has left the plan or finished it. */
  stepsLeftIn(match: Match): HintStep[] | null {
    const { length } = this.#start.log;
    if (match.log[length - 1] !== this.#last) return null;
    const done = this.#places.indexOf(fingerprintOf(match.state, this.#start.state));
    if (done >= 0) return without(this.#steps, actionsOf(this.#steps).slice(0, done));
    const played = match.log.slice(length).map(({ action }) => action);
    const left = without(this.#steps, played);
    return left && isPlayable(match, actionsOf(left)) ? left : null;
  }
}

export function actionsOf(steps: readonly HintStep[]): Action[] {
  return steps.flatMap(({ actions }) => actions);
}

/** Null unless each played action was a part of the step then due, and something is left. */
function without(steps: readonly HintStep[], played: readonly Action[]): HintStep[] | null {
  const left = [...steps];
  for (const action of played) {
    const index = left.at(0)?.actions.indexOf(action) ?? -1;
    if (index < 0) return null;
    left[0] = { ...left[0], actions: left[0].actions.toSpliced(index, 1) };
    if (left[0].actions.length === 0) left.shift();
  }
  return left.length > 0 ? left : null;
}

function isPlayable(match: Match, actions: readonly Action[]): boolean {
  const { game, state } = match.fork();
  return actions.every((action) => {
    if (whyIllegal(game, state, action)) return false;
    game.apply(state, action);
    return true;
  });
}
