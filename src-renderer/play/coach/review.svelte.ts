import type { Match } from '#worker/core/match.ts';
import { publicHeaders } from '#worker/core/opening.ts';
import { ReplayIndex } from '#worker/core/replay-index.ts';
import { decisionsOf } from '#worker/core/turns.ts';
import type { Verdict } from '#worker/protocol/search.ts';
import { ask } from '#renderer/app/bridge.ts';
import { attempt } from '#renderer/app/faults.ts';
import { pool } from '../computer/pool.ts';
import type { GameSession } from '../session/game-session.svelte.ts';
import { findingsOf, type Finding } from './findings.ts';
import { findingsIn, REVIEW_KIND, reviewDocument } from './stored-review.ts';

/** The analysis of a finished game: made by the workers, then stored. */
export class Review {
  findings: readonly Finding[] | null = $state.raw(null);
  /** From 0 to 1 while the workers analyse. */
  progress: number | null = $state(null);
  readonly #session: GameSession;
  #analysis = new AbortController();

  constructor(session: GameSession) {
    this.#session = session;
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
    this.findings = this.progress = null;
  }

  async #loadOrAnalyse(signal: AbortSignal): Promise<void> {
    const { match, saver } = this.#session.stored;
    const key = String(saver.id);
    const document = await ask('readDocument', REVIEW_KIND, key).catch(() => null);
    signal.throwIfAborted();
    this.findings = findingsIn(document, match);
    if (this.findings) return;
    this.findings = await this.#analyse(match, signal);
    await ask('writeDocument', reviewDocument(key, match, this.findings));
  }

  async #analyse(match: Match, signal: AbortSignal): Promise<Finding[]> {
    const decisions = decisionsOf(match);
    const headers = publicHeaders(match.opening);
    const replayIndex = new ReplayIndex(match);
    const verdicts: Verdict[] = [];
    let taken = 0;
    let judged = 0;
    await Promise.all(
      pool.channels.map(async (channel) => {
        while (taken < decisions.length) {
          const index = taken++;
          const { start, end, actions } = decisions[index];
          const [before, after] = [start, end].map((position) =>
            structuredClone(replayIndex.stateAt(position)),
          );
          const decision = { before, actions, after, seed: index };
          verdicts[index] = await channel.callAtLength(
            (searchWorker) => searchWorker.review(headers, decision),
            signal,
          );
          signal.throwIfAborted();
          this.progress = ++judged / decisions.length;
        }
      }),
    );
    return findingsOf(decisions, verdicts);
  }
}
