import { createContext } from 'svelte';
import { branchOf } from '#worker/core/branch.ts';
import { viewOf, type Action, type Seat } from '#worker/core/game.ts';
import { LONGEST_TEXT } from '#worker/core/headers.ts';
import type { Message } from '#worker/core/phrase.ts';
import type { SeatHolder } from '#worker/protocol/bridge.ts';
import { attempt } from '#renderer/app/faults.ts';
import { say } from '#renderer/app/language.ts';
import { BORROWED_EXTRA, ownerInBranchOf } from '../borrowed-secrets.ts';
import { openMatch } from '../open.ts';
import { freshSeed } from '../saves.ts';
import { seatsAgainst } from '../seats.ts';
import type { Table } from '../session/game-session.svelte.ts';
import type { Finding } from './findings.ts';
import { Replay } from './replay.svelte.ts';
import { Review } from './review.svelte.ts';
import { coachWords } from './words.ts';

/** Hints, replay, review and branches for one table. It outlives the screens that hand-overs make and unmake. */
export class Coach {
  readonly replay: Replay;
  readonly review: Review;
  isReviewing = $state(false);
  /** The log's last entry when its result was last announced, so that a look at the past does not repeat it. */
  announced: unknown = null;
  readonly #table: Table;

  constructor(table: Table) {
    this.#table = table;
    this.review = new Review(table);
    this.replay = new Replay(table, () => this.closeReview());
  }

  /** The board stays open for orders meanwhile, and giving one drops the hint. */
  async askHint(): Promise<void> {
    const table = this.#table;
    if (!table.flow.canAct || !table.mayAdvise || table.computer.thinkingFor !== null) return;
    await table.stored.saver.idle;
    table.flow.resume();
    const { signal } = table.flow;
    await attempt(async () => (table.hint = await table.computer.advise(table.match, signal)), signal);
  }

  /** What `plan` would achieve for `seat` after `position` actions. */
  explain(plan: readonly Action[], position: number, seat: Seat): Message {
    const { front, match, setup } = this.#table;
    return front.explainPlan(plan, viewOf(match.game, setup, match.stateAt(position), seat), setup);
  }

  openReview(): void {
    this.replay.open();
    this.isReviewing = true;
    void this.review.start();
  }

  closeReview(): void {
    this.isReviewing = false;
    this.review.cancel();
  }

  /** Goes to a marked turn, as its player saw it, and draws the better plan. */
  showFinding({ start, seat, better }: Finding): void {
    this.replay.seek(start);
    this.replay.seeAs(seat);
    this.#table.hint = better;
  }

  /** `seat` is a person, and the other is the computer, at the level that it had if it had one. */
  seatsAgainstComputer(seat: Seat): SeatHolder[] {
    const { game } = this.#table;
    const { seats } = this.#table.stored;
    return seatsAgainst(
      game,
      seat,
      seats.find((holder) => holder.kind === 'computer'),
    );
  }

  /** Opens a new game that starts after `position` actions of this one. */
  branch(position: number, seats: readonly SeatHolder[]): Promise<void> {
    const { front, stage, stored } = this.#table;
    const { match, saved, saver, seats: holders } = stored;
    const { viewer } = stage;
    const owner = ownerInBranchOf(match.game, { ...saved, seats: holders }, match.outcome !== null, viewer);
    return attempt(() => {
      const branch = branchOf(match, position, viewer, freshSeed());
      const title = say(coachWords.branchTitle, {
        turn: say(front.turnName, { turn: branch.turn }),
        of: saved.title,
      });
      return openMatch(branch, {
        title: title.slice(0, LONGEST_TEXT),
        seats,
        extras: { [BORROWED_EXTRA]: owner },
        parentId: saved.parentId ?? saver.id,
      });
    });
  }
}

export const [getCoach, setCoach] = createContext<Coach>();
