import { climb } from '#worker/ai/revision.ts';
import { NOBODY } from '#worker/core/game.ts';
import type { Random } from '#worker/core/random.ts';
import { actorOf, type State } from '../rules/state.ts';
import { HalfEditor, type HalfOrders } from './half-editor.ts';
import type { ScriptedPolicy } from './script.ts';
import { STANCES } from './stances.ts';

const TRIES = 60;
const MOST_KEPT = 6;
const FINAL_PASSES = 3;
const FINAL_TRIES = 100;

/** The enemy's best replies found so far in this half. One that punishes a variant often punishes its neighbours too. */
export class Replies {
  /** Newest first. */
  drafts: readonly HalfOrders[] = [];
  readonly #policy: ScriptedPolicy;
  readonly #evaluator: (state: State) => number;

  constructor(policy: ScriptedPolicy, evaluator: (state: State) => number) {
    this.#policy = policy;
    this.#evaluator = evaluator;
  }

  /** Looks for a better reply to `outcome` than the script's and those kept, and forgets the oldest. */
  seek(outcome: State, random: Random): void {
    this.#add(outcome, TRIES, random);
    this.drafts = this.drafts.slice(0, MOST_KEPT);
  }

  /** Starts afresh and answers every outcome alike, or the ones revised last would meet the sharpest replies. */
  answerAll(outcomes: readonly State[], random: Random): void {
    this.drafts = [];
    for (let pass = 0; pass < FINAL_PASSES; pass++) {
      for (const outcome of outcomes) this.#add(outcome, FINAL_TRIES, random);
    }
  }

  #add(outcome: State, tries: number, random: Random): void {
    if (actorOf(outcome) === NOBODY) return;
    const editor = new HalfEditor(outcome, this.#policy, STANCES[0], this.#evaluator);
    const known = [[], ...this.drafts]
      .map((draft) => editor.tryOut(draft))
      .reduce((best, other) => (other.promise > best.promise ? other : best));
    const [found] = climb(known, editor, tries, random);
    if (found.promise > known.promise) this.drafts = [found.draft, ...this.drafts];
  }
}
