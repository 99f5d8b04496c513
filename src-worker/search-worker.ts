import { plannerFor } from '#worker/ai/caution.ts';
import { chooseMove, mergeTallies } from '#worker/ai/choice.ts';
import type { AiDefinition, Bot, Planner, Question } from '#worker/ai/definition.ts';
import { effortOf } from '#worker/ai/levels.ts';
import { resumePlan, type PlanStep } from '#worker/ai/planning.ts';
import { Reviewer } from '#worker/ai/reviewer.ts';
import { Engines } from '#worker/ai/search/engines.ts';
import type { Search } from '#worker/ai/search/problem.ts';
import type { Action } from '#worker/core/game.ts';
import { HeaderReader, type Headers } from '#worker/core/headers.ts';
import { readOpening } from '#worker/core/opening.ts';
import { deriveSeed, Random } from '#worker/core/random.ts';
import { aiFor } from '#worker/games/ai-registry.ts';
import { gameNamedIn } from '#worker/games/registry.ts';
import type {
  EngineName,
  Move,
  PlayedDecision,
  SearchCalls,
  Situation,
  Skill,
  Slice,
  Step,
  Tally,
  Verdict,
} from '#worker/protocol/search.ts';

interface Player {
  readonly key: string;
  readonly ai: AiDefinition;
  readonly setup: unknown;
  readonly bot: Bot;
  reviewer?: Reviewer<unknown, unknown>;
}

interface Job {
  readonly plan: ReturnType<Planner['plan']>;
  readonly engine: EngineName;
  readonly slip: number;
  readonly random: Random;
  isOutOfTime?: boolean;
  /** Null during a pause. */
  question?: Question | null;
  search?: Search;
}

/** Nodes are taken in batches that grow to about this long, so that reading the clock costs nothing. */
const BATCH_MILLISECONDS = 0.5;

/** One worker's side of a turn: `begin`, then for each question `search` in slices, `choose` and `answer`. */
export class SearchWorker implements SearchCalls {
  readonly #index: number;
  readonly #engines: Engines;
  #player: Player | undefined;
  #currentJob: Job | undefined;

  /** `index` is this worker's place in a pool of `workers`. */
  constructor(index: number, workers: number) {
    this.#index = index;
    this.#engines = new Engines(workers);
  }

  script({ headers, view, seed }: Situation): Action[] {
    return this.#playerFor(headers).bot.script(view, new Random(seed));
  }

  review(headers: Headers, decision: PlayedDecision): Verdict {
    const player = this.#playerFor(headers);
    return (player.reviewer ??= new Reviewer(player.ai, player.setup)).review(decision, this.#engines);
  }

  begin({ headers, view, seed }: Situation, { level, engine }: Skill): { seconds: number; step: Step } {
    const { ai, setup, bot } = this.#playerFor(headers);
    const { seconds, slip } =
      typeof level === 'number' ? { seconds: level, slip: 0 } : effortOf(level, ai, setup);
    this.#currentJob = {
      plan: plannerFor(ai, setup, bot, slip).plan(
        view,
        new Random(seed),
        seconds,
        () => this.#job.isOutOfTime === true,
      ),
      engine: engine === 'best' ? ai.defaultEngine : engine,
      slip,
      random: new Random(deriveSeed(seed, this.#index)),
    };
    return { seconds, step: this.#take(resumePlan(this.#job.plan)) };
  }

  search(milliseconds: number): Slice {
    const search = this.#search;
    let now = performance.now();
    const deadline = now + milliseconds;
    let nodes = 0;
    for (let batch = 1; now < deadline;) {
      const done = search.advance(batch);
      nodes += done;
      if (done < batch) return { nodes, finished: true };
      const before = now;
      now = performance.now();
      if (now - before < BATCH_MILLISECONDS) batch *= 2;
    }
    return { nodes, finished: false };
  }

  tallies(): Tally[] {
    return this.#search.tallies();
  }

  choose(others: readonly Tally[][]): Move {
    if (this.#job.question === null) return 0;
    const { problem, root } = this.#question;
    const tallies = mergeTallies([this.tallies(), ...others]);
    return chooseMove(tallies, problem.actor(root), this.#job.slip, this.#job.random);
  }

  answer(move: Move, isOutOfTime = false): Step {
    this.#job.isOutOfTime = isOutOfTime;
    return this.#take(resumePlan(this.#job.plan, move));
  }

  #take(step: PlanStep): Step {
    const job = this.#job;
    job.search = undefined;
    job.question = step.done ? undefined : step.value;
    if (step.done) return { actions: step.value };
    if (step.value === null) return { share: 0, parallel: false };
    return { share: step.value.share, parallel: (step.value.engine ?? job.engine) === 'mcts' };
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

  get #job(): Job {
    if (!this.#currentJob) throw new Error('No turn has begun.');
    return this.#currentJob;
  }

  get #question(): Question {
    if (!this.#job.question) throw new Error('The plan has no open question.');
    return this.#job.question;
  }

  get #search(): Search {
    const job = this.#job;
    const { problem, root, engine = job.engine } = this.#question;
    return (job.search ??= this.#engines.start(engine, problem, root, job.random));
  }
}
