import type { Seat } from '#worker/core/game.ts';
import type { Message } from '#worker/core/phrase.ts';
import { nextDue, type Alert } from '#worker/games/rocket-strike/referee/alerts.ts';
import { publicBoard, type PublicBoard } from '#worker/games/rocket-strike/referee/board.ts';
import { LETTERS } from '#worker/games/rocket-strike/referee/cells.ts';
import { timeAt } from '#worker/games/rocket-strike/referee/clock.ts';
import { withAlertsRenewed, withLayout, withTimes } from '#worker/games/rocket-strike/referee/corrections.ts';
import { whyNotEnter } from '#worker/games/rocket-strike/referee/deeds.ts';
import type { FieldState } from '#worker/games/rocket-strike/referee/field.ts';
import {
  withEntry,
  withStruck,
  type EntryDeed,
  type EventPlan,
  type Journal,
  type Jump,
} from '#worker/games/rocket-strike/referee/journal.ts';
import {
  firstReading,
  isJump,
  phaseWhenSeen,
  SEEN_PERIOD,
  withJump,
  withJumpLeftOut,
  withJumpSettled,
} from '#worker/games/rocket-strike/referee/jumps.ts';
import { writeLayout } from '#worker/games/rocket-strike/referee/layouts.ts';
import { isAlert, replay, type Line, type Standing } from '#worker/games/rocket-strike/referee/replay.ts';
import type { Layout } from '#worker/games/rocket-strike/rules/range/layout.ts';
import type { OpenBook } from '#renderer/desk/open-book.svelte.ts';

export const GAME = 'rocket-strike';

/** An open event: its journal as it stands by the time of day, and the changes that the organiser can make. */
export class EventSession {
  readonly openBook: OpenBook<Journal>;
  readonly board: PublicBoard;
  /** What the match clock shows. */
  readonly time: number;
  /** Those not yet dismissed, the newest first. */
  readonly alerts: readonly Alert[];
  /** What it would show if the jump ahead that awaits a ruling were left out. */
  readonly timeWithoutJump: number;
  readonly #standing: Standing;
  readonly #wasRunning: boolean;
  /** The time of day and the steady clock at the last tick. Only the first can be set. */
  #lastTick: { readonly now: number; readonly steady: number } | undefined;
  /** When `seenAt` was last sent to be stored. */
  #seenAt = 0;
  #now = $state(Date.now());
  /** Moves on only when a timer runs out, so that the journal is not replayed at every tick. */
  #replayedTo = $state(Date.now());

  constructor(openBook: OpenBook<Journal>) {
    this.openBook = openBook;
    this.#standing = $derived(replay(openBook.book, this.#replayedTo));
    this.board = $derived(publicBoard(this.field));
    this.time = $derived(timeAt(this.board.clock, this.#now));
    const unjumped = $derived(replay(withJumpLeftOut(openBook.book), this.#replayedTo).field.clock);
    this.timeWithoutJump = $derived(timeAt(unjumped, this.#now));
    this.#wasRunning = $derived(phaseWhenSeen(openBook.book, this.#replayedTo) === 'running');
    this.alerts = $derived(
      this.timeline
        .filter(isAlert)
        .filter(({ id }) => !openBook.book.dismissed.includes(id))
        .toReversed(),
    );
  }

  get field(): FieldState {
    return this.#standing.field;
  }

  get timeline(): readonly Line[] {
    return this.#standing.timeline;
  }

  get plan(): EventPlan {
    return this.field.plan;
  }

  get letters(): string {
    return LETTERS[this.plan.alphabet];
  }

  get jump(): Jump | undefined {
    return this.openBook.book.jump;
  }

  tick(now: number): void {
    this.#look(now);
    const isUnseen = this.#wasRunning && now - this.#seenAt >= SEEN_PERIOD;
    if (isUnseen) void this.#commit((journal) => journal, now);
  }

  /** Resolves to null once it is committed, or to why it is impossible after all earlier entries. */
  async enter(deed: EntryDeed): Promise<Message | null> {
    let refusal: Message | null = null;
    await this.#change((journal, now) => {
      refusal = whyNotEnter(replay(journal, now).field, deed);
      return refusal ? journal : withEntry(journal, deed, now);
    });
    return refusal;
  }

  strike(index: number, struck: boolean): Promise<void> {
    return this.#change((journal) => withStruck(journal, index, struck));
  }

  dismiss(alerts: readonly Alert[]): Promise<void> {
    const ids = alerts.map(({ id }) => id);
    return this.#change((journal) => ({ ...journal, dismissed: [...journal.dismissed, ...ids] }));
  }

  handIn(side: Seat, layout: Layout): Promise<void> {
    return this.#change((journal, now) => withLayout(journal, side, writeLayout(layout, 'latin'), now));
  }

  /** The points of each side if that layout were handed in. */
  scoreWith(side: Seat, layout: Layout): number[] {
    const journal = withLayout(this.openBook.book, side, writeLayout(layout, 'latin'), this.#replayedTo);
    return publicBoard(replay(journal, this.#replayedTo).field).sides.map(({ points }) => points);
  }

  changeTimes(minutes: EventPlan['minutes']): Promise<void> {
    return this.#change((journal, now) => withTimes(journal, minutes, now));
  }

  setTime(time: number): Promise<void> {
    return this.#change((journal, now) =>
      withJumpSettled(withEntry(journal, { kind: 'set-time', time }, now)),
    );
  }

  keepTime(): Promise<void> {
    return this.#change(withJumpSettled);
  }

  leaveJumpOut(): Promise<void> {
    return this.#change((journal) => withJumpLeftOut(journal));
  }

  /** Reads the computer's clock, and notes it if it has jumped. */
  #look(now: number): void {
    const [last, steady] = [this.#lastTick, performance.now()];
    const reading = last
      ? { from: last.now, to: now, passed: steady - last.steady }
      : firstReading(this.openBook.book, now);
    this.#lastTick = { now, steady };
    this.#now = now;
    const isDue = this.field.clock.phase === 'running' && this.time >= nextDue(this.field);
    if (isDue || now < this.#replayedTo) this.#replayedTo = now;
    if (isJump(this.openBook.book, reading)) void this.#commit((journal) => withJump(journal, reading), now);
  }

  /** The clock is read first, so that no entry comes before the jump that it followed. */
  #change(update: (journal: Journal, now: number) => Journal): Promise<void> {
    const now = Date.now();
    this.#look(now);
    return this.#commit(update, now);
  }

  #commit(update: (journal: Journal, now: number) => Journal, now: number): Promise<void> {
    this.#seenAt = this.#replayedTo = now;
    return this.openBook.change((journal) => ({
      ...withAlertsRenewed(journal, update(journal, now), now),
      seenAt: now,
    }));
  }
}
