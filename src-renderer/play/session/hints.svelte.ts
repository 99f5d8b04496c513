import * as v from 'valibot';
import { CHANCE, type Action } from '#worker/core/game.ts';
import type { LogEntry } from '#worker/core/match.ts';
import type { Decision } from '#worker/core/turns.ts';
import type { Hint, HintStep } from '#worker/protocol/coach.ts';
import { HINTED_EXTRA } from '../saves.ts';
import { actionsOf, HintProgress } from './hint-progress.ts';
import type { StoredGame } from './stored-game.svelte.ts';

/** The extra that lists what the computer has advised or played for a person, so that the coach never blames it. */
const ADVISED_EXTRA = 'advised';
const ADVICE_KEPT = 100;
const advisedSchema = v.array(v.object({ position: v.number(), actions: v.array(v.number()) }));

export type HintStage = 'concern' | 'piece' | 'steps';

const sorted = (actions: readonly Action[]): string => actions.toSorted().join();

/** The hint on show. It lasts while the player keeps to its steps, by hand or by its buttons. */
export class Hints {
  stage: HintStage = $state('concern');
  readonly #stored: StoredGame;
  #given: { readonly hint: Hint; readonly progress: HintProgress } | null = $state.raw(null);
  /** What was left when `last` ended the log. Finding that out hashes the state, and the board reads it often. */
  #known: { readonly last?: LogEntry; readonly left: readonly HintStep[] | null } | null = null;

  constructor(stored: StoredGame) {
    this.#stored = stored;
  }

  /** With what is left of the steps that are not done. Its first stages tell only of the position that it was asked in. */
  get current(): (Hint & { readonly left: readonly HintStep[] }) | null {
    if (!this.#given) return null;
    const { hint, progress } = this.#given;
    const { match } = this.#stored;
    const last = match.log.at(-1);
    if (!this.#known || this.#known.last !== last) this.#known = { last, left: progress.stepsLeftIn(match) };
    const { left } = this.#known;
    if (!left) return null;
    return this.stage === 'steps' || left[0] === hint.steps[0] ? { ...hint, left } : null;
  }

  /** The steps still to play, once they are shown. */
  get steps(): readonly HintStep[] {
    return this.stage === 'steps' ? (this.current?.left ?? []) : [];
  }

  give(hint: Hint): void {
    this.#stored.mark(HINTED_EXTRA);
    this.#known = null;
    this.#given = { hint, progress: new HintProgress(this.#stored.match, hint.steps) };
    this.stage = 'concern';
  }

  hide(): void {
    this.#given = null;
  }

  showMore(): void {
    const { current } = this;
    if (!current || this.stage === 'steps') return;
    this.stage = this.stage === 'concern' && current.piece ? 'piece' : 'steps';
    if (this.stage === 'steps') this.noteAdvice(actionsOf(current.steps));
  }

  /** For actions that start from the present position. */
  noteAdvice(actions: readonly Action[]): void {
    const advice = { position: this.#stored.match.log.length, actions };
    this.#stored.setExtra(ADVISED_EXTRA, [...this.#advised, advice].slice(-ADVICE_KEPT));
  }

  /** True if a decision of `log` is as advised, in any order. Advice that came after it began does not cover it. */
  wasAdvised({ start, end }: Decision, log: readonly LogEntry[]): boolean {
    return this.#advised.some(({ position, actions }) => {
      if (position > start) return false;
      const played = log.slice(position, end).filter(({ actor }) => actor !== CHANCE);
      return sorted(played.map(({ action }) => action)) === sorted(actions.slice(0, played.length));
    });
  }

  get #advised(): v.InferOutput<typeof advisedSchema> {
    const advised: unknown = this.#stored.extras[ADVISED_EXTRA];
    return v.is(advisedSchema, advised) ? advised : [];
  }
}
