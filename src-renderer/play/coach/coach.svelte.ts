import { createContext } from 'svelte';
import { branchOf } from '#worker/core/branch.ts';
import type { Seat } from '#worker/core/game.ts';
import { LONGEST_TEXT } from '#worker/core/headers.ts';
import { mistakesIn, type Annotation } from '#worker/protocol/annotations.ts';
import type { SeatHolder } from '#worker/protocol/bridge.ts';
import { attempt } from '#renderer/app/faults.ts';
import { say } from '#renderer/app/language.ts';
import { BORROWED_EXTRA, ownerInBranchOf } from '../borrowed-secrets.ts';
import { openMatch } from '../open.ts';
import { AIDED_EXTRA, freshSeed } from '../saves.ts';
import { seatsAgainst } from '../seats.ts';
import type { GameSession } from '../session/game-session.svelte.ts';
import { Replay } from './replay.svelte.ts';
import { Review } from './review/review.svelte.ts';
import { coachWords } from './words.ts';

/** Hints, replay, review and branches for one session. It outlives the screens that hand-overs make and unmake. */
export class Coach {
  readonly replay: Replay;
  readonly review: Review;
  isReviewing = $state(false);
  /** The marked turn that was last gone to. */
  shown: Annotation | null = $state.raw(null);
  /** The log's last entry when its result was last announced, so that a look at the past does not repeat it. */
  announced: unknown = null;
  readonly #session: GameSession;

  constructor(session: GameSession) {
    this.#session = session;
    this.review = new Review(session);
    this.replay = new Replay(session, () => this.closeReview());
  }

  /** The board stays open for orders meanwhile, and giving one drops the hint. */
  async askHint(): Promise<void> {
    const session = this.#session;
    if (!session.flow.canAct || !session.mayAdvise || session.computer.thinkingFor !== null) return;
    await session.stored.saver.idle;
    session.hints.hide();
    session.flow.resume();
    const { signal } = session.flow;
    await attempt(
      async () => session.hints.give(await session.computer.advise(session.match, signal)),
      signal,
    );
  }

  openReview(): void {
    this.replay.open();
    this.isReviewing = true;
    void this.analyse();
  }

  /** It ends on the costliest mistake, unless the player has gone elsewhere in the game meanwhile. */
  async analyse(): Promise<void> {
    await this.review.start();
    const { playback, match } = this.#session;
    const worst = mistakesIn(this.review.annotations ?? []).at(0);
    if (worst && playback.position === match.log.length) this.showAnnotation(worst);
  }

  closeReview(): void {
    this.isReviewing = false;
    this.shown = null;
    this.review.cancel();
  }

  /** Goes to a marked turn, as its player saw it, and draws what was played. */
  showAnnotation(annotation: Annotation): void {
    this.shown = annotation;
    this.replay.showGame(annotation.start);
    this.replay.seeAs(annotation.seat);
    this.#session.plan = annotation.actions;
  }

  /** `seat` is its own person's or the current player's, and the other is the computer, at the level that it had if it had one. */
  seatsAgainstComputer(seat: Seat): SeatHolder[] {
    const { game } = this.#session;
    const { seats } = this.#session.stored;
    const against = seatsAgainst(
      game,
      seat,
      seats.find((holder) => holder.kind === 'computer'),
    );
    return seats[seat].kind === 'person' ? against.with(seat, seats[seat]) : against;
  }

  /** Opens a new game that starts after `position` actions of this one. */
  branch(position: number, seats: readonly SeatHolder[]): Promise<void> {
    const { ui, playback, stored } = this.#session;
    const { match, saved, saver, seats: holders } = stored;
    const { viewer } = playback;
    const owner = ownerInBranchOf(match.game, { ...saved, seats: holders }, match.outcome !== null, viewer);
    return attempt(() => {
      const branch = branchOf(match, position, viewer, freshSeed());
      const title = say(coachWords.branchTitle, {
        turn: say(ui.turnName, { turn: branch.turn }),
        of: saved.title,
      });
      return openMatch(branch, {
        title: title.slice(0, LONGEST_TEXT),
        seats,
        extras: { [BORROWED_EXTRA]: owner, ...(saver.isScratch && { [AIDED_EXTRA]: true }) },
        parentId: saved.parentId ?? saver.id,
      });
    });
  }
}

export const [getCoach, setCoach] = createContext<Coach>();
