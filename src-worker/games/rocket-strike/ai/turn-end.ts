import { chanceToTake, DUEL_DIE } from '../rules/duels.ts';
import { rulesOf } from '../rules/ruleset.ts';
import type { Setup } from '../rules/setup.ts';
import { SQUADS_A_SIDE } from '../rules/squad.ts';
import { ShellForecast } from './shell-forecast.ts';

const WINNING_ROLL = 1;
const LOSING_ROLL = DUEL_DIE;

/** Gives Red's lead, for a turn whose events are still to be drawn, or for the end of the match. */
type Evaluator = (line: ShellForecast) => number;

/** Finishes a turn by the script, and weighs every way that its duels could go, so that their luck adds no noise. */
export class TurnEnd {
  /** One for each number of duels won so far. */
  readonly #lines: readonly ShellForecast[];
  readonly #evaluate: Evaluator;
  readonly #chanceToWin: number;

  constructor(setup: Setup, evaluate: Evaluator = (line) => line.finalLead) {
    this.#lines = Array.from({ length: SQUADS_A_SIDE + 1 }, () => new ShellForecast(setup));
    this.#evaluate = evaluate;
    this.#chanceToWin = chanceToTake(rulesOf(setup.ruleset), 1, 1);
  }

  /** Red's mean lead once the clock shows `time`. */
  expect(from: ShellForecast, time: number): number {
    this.#lines[0].copyFrom(from);
    return this.#meanAfter(0, time);
  }

  #meanAfter(wins: number, time: number): number {
    const line = this.#lines[wins];
    line.runScriptToDuel(time);
    if (line.state.phase !== 'duel') return this.#evaluate(line);
    this.#lines[wins + 1].copyFrom(line);
    this.#lines[wins + 1].rollDuel(WINNING_ROLL);
    line.rollDuel(LOSING_ROLL);
    return (
      this.#chanceToWin * this.#meanAfter(wins + 1, time) +
      (1 - this.#chanceToWin) * this.#meanAfter(wins, time)
    );
  }
}
