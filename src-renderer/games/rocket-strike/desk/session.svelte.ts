import type { Message } from '../../../../src-worker/rules/phrase.ts';
import { nextDue, type Alert } from '../../../../src-worker/rules/rocket-strike/desk/alerts.ts';
import { publicBoard, type PublicBoard } from '../../../../src-worker/rules/rocket-strike/desk/board.ts';
import { LETTERS } from '../../../../src-worker/rules/rocket-strike/desk/cells.ts';
import { timeAt } from '../../../../src-worker/rules/rocket-strike/desk/clock.ts';
import { whyNotEnter } from '../../../../src-worker/rules/rocket-strike/desk/deeds.ts';
import type { Field } from '../../../../src-worker/rules/rocket-strike/desk/field.ts';
import {
  withEntry,
  withStruck,
  type Deed,
  type Journal,
  type Plan,
} from '../../../../src-worker/rules/rocket-strike/desk/journal.ts';
import { writeLayout } from '../../../../src-worker/rules/rocket-strike/desk/layouts.ts';
import {
  isAlert,
  replay,
  type Line,
  type Standing,
} from '../../../../src-worker/rules/rocket-strike/desk/replay.ts';
import type { Layout } from '../../../../src-worker/rules/rocket-strike/range/layout.ts';
import type { Seat } from '../../../../src-worker/rules/rules.ts';
import type { Binder } from '../../../desk/binder.svelte.ts';

export const GAME = 'rocket-strike';

/** An open event: its journal as it stands by the time of day, and the changes that the organiser can make. */
export class Session {
  readonly binder: Binder<Journal>;
  readonly board: PublicBoard;
  /** What the match clock shows. */
  readonly time: number;
  /** Those not yet dismissed, the newest first. */
  readonly alerts: readonly Alert[];
  readonly #standing: Standing;
  #now = $state(Date.now());
  /** Moves on only when a timer runs out, so that the journal is not replayed at every tick. */
  #replayedTo = $state(Date.now());

  constructor(binder: Binder<Journal>) {
    this.binder = binder;
    this.#standing = $derived(replay(binder.book, this.#replayedTo));
    this.board = $derived(publicBoard(this.field));
    this.time = $derived(Math.max(this.field.range.now, timeAt(this.field.clock, this.#now)));
    this.alerts = $derived(
      this.timeline
        .filter(isAlert)
        .filter(({ id }) => !binder.book.dismissed.includes(id))
        .toReversed(),
    );
  }

  get field(): Field {
    return this.#standing.field;
  }

  get timeline(): readonly Line[] {
    return this.#standing.timeline;
  }

  get plan(): Plan {
    return this.field.plan;
  }

  get letters(): string {
    return LETTERS[this.plan.alphabet];
  }

  tick(now: number): void {
    this.#now = now;
    const isDue = this.field.clock.phase === 'running' && this.time >= nextDue(this.field);
    if (isDue || now < this.#replayedTo) this.#replayedTo = now;
  }

  /** Resolves to null once it is committed, or to why it is impossible after all earlier entries. */
  async enter(deed: Deed): Promise<Message | null> {
    const now = Date.now();
    let refusal: Message | null = null;
    await this.binder.change((journal) => {
      refusal = whyNotEnter(replay(journal, now).field, deed);
      return refusal ? journal : withEntry(journal, deed, now);
    });
    this.tick(Date.now());
    return refusal;
  }

  async strike(index: number, struck: boolean): Promise<void> {
    await this.binder.change((journal) => withStruck(journal, index, struck));
    this.tick(Date.now());
  }

  dismiss(alerts: readonly Alert[]): Promise<void> {
    const ids = alerts.map(({ id }) => id);
    return this.binder.change((journal) => ({ ...journal, dismissed: [...journal.dismissed, ...ids] }));
  }

  handIn(side: Seat, layout: Layout): Promise<void> {
    const text = writeLayout(layout, 'latin');
    return this.binder.change((journal) => {
      const [first, second] = journal.layouts.with(side, text);
      return { ...journal, layouts: [first, second] };
    });
  }
}
