import * as v from 'valibot';
import { CHANCE, type Action } from '#worker/core/game.ts';
import type { LogEntry } from '#worker/core/match.ts';
import type { Decision } from '#worker/core/turns.ts';
import type { Hint, HintStep } from '#worker/protocol/coach.ts';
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
  #given: { readonly hint: Hint; readonly position: number; readonly last?: LogEntry } | null =
    $state.raw(null);

  constructor(stored: StoredGame) {
    this.#stored = stored;
  }

  /** With the count of its steps that are played. */
  get current(): (Hint & { readonly done: number }) | null {
    const { log } = this.#stored.match;
    if (!this.#given || log[this.#given.position - 1] !== this.#given.last) return null;
    const { hint, position } = this.#given;
    const played = log.slice(position).map(({ action }) => action);
    const done = hint.steps.findIndex(
      (_, count) => actionsOf(hint.steps.slice(0, count)).join() === played.join(),
    );
    return done === 0 || (done > 0 && this.stage === 'steps') ? { ...hint, done } : null;
  }

  /** The steps still to play, once they are shown. */
  get steps(): readonly HintStep[] {
    const { current } = this;
    return current && this.stage === 'steps' ? current.steps.slice(current.done) : [];
  }

  give(hint: Hint): void {
    const { log } = this.#stored.match;
    this.#given = { hint, position: log.length, last: log.at(-1) };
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

  /** True if a decision of `log` was played to its end as advised, in any order. */
  wasAdvised({ end }: Decision, log: readonly LogEntry[]): boolean {
    return this.#advised.some(({ position, actions }) => {
      if (position >= end) return false;
      const played = log.slice(position, end).filter(({ actor }) => actor !== CHANCE);
      return sorted(played.map(({ action }) => action)) === sorted(actions.slice(0, played.length));
    });
  }

  get #advised(): v.InferOutput<typeof advisedSchema> {
    const advised: unknown = this.#stored.extras[ADVISED_EXTRA];
    return v.is(advisedSchema, advised) ? advised : [];
  }
}

export function actionsOf(steps: readonly HintStep[]): Action[] {
  return steps.flatMap(({ actions }) => actions);
}
