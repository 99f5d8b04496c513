import type { Match } from '#worker/core/match.ts';
import { publicHeaders } from '#worker/core/opening.ts';
import { decisionsOf } from '#worker/core/turns.ts';
import { annotationOf, choicesOf, type Annotation } from '#worker/protocol/annotations.ts';
import { REVIEW_KIND } from '#worker/protocol/document-kinds.ts';
import { ask } from '#renderer/app/bridge.ts';
import { attempt } from '#renderer/app/faults.ts';
import { pool } from '#renderer/play/computer/pool.ts';
import type { GameSession } from '#renderer/play/session/game-session.svelte.ts';
import { annotationsIn, reviewDocument } from './stored-review.ts';

/** The analysis of a finished game: made by the workers, then stored. */
export class Review {
  annotations: readonly Annotation[] | null = $state.raw(null);
  /** From 0 to 1 while the workers analyse. */
  progress: number | null = $state(null);
  /** Practice opens the stored review, so it waits for this. */
  isStored = $state(false);
  readonly #session: GameSession;
  #analysis = new AbortController();

  constructor(session: GameSession) {
    this.#session = session;
  }

  /** The people's seats, or all if the computer played alone. */
  get judgedSeats(): number[] {
    const { people, seats } = this.#session.stored;
    return people.length > 0 ? people : [...seats.keys()];
  }

  async start(): Promise<void> {
    this.cancel();
    const { signal } = (this.#analysis = new AbortController());
    this.progress = 0;
    await attempt(() => this.#loadOrAnalyse(signal), signal);
    if (!signal.aborted) this.progress = null;
  }

  cancel(): void {
    this.#analysis.abort();
    this.annotations = this.progress = null;
    this.isStored = false;
  }

  async #loadOrAnalyse(signal: AbortSignal): Promise<void> {
    const { match, saver } = this.#session.stored;
    const key = String(saver.id);
    const document = await ask('readDocument', REVIEW_KIND, key).catch(() => null);
    signal.throwIfAborted();
    this.annotations = annotationsIn(document, match);
    if (!this.annotations) {
      this.annotations = await this.#analyse(match, signal);
      await ask('writeDocument', reviewDocument(key, match, this.annotations));
    }
    this.isStored = saver.id !== null;
  }

  async #analyse(match: Match, signal: AbortSignal): Promise<Annotation[]> {
    const { hints } = this.#session;
    const { judgedSeats } = this;
    const headers = publicHeaders(match.opening);
    const choices = choicesOf(
      match,
      (made) => judgedSeats.includes(made.seat) && !hints.wasAdvised(made, match.log),
    );
    const { length } = decisionsOf(match);
    const annotations: Annotation[] = [];
    let judged = 0;
    await Promise.all(
      pool.channels.map(async (channel) => {
        for (const [decision, choice] of choices) {
          const verdict = await channel.callAtLength((coach) => coach.review(headers, choice), signal);
          signal.throwIfAborted();
          if (verdict) annotations.push(annotationOf(decision, verdict));
          this.progress = ++judged / length;
        }
      }),
    );
    return annotations.sort((one, other) => one.start - other.start);
  }
}
