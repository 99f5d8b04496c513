import { viewOf, type Action, type Seat } from '#worker/core/game.ts';
import type { Match } from '#worker/core/match.ts';
import { publicHeaders } from '#worker/core/opening.ts';
import type { ComputerSeat } from '#worker/protocol/bridge.ts';
import type { Hint } from '#worker/protocol/coach.ts';
import type { Situation, Skill } from '#worker/protocol/search.ts';
import { say } from '#renderer/app/language.ts';
import { toasts } from '#renderer/ui/toasts.svelte.ts';
import { freshSeed } from '../saves.ts';
import { playWords } from '../words.ts';
import { Budget } from './budget.ts';
import { explain } from './coach-calls.ts';
import { pool } from './pool.ts';

/** How the computer thinks on a person's behalf. */
export const ADVISER: Skill = { level: 'hard', engine: 'best' };

export function skillOf({ level, seconds, engine }: ComputerSeat): Skill {
  return { level: level === 'custom' ? seconds : level, engine };
}

/** All that a worker is ever told: the public headers and the acting seat's view. */
function situationOf(match: Match): Situation {
  return { headers: publicHeaders(match.opening), view: match.view(match.actor), seed: freshSeed() };
}

/** How the seat that played the log from `start` up to `end` would give up instead. Null while it has hope. */
export async function surrenderAt(match: Match, start: number, end: number): Promise<Action | null> {
  const { game, opening, log } = match;
  const [view, after] = [start, end].map((at) =>
    viewOf(game, opening.setup, match.stateAt(at), log[start].actor),
  );
  // A fixed seed gives the same answer after an undo or a restart.
  return pool.surrender({ headers: publicHeaders(opening), view, seed: start }, after);
}

/** Thinks for the seat to act. Its promises reject once `signal` aborts. */
export class Computer {
  /** The seat that it is thinking for. */
  thinkingFor: Seat | null = $state(null);
  /** How many nodes its last finished thought took. */
  nodes = $state(0);
  #budget = new Budget();

  moveNow(): void {
    this.#budget.isHurried = true;
  }

  /** The turn as far as the seat's own view can plan it: nothing is learnt from the dice or the secrets. */
  advise(match: Match, signal: AbortSignal): Promise<Hint> {
    return this.#think(match.actor, signal, async (budget) =>
      explain(match, await pool.plan(situationOf(match), ADVISER, budget, signal), signal),
    );
  }

  /** The seat's actions for the rest of its turn. They are tried on a fork, so `match` is left as it is. */
  takeTurn(match: Match, skill: Skill, signal: AbortSignal): Promise<Action[]> {
    const { actor, turn } = match;
    return this.#think(actor, signal, async (budget) => {
      const fork = match.fork();
      const taken: Action[] = [];
      const take = (actions: readonly Action[]): void => {
        signal.throwIfAborted();
        if (actions.length === 0) throw new Error('The computer chose no action.');
        for (const action of actions) {
          fork.play(action);
          fork.rollDice();
          taken.push(action);
        }
      };
      const isSameTurn = (): boolean => fork.actor === actor && fork.turn === turn;
      try {
        while (isSameTurn()) take(await pool.plan(situationOf(fork), skill, budget, signal));
      } catch (error) {
        signal.throwIfAborted();
        console.warn(error);
        toasts.show({ text: say(playWords.searchFailed), tone: 'error' });
        while (isSameTurn()) take(await pool.script(situationOf(fork)));
      }
      return taken;
    });
  }

  async #think<Result>(
    seat: Seat,
    signal: AbortSignal,
    work: (budget: Budget) => Promise<Result>,
  ): Promise<Result> {
    const rest = (): null => (this.thinkingFor = null);
    this.#budget = new Budget();
    this.thinkingFor = seat;
    signal.addEventListener('abort', rest);
    try {
      const result = await work(this.#budget);
      this.nodes = this.#budget.nodes;
      return result;
    } finally {
      signal.removeEventListener('abort', rest);
      if (!signal.aborted) rest();
    }
  }
}
