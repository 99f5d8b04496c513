import { SvelteMap } from 'svelte/reactivity';
import type { WorkshopRules } from '#worker/workshop/definition.ts';
import {
  NO_FINDINGS,
  runPlaytest,
  type Findings,
  type PlaytestPlan,
  type TrialPlayer,
} from '#worker/workshop/playtest.ts';
import { settings } from '#renderer/app/settings.svelte.ts';
import { Channel } from '#renderer/play/computer/channel.ts';

/** Master's game on the largest map takes most of an hour. */
const PATIENCE_MILLISECONDS = 6 * 3600_000;

/** One playtest, on workers of its own, so that a game can be played meanwhile. */
export class Playtest {
  readonly plan: PlaytestPlan;
  /** Of what it tests. */
  readonly title: string;
  /** Resolves, and never rejects, once it is no longer running. */
  readonly ended: Promise<void>;
  findings: Findings = $state.raw(NO_FINDINGS);
  status: 'running' | 'done' | 'cancelled' | 'failed' = $state('running');
  failure: unknown = null;
  readonly #channels: readonly Channel[];

  constructor(workshop: WorkshopRules, plan: PlaytestPlan, title: string) {
    this.plan = plan;
    this.title = title;
    // Each has a whole pool's memory, as the arena's threads do, so that their number cannot change a result.
    this.#channels = Array.from({ length: settings.workers }, () => new Channel(0, 1));
    const players = this.#channels.map(
      (channel): TrialPlayer =>
        (trial) =>
          channel.call((worker) => worker.playTrial(trial), PATIENCE_MILLISECONDS),
    );
    this.ended = runPlaytest(workshop, plan, players, (findings) => (this.findings = findings)).then(
      () => this.#end('done'),
      (error: unknown) => {
        this.failure = error;
        this.#end('failed');
      },
    );
  }

  /** The games played so far stay. */
  cancel(): void {
    this.#end('cancelled');
  }

  #end(status: Playtest['status']): void {
    if (this.status !== 'running') return;
    this.status = status;
    for (const channel of this.#channels) channel.close(new Error('The playtest is over.'));
  }
}

/** The last playtest of each design and mission, for as long as the window is open. */
export const playtests = new SvelteMap<string, Playtest>();

/** One runs at a time. */
export function runningPlaytest(): Playtest | undefined {
  return [...playtests.values()].find(({ status }) => status === 'running');
}

/** The key of the one on show, whose end needs no announcing. */
export const watched = { key: '' };

/** For a design that is deleted, whose Stop button goes with it. */
export function cancelPlaytestsOf(designKey: string): void {
  for (const [key, playtest] of playtests) if (key.startsWith(`${designKey} `)) playtest.cancel();
}
