import type { Action } from '#worker/core/game.ts';
import type { Match } from '#worker/core/match.ts';
import type { Message, Phrase } from '#worker/core/phrase.ts';
import type { Decision } from '#worker/core/turns.ts';
import type { Goal, Rebuttal } from '#worker/protocol/coach.ts';
import { attempt } from '#renderer/app/faults.ts';
import type { Address } from '#renderer/app/router.svelte.ts';
import { Coach } from '#renderer/play/coach/coach.svelte.ts';
import { coachWords } from '#renderer/play/coach/words.ts';
import { rebuttalOf } from '#renderer/play/computer/coach-calls.ts';
import type { GameUi } from '#renderer/play/game-ui.ts';
import { historyOf, newGameOf } from '#renderer/play/saves.ts';
import { COMPUTER, seatsAgainst } from '#renderer/play/seats.ts';
import { GameSession } from '#renderer/play/session/game-session.svelte.ts';
import type { SessionHooks } from '#renderer/play/session/hooks.ts';
import type { Day } from './daily.ts';
import { saveShown, saveSolved, wasShownToday } from './progress.ts';
import { puzzleWords } from './words.ts';

/** A position with a goal for the side to act: a mined puzzle, or a mistake that is set again. */
export interface Exercise {
  /** Progress is saved under it. */
  readonly key: string;
  /** The day whose puzzle it is, if that is today. */
  readonly day: Day | null;
  readonly ui: GameUi;
  readonly title: string;
  readonly match: Match;
  readonly goal: Goal;
  readonly solution: readonly Action[];
  readonly label: Message;
  readonly task: Message;
  readonly praise: Phrase;
  /** The `data-thing` of what the task names, if it names one. */
  readonly target: string | null;
  readonly next: Address | null;
}

/** One try at an exercise, on a game that is never saved. The turn's last gesture goes to the coach, not to the game. */
export class Try implements SessionHooks {
  readonly choosesMoves = true;
  readonly session: GameSession;
  readonly coach: Coach;
  answer: Rebuttal | 'judging' | 'solved' | null = $state.raw(null);
  /** A solution that was shown does not count. One that was shown earlier today is looked up with the answer. */
  isSolutionShown: boolean;
  readonly #exercise: Exercise;

  constructor(exercise: Exercise, isSolutionShown = false) {
    const { ui, match, title } = exercise;
    const seats = seatsAgainst(match.game, match.actor, { ...COMPUTER, level: 'master' });
    const saved = { ...newGameOf(match, { title, seats }), id: null, isScratch: true };
    this.#exercise = exercise;
    this.isSolutionShown = isSolutionShown;
    this.session = new GameSession(ui, saved, historyOf(saved));
    this.session.hooks = this;
    this.coach = new Coach(this.session);
  }

  get isBegun(): boolean {
    return this.session.stored.history.cursor > this.session.stored.saved.cursor;
  }

  undoBar(): Phrase | null {
    return this.isBegun ? null : puzzleWords.beginsHere;
  }

  async intercept(decision: Decision): Promise<void> {
    const { flow, match } = this.session;
    const signal = flow.interrupt();
    this.answer = 'judging';
    await attempt(async () => {
      const rebuttal = await rebuttalOf(match, decision, this.#exercise, signal);
      const { key, day } = this.#exercise;
      // Progress that cannot be read is no reason to withhold the answer.
      if (!rebuttal) this.isSolutionShown ||= await wasShownToday(key).catch(() => false);
      signal.throwIfAborted();
      this.answer = rebuttal ?? 'solved';
      const actions = [...decision.actions, ...(rebuttal?.reply ?? [])];
      const caption = rebuttal?.reply.length ? coachWords.playedLine : puzzleWords.yourTry;
      this.coach.replay.showLine({ ...decision, actions, caption }, match.log.length - decision.start);
      // Going back to the board is another try.
      if (rebuttal) flow.signal.addEventListener('abort', () => (this.answer = null));
      if (!rebuttal && !this.isSolutionShown) void attempt(() => saveSolved(key, day));
    }, signal);
    if (this.answer !== 'judging') return;
    this.answer = null;
    if (!signal.aborted) flow.resume();
  }

  showSolution(): void {
    const { key, match, solution } = this.#exercise;
    this.isSolutionShown = true;
    void attempt(() => saveShown(key));
    if (this.answer !== 'solved') this.answer = null;
    const line = {
      start: match.log.length,
      seat: match.actor,
      actions: solution,
      caption: puzzleWords.solution,
    };
    this.coach.replay.showLine(line);
  }
}
