import { NOBODY } from '#worker/core/game.ts';
import type { Random } from '#worker/core/random.ts';
import type { Draft, EngineName, Finding, Strategy, Tally } from '#worker/protocol/search.ts';
import type { Budget, Sliced } from '../budget.ts';
import type { Engines } from '../search/engines.ts';
import { Comparison } from './comparison.ts';
import { byPromise, Drafter, type Variant } from './drafter.ts';
import { USUAL, type Foresight, type Turn } from './model.ts';
import { Pauses } from './pauses.ts';
import { scaled } from './scaling.ts';

/** Pauses with null. With a finding it waits for the other workers, and is sent everybody's, its own included. */
export type Thought<Result> = Generator<Finding | null, Result, readonly Finding[] | undefined>;

/** What one worker thinks with. */
export interface Means {
  readonly engine: EngineName;
  readonly engines: Engines;
  readonly budget: Budget;
  readonly random: Random;
  /** Its place among the workers that plan this turn together, and their number. */
  readonly worker: number;
  readonly workers: number;
}

/** The most turns that one round compares. */
const MOST_VARIANTS = 5;
/** Those of them, from the first, that the enemy's best reply is sought for. */
const VARIANTS_ANSWERED = 2;
/** One reply that punishes a turn often punishes its neighbours too. */
const REPLIES_KEPT = 6;
const FINAL_REPLIES_A_TURN = 3;
/** The choice of a strategy takes no more of what is left than this. */
const STRATEGY_SHARE = 0.25;
/** Nor do the replies, in the final comparison. */
const REPLY_SHARE = 0.5;
/** Of the final comparison: the part that several workers leave for the choice among their winners. */
const POOLED_SHARE = 0.4;

/** The index of the turn with the most weight in all the searches together. Ties go to the first. */
function favouriteOf(searches: readonly (readonly Tally[])[]): number {
  const weights = searches[0].map((_, index) => searches.reduce((sum, each) => sum + each[index].weight, 0));
  return weights.indexOf(Math.max(...weights));
}

function distinct(variants: readonly Variant[]): Variant[] {
  return variants.filter(
    (one, index) => variants.findIndex((other) => other.promise === one.promise) === index,
  );
}

/**
 * Plans one turn of any game. It proposes a draft, improves it by rounds, and begins another while time lasts. Then
 * the engine compares the drafts. Workers make drafts of their own, and compare their winners together.
 */
export class Planner<Position> {
  readonly #turn: Turn<Position>;
  readonly #means: Means;
  readonly #drafter: Drafter<Position>;
  readonly #pauses = new Pauses();
  /** The enemy's best replies found so far, newest first. */
  #replies: Draft[] = [];

  /** `pace` is as in `AiDefinition`. */
  constructor(turn: Turn<Position>, means: Means, pace: number) {
    this.#turn = { ...turn, tuning: scaled(turn.tuning, means.budget.seconds, pace) };
    this.#means = means;
    this.#drafter = new Drafter(turn.model);
  }

  /** The best turn that it finds until `deadline` seconds of the budget are spent. */
  *plan(deadline: number): Thought<Draft> {
    const { budget, workers } = this.#means;
    const { finalShare, share = 1 } = this.#turn.tuning;
    const time = Math.max(0, deadline - budget.spent) * share;
    const end = budget.spent + time;
    const ownEnd = workers > 1 ? end - time * finalShare * POOLED_SHARE : end;
    const finalists = yield* this.#draftAll(end - time * finalShare, ownEnd);
    const own = finalists[favouriteOf([yield* this.#compareFinalists(finalists, ownEnd)])];
    if (workers === 1) return own;

    const heard = (yield { drafts: [own], tallies: [] }) ?? [];
    const winners = distinct(heard.flatMap(({ drafts }) => drafts) as Variant[]).sort(byPromise);
    const tallies = yield* this.#compareFinalists(winners, end);
    return winners[favouriteOf(((yield { drafts: [], tallies }) ?? []).map((each) => each.tallies))];
  }

  /** The finalists: the best turn of each draft, then the second best of each, and so on. */
  *#draftAll(draftsEnd: number, end: number): Sliced<Variant[]> {
    const { budget, random, worker, workers } = this.#means;
    const { strategies, tuning } = this.#turn;
    // Other workers would only repeat the first one's drafts if they chose among the same strategies.
    let untried = worker === 0 ? strategies : strategies.filter(() => random.below(2) === 0);
    const drafts: Variant[][] = [];
    const ranks = Array.from({ length: tuning.finalistsADraft }, (_, rank) => rank);
    const finalists = (): Variant[] =>
      distinct(ranks.flatMap((rank) => drafts.flatMap((draft) => draft[rank] ?? [])));
    // A worker with one finalist would only wait while the others compare theirs, so it looks on for a rival.
    const mostDrafts = (): number => tuning.mostDrafts * (workers > 1 && finalists().length === 1 ? 2 : 1);
    do {
      if (untried.length === 0) untried = strategies;
      const until = drafts.length === 0 ? end : draftsEnd;
      const strategy = yield* this.#chooseStrategy(untried, until);
      untried = untried.filter((other) => other !== strategy);
      drafts.push(yield* this.#draft(strategy, until));
      if (drafts[drafts.length - 1][0].promise === 1 && !this.#turn.model.imagine)
        return drafts[drafts.length - 1].slice(0, 1);
    } while (drafts.length < mostDrafts() && budget.allows(draftsEnd));

    const affordable = ((end - budget.spent) * budget.nodesPerSecond) / tuning.nodesAFinalist;
    return finalists().slice(0, Math.max(1, affordable));
  }

  *#chooseStrategy(strategies: readonly Strategy[], until: number): Sliced<Strategy> {
    const { budget } = this.#means;
    const { root, tuning } = this.#turn;
    const end = budget.spent + (until - budget.spent) * STRATEGY_SHARE;
    const tried: Variant[] = [];
    for (const strategy of strategies) {
      if (tried.length > 0 && !budget.allows(end)) break;
      tried.push(this.#drafter.tryOut(root, { strategy, orders: [] }));
      yield null;
    }
    const variants = distinct(tried);
    const tallies = yield* this.#search(this.#comparisonOf(variants, tuning.round), end, tuning.nodesARound);
    return variants[favouriteOf([tallies])].strategy;
  }

  /** Each turn that was in hand, the latest first, and then the rest of the beam's. */
  *#draft(strategy: Strategy, until: number): Sliced<Variant[]> {
    const { budget, random } = this.#means;
    const { model, root, tuning } = this.#turn;
    const mayGoOn = (): boolean => budget.allows(until);
    const start = model.createPosition();
    if (model.imagine) model.imagine(root, random, start);
    else model.copy(root, start);

    const turns = yield* this.#drafter.beam(start, strategy, tuning.width, mayGoOn);
    const seen = new Set(turns.map(({ promise }) => promise));
    for (let round = 0; round < tuning.rounds && turns[0].promise < 1 && mayGoOn(); round++) {
      const met = yield* this.#drafter.climb(start, turns[0], tuning.triesARound, random, mayGoOn, seen);
      const variants = [turns[0], ...met].slice(0, MOST_VARIANTS);
      const comparison = this.#comparisonOf(variants, tuning.round);
      yield* this.#seekReplies(comparison.outcomes.slice(0, VARIANTS_ANSWERED), tuning.round, until);
      this.#replies = this.#replies.slice(0, REPLIES_KEPT);
      const best = favouriteOf([yield* this.#search(comparison, until, tuning.nodesARound)]);
      if (best > 0) turns.unshift(variants[best]);
    }
    return turns;
  }

  /** Replies are sought afresh and for all alike, or the drafts made last would meet the sharpest ones. */
  *#compareFinalists(finalists: readonly Variant[], until: number): Sliced<Tally[]> {
    const { budget } = this.#means;
    const { final } = this.#turn.tuning;
    const comparison = this.#comparisonOf(finalists, final);
    const repliesEnd = budget.spent + (until - budget.spent) * REPLY_SHARE;
    this.#replies = [];
    for (let pass = 0; pass < FINAL_REPLIES_A_TURN && finalists.length > 1; pass++)
      yield* this.#seekReplies(comparison.outcomes, final, repliesEnd);
    return yield* this.#search(comparison, until, Infinity);
  }

  /** Looks for a better reply to each outcome than the script's and those known. */
  *#seekReplies(outcomes: readonly Position[], { replyTries }: Foresight, until: number): Sliced<void> {
    const { budget, random } = this.#means;
    const mayGoOn = (): boolean => budget.allows(until);
    for (const outcome of replyTries > 0 ? outcomes : []) {
      if (this.#turn.model.actor(outcome) === NOBODY || !mayGoOn()) continue;
      const [known] = [{ strategy: USUAL, orders: [] }, ...this.#replies]
        .map((reply) => this.#drafter.tryOut(outcome, reply))
        .sort(byPromise);
      const [found = known] = yield* this.#drafter.climb(outcome, known, replyTries, random, mayGoOn);
      if (found.promise > known.promise) this.#replies.unshift(found);
    }
  }

  #comparisonOf(drafts: readonly Draft[], foresight: Foresight): Comparison<Position> {
    const mostReplies = REPLIES_KEPT + FINAL_REPLIES_A_TURN * drafts.length;
    return new Comparison(this.#drafter, this.#turn.root, drafts, foresight, mostReplies);
  }

  *#search(comparison: Comparison<Position>, until: number, nodes: number): Sliced<Tally[]> {
    const { engine, engines, budget, random } = this.#means;
    comparison.replies = this.#replies;
    const search = engines.start(engine, comparison, comparison.createPosition(), random);
    const last = budget.nodes + nodes;
    if (search.tallies().length > 1) {
      while (budget.nodes < last && budget.allows(until) && search.advance(1) > 0)
        if (this.#pauses.isDue()) yield null;
    }
    return search.tallies();
  }
}
