import { CHANCE, SPECTATOR, type Action, type Seat } from '#worker/core/game.ts';
import type { SeatHolder } from '#worker/protocol/bridge.ts';
import type { Skill } from '#worker/protocol/search.ts';
import { attempt } from '#renderer/app/faults.ts';
import { ownerOfBorrowedSecrets } from '../borrowed-secrets.ts';
import { skillOf } from '../computer/computer.svelte.ts';
import type { Playback } from './playback.svelte.ts';
import type { StoredGame } from './stored-game.svelte.ts';

/** What the flow of turns needs from the session around it. */
interface Surroundings {
  /** The rest of the acting seat's turn, as the computer would play it. */
  computerTurn(skill: Skill, signal: AbortSignal): Promise<readonly Action[]>;
  /** A person may give orders now, until `signal` aborts. */
  personCalled(signal: AbortSignal): void;
  /** Whatever belonged to the last position, such as a hint, is now out of date. */
  interrupted(): void;
}

/** Commits and shows each change, then calls on whoever is next: a person, the computer or a hand-over. */
export class TurnFlow {
  /** True while the person at the screen may give orders. */
  canAct = $state(false);
  /** False from a change until it is committed and shown and, if the computer is next, answered. */
  isSettled = $state(false);
  paused = $state(false);
  /** The seat that must confirm before its secrets are shown. */
  handover: Seat | null = $state(null);

  readonly #stored: StoredGame;
  readonly #playback: Playback<unknown, unknown, unknown>;
  readonly #around: Surroundings;
  #activity = new AbortController();

  constructor(stored: StoredGame, playback: Playback<unknown, unknown, unknown>, around: Surroundings) {
    this.#stored = stored;
    this.#playback = playback;
    this.#around = around;
    // A branch may end while the match whose secrets it borrowed goes on.
    const { game } = stored.match;
    const lender = ownerOfBorrowedSecrets(game, stored.saved);
    playback.opensTo = (viewer) => game.secrets !== undefined && (lender === null || lender === viewer);
  }

  /** Aborts at the next change of position, or when the game is left. */
  get signal(): AbortSignal {
    return this.#activity.signal;
  }

  /** Commits and shows whatever has changed, then calls on whoever is next. */
  async advance(keepInputOpen = false): Promise<void> {
    const signal = this.interrupt();
    this.canAct = keepInputOpen;
    await Promise.all([this.#stored.commit(), this.#playback.playTo(this.#stored.match.log.length)]);
    if (!signal.aborted) this.#callNext(signal);
  }

  /** Shows the present position and lets play go on. It also starts a game that has just been opened. */
  resume(): void {
    const { history, match } = this.#stored;
    if (match.actor === CHANCE) {
      history.perform([]);
      void this.advance();
    } else {
      const signal = this.interrupt();
      this.#playback.jumpTo(match.log.length);
      this.#callNext(signal);
    }
  }

  /** Cancels the search and the animation, and takes no orders until `resume`. Returns the new `signal`. */
  interrupt(): AbortSignal {
    this.#activity.abort();
    this.#activity = new AbortController();
    this.#playback.stop();
    this.canAct = this.isSettled = false;
    this.#around.interrupted();
    return this.#activity.signal;
  }

  setPaused(paused: boolean): void {
    this.paused = paused;
    if (paused) this.interrupt();
    else void this.advance();
  }

  confirmHandover(): void {
    if (this.handover === null) return;
    this.#playback.showAs(this.handover);
    this.resume();
  }

  async letComputerPlay(skill: Skill, signal: AbortSignal): Promise<void> {
    const stored = this.#stored;
    this.handover = null;
    await attempt(async () => {
      const actions = await this.#around.computerTurn(skill, signal);
      signal.throwIfAborted();
      if (stored.seats.length === 1 || stored.people.includes(stored.match.actor)) stored.markAided();
      stored.history.perform(actions);
      void this.advance();
    }, signal);
    // A turn that was played has aborted the signal too, so this one failed.
    if (!signal.aborted) this.setPaused(true);
  }

  #callNext(signal: AbortSignal): void {
    const { actor, game } = this.#stored.match;
    const holder: SeatHolder | undefined = this.#stored.seats[actor];
    if (holder?.kind === 'computer' && !this.paused)
      return void this.letComputerPlay(skillOf(holder), signal);

    const isPerson = holder?.kind === 'person';
    const changesHands = isPerson && this.#playback.viewer !== actor;
    const mustConfirm = changesHands && game.secrets !== undefined;
    this.handover = mustConfirm ? actor : null;
    if (changesHands) this.#playback.showAs(mustConfirm ? SPECTATOR : actor);
    if (isPerson) this.paused = false;
    this.canAct = isPerson && !mustConfirm;
    this.isSettled = true;
    if (this.canAct) this.#around.personCalled(signal);
  }
}
