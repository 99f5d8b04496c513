import type { Action } from '#worker/core/game.ts';
import type { LogEntry } from '#worker/core/match.ts';
import type { Decision } from '#worker/core/turns.ts';
import type { Json } from '#worker/protocol/bridge.ts';
import type { Mistake } from '#worker/protocol/coach.ts';
import { LEVELS } from '#worker/protocol/levels.ts';
import { settings } from '#renderer/app/settings.svelte.ts';
import { levelFaced } from '../coach/results.ts';
import { objectionTo } from '../computer/coach-calls.ts';
import type { GameUi } from '../game-ui.ts';
import type { StoredGame } from './stored-game.svelte.ts';
import type { TurnFlow } from './turn-flow.svelte.ts';

/** The levels that the coach watches a game against, unless the player says otherwise. */
const GENTLE_LEVELS: readonly string[] = LEVELS.slice(0, 2);

/** A turn that the coach has stopped, before the gesture that would have ended it. */
export interface Objection {
  readonly mistake: Mistake;
  readonly decision: Decision;
  readonly gesture: { readonly actions: readonly Action[]; readonly note?: Json };
}

/** The coach in play. It looks at a turn before it ends, so no die is rolled and no secret shown for one taken back. */
export class Watch {
  isLooking = $state(false);
  readonly #ui: GameUi;
  readonly #stored: StoredGame;
  readonly #flow: TurnFlow;
  #raised: { readonly objection: Objection; readonly last?: LogEntry } | null = $state.raw(null);

  constructor(ui: GameUi, stored: StoredGame, flow: TurnFlow) {
    this.#ui = ui;
    this.#stored = stored;
    this.#flow = flow;
  }

  get isOn(): boolean {
    const { coach } = settings.current;
    if (this.#stored.people.length !== 1 || coach === 'never') return false;
    return coach === 'always' || GENTLE_LEVELS.includes(levelFaced(this.#ui, this.#stored) ?? '');
  }

  /** It stands until the position changes. */
  get objection(): Objection | null {
    const raised = this.#raised;
    return raised && raised.last === this.#stored.match.log.at(-1) ? raised.objection : null;
  }

  /** True if the gesture must not be played. The same one made again is let through. */
  async stops(decision: Decision, gesture: Objection['gesture']): Promise<boolean> {
    if (this.objection?.gesture.actions.join() === gesture.actions.join()) return false;
    const stored = this.#stored;
    const signal = this.#flow.interrupt();
    const rest = (): boolean => (this.isLooking = false);
    this.isLooking = true;
    signal.addEventListener('abort', rest);
    // A failed search is no reason to hold up the game.
    const mistake = await objectionTo(stored.match, decision, signal).catch(() => null);
    if (signal.aborted || !mistake) return signal.aborted;
    this.#raised = { objection: { mistake, decision, gesture }, last: stored.match.log.at(-1) };
    stored.markAided();
    void stored.saver.save();
    this.#flow.resume();
    return true;
  }
}
