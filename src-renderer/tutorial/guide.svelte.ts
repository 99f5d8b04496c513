import { CHANCE, type Action } from '#worker/core/game.ts';
import type { Message, Phrase } from '#worker/core/phrase.ts';
import type { Json } from '#worker/protocol/bridge.ts';
import type { GameSession } from '#renderer/play/session/game-session.svelte.ts';
import type { SessionHooks } from '#renderer/play/session/hooks.ts';
import {
  afterReply,
  canFinish,
  judgeGesture,
  nextClicks,
  nextTaskIndex,
  retrace,
  type PastPosition,
} from './rehearsal.ts';
import { isTask, type Clicks, type Step, type Tutorial } from './tutorial.ts';
import { tutorialWords } from './words.ts';

/** The extra that marks a game as a tutorial and holds its step, so that it resumes like any game. */
export const STEP_EXTRA = 'tutorial';

/** Leads a session through a tutorial. Once that is finished or skipped, the game goes on as an ordinary one. */
export class TutorialGuide implements SessionHooks {
  readonly tutorial: Tutorial;
  readonly #session: GameSession;

  readonly #past = $derived.by(() =>
    retrace(this.tutorial, this.#session.match.opening, this.#session.stored.gestures),
  );
  readonly #present: PastPosition = $derived(this.#past[this.#past.length - 1]);

  /** The gestures tell which task is open. The stored step only adds how far the learner has read, or a skip. */
  readonly index: number = $derived.by(() => {
    const stored = Number(this.#session.stored.extras[STEP_EXTRA]);
    if (stored >= this.tutorial.steps.length) return stored;
    const { index } = this.#present;
    return Math.min(Math.max(stored, index), nextTaskIndex(this.tutorial, index));
  });

  /** True only for a game that was saved under an earlier script. */
  readonly isStuck: boolean = $derived.by(
    () =>
      this.step !== undefined &&
      (this.#present.cursor < this.#session.stored.gestures.length || !canFinish(this.#present)),
  );

  /** What to point at, in the order of clicking. */
  readonly targets: Clicks = $derived.by(() => {
    const { step, index } = this;
    if (!step || this.isStuck) return [];
    if (!isTask(step)) return [step.point];
    const position = afterReply({ ...this.#present, index });
    return (position && nextClicks(position)) ?? [];
  });

  constructor(session: GameSession, tutorial: Tutorial) {
    this.#session = session;
    this.tutorial = tutorial;
  }

  get step(): Step | undefined {
    return this.tutorial.steps.at(this.index);
  }

  get choosesMoves(): boolean {
    return this.step !== undefined;
  }

  next(): void {
    this.#session.stored.setExtra(STEP_EXTRA, this.index + 1);
  }

  skip(): void {
    this.#session.stored.setExtra(STEP_EXTRA, this.tutorial.steps.length);
  }

  /** Goes back to the start of the step or, out of a dead end, of the last step that had a way on. */
  restartStep(): void {
    const start = this.#past.findLast((position) => position.isStart && canFinish(position));
    this.#session.takeBackTo((start ?? this.#past[0]).cursor);
  }

  undoBar(): Phrase | null {
    return this.step && this.#present.isStart ? tutorialWords.noUndo : null;
  }

  admit(note: Json | undefined): Message | null {
    if (!this.step) return null;
    if (this.isStuck) return { phrase: tutorialWords.stuck };
    const session = this.#session;
    const { after, refusal } = judgeGesture({ ...this.#present, index: this.index }, session.match, note);
    if (refusal) return { phrase: refusal };
    // Not through `setExtra`: the step is committed with the gesture that completed it.
    session.stored.extras = { ...session.stored.extras, [STEP_EXTRA]: after.index };
    return null;
  }

  reply(): Action[] | null {
    const answered = this.step && !this.isStuck && afterReply(this.#present);
    if (!answered) return null;
    const entries = answered.match.log.slice(this.#present.match.log.length);
    return entries.flatMap(({ actor, action }) => (actor === CHANCE ? [] : [action]));
  }
}
