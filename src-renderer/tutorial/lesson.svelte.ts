import type { Message, Phrase } from '../../src-worker/rules/phrase.ts';
import { RecordError } from '../../src-worker/rules/record-error.ts';
import { CHANCE, type Action } from '../../src-worker/rules/rules.ts';
import type { Director } from '../play/director.ts';
import type { Table } from '../play/table.svelte.ts';
import type { Step, Tutorial } from './tutorial.ts';
import { tutorialWords } from './words.ts';

/** The extra that marks a game as a tutorial and holds its step, so that it resumes like any game. */
export const STEP_EXTRA = 'tutorial';

/** Leads a table through a tutorial. Once that is finished or skipped, the game goes on as an ordinary one. */
export class Lesson implements Director {
  readonly steps: readonly Step[];
  readonly #table: Table;

  constructor(table: Table, tutorial: Tutorial) {
    this.#table = table;
    this.steps = tutorial.steps;
  }

  get index(): number {
    return Number(this.#table.extras[STEP_EXTRA]);
  }

  get step(): Step | undefined {
    return this.steps[this.index];
  }

  get choosesMoves(): boolean {
    return this.step !== undefined;
  }

  next(): void {
    this.#table.setExtra(STEP_EXTRA, this.index + 1);
  }

  skip(): void {
    this.#table.setExtra(STEP_EXTRA, this.steps.length);
  }

  undoBar(): Phrase | null {
    return this.step ? tutorialWords.noUndo : null;
  }

  admit(lines: readonly string[]): Message | null {
    const { step } = this;
    if (!step) return null;
    const completes = lines.some((line) => step.until?.test(line));
    if (!completes && !lines.every((line) => step.allow?.test(line)))
      return { phrase: tutorialWords.followStep };
    // Not through `setExtra`: the step is committed with the gesture that completed it.
    if (completes) this.#table.extras = { ...this.#table.extras, [STEP_EXTRA]: this.index + 1 };
    return null;
  }

  /** Null also where the learner's free choices have made the written reply illegal. */
  reply(): Action[] | null {
    const lines = this.step && this.steps[this.index - 1]?.reply;
    if (!lines) return null;
    const fork = this.#table.match.fork();
    const start = fork.log.length;
    try {
      for (const line of lines) {
        fork.playText(line);
        fork.rollDice();
      }
    } catch (error) {
      if (error instanceof RecordError) return null;
      throw error;
    }
    return fork.log.slice(start).flatMap(({ actor, action }) => (actor === CHANCE ? [] : [action]));
  }
}
