import { Budget } from '#worker/ai/budget.ts';
import type { AiDefinition, Bot } from '#worker/ai/definition.ts';
import { levelIn } from '#worker/ai/levels.ts';
import { planActions } from '#worker/ai/plan.ts';
import type { Thought } from '#worker/ai/planner/planner.ts';
import { surrenderOf } from '#worker/ai/resignation.ts';
import { Engines } from '#worker/ai/search/engines.ts';
import { rebut } from '#worker/coach/goals.ts';
import { hintOf } from '#worker/coach/hint.ts';
import { Lookahead } from '#worker/coach/lookahead.ts';
import { objectionTo, reviewChoice } from '#worker/coach/reviewer.ts';
import type { Action } from '#worker/core/game.ts';
import { HeaderReader, type Headers } from '#worker/core/headers.ts';
import { readOpening } from '#worker/core/opening.ts';
import { deriveSeed, Random } from '#worker/core/random.ts';
import { aiFor } from '#worker/games/ai-registry.ts';
import { coachFor } from '#worker/games/coach-registry.ts';
import { gameNamedIn } from '#worker/games/registry.ts';
import type { Choice, Goal, Hint, Mistake, PlayedChoice, Rebuttal, Verdict } from '#worker/protocol/coach.ts';
import { effortOf } from '#worker/protocol/levels.ts';
import type { Trial, TrialResult } from '#worker/protocol/playtest.ts';
import type { Finding, Progress, Situation, Skill, WorkerCalls } from '#worker/protocol/search.ts';
import { playTrial } from './trial.ts';

interface Player {
  readonly key: string;
  readonly ai: AiDefinition;
  readonly setup: unknown;
  readonly bot: Bot;
  lookahead?: Lookahead;
}

/** The rest of a timed turn is for the messages between the window and its workers. */
const THINKING_SHARE = 0.97;

const clock = (): number => performance.now() / 1000;

/** One worker's side of a plan: `begin`, and then `think` in slices until it gives its actions. */
export class SearchWorker implements WorkerCalls {
  readonly #index: number;
  readonly #workers: number;
  readonly #engines: Engines;
  #player: Player | undefined;
  #job: { readonly thought: Thought<Action[]>; readonly budget: Budget } | undefined;

  /** `index` is this worker's place in a pool of `workers`. */
  constructor(index: number, workers: number) {
    this.#index = index;
    this.#workers = workers;
    this.#engines = new Engines(workers);
  }

  script({ headers, view, seed }: Situation): Action[] {
    return this.#playerFor(headers).bot.script(view, new Random(seed));
  }

  surrender({ headers, view, seed }: Situation, after: unknown): Action | null {
    return surrenderOf(this.#playerFor(headers), view, after, new Random(seed));
  }

  explain(headers: Headers, plan: Choice): Hint {
    return hintOf(this.#lookaheadFor(headers), plan);
  }

  review(headers: Headers, choice: PlayedChoice): Verdict | null {
    return reviewChoice(this.#lookaheadFor(headers), choice);
  }

  objectTo(headers: Headers, choice: Choice): Mistake | null {
    return objectionTo(this.#lookaheadFor(headers), choice);
  }

  rebut(headers: Headers, goal: Goal, choice: Choice, solution: readonly Action[]): Rebuttal | null {
    return rebut(this.#lookaheadFor(headers), goal, choice, solution);
  }

  playTrial(trial: Trial): TrialResult {
    return playTrial(trial, this.#engines);
  }

  begin({ headers, view, seed }: Situation, { level, engine }: Skill, spent: number): void {
    const { ai, setup, bot } = this.#playerFor(headers);
    const { isTimed } = effortOf(level);
    const { seconds, lapseChance } = levelIn(ai, setup, level);
    const left = Math.max(0, seconds * (isTimed ? THINKING_SHARE : 1) - spent);
    const budget = new Budget(left, ai.nodesPerSecond(setup), isTimed ? clock : undefined);
    const thought = planActions(
      { ai, setup, bot, view, seed, lapseChance },
      {
        engine: engine === 'best' ? ai.defaultEngine : engine,
        engines: this.#engines,
        budget,
        random: new Random(deriveSeed(seed, this.#index)),
        worker: this.#index,
        workers: isTimed ? this.#workers : 1,
      },
    );
    this.#job = { thought, budget };
  }

  think(milliseconds: number, isHurried: boolean, findings?: readonly Finding[]): Progress {
    if (!this.#job) throw new Error('No plan has begun.');
    const { thought, budget } = this.#job;
    if (isHurried) budget.hurry();
    const deadline = performance.now() + milliseconds;
    let step = thought.next(findings);
    while (step.value === null && performance.now() < deadline) step = thought.next();
    const progress = { nodes: budget.nodes, seconds: budget.spent };
    return step.done
      ? { ...progress, actions: step.value }
      : { ...progress, finding: step.value ?? undefined };
  }

  #lookaheadFor(headers: Headers): Lookahead {
    const player = this.#playerFor(headers);
    return (player.lookahead ??= new Lookahead(coachFor(player.ai.game), player.setup, this.#engines));
  }

  #playerFor(headers: Headers): Player {
    const key = JSON.stringify(headers);
    if (this.#player?.key !== key) {
      const reader = HeaderReader.of(headers);
      const { game, setup } = readOpening(gameNamedIn(reader), reader, 0);
      const ai = aiFor(game);
      this.#player = { key, ai, setup, bot: ai.createBot(setup) };
    }
    return this.#player;
  }
}
