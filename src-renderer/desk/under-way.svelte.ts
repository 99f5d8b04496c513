import { untrack } from 'svelte';

/** A game that goes on by the clock, whatever screen is on show. */
export interface LiveGame {
  readonly game: string;
  readonly key: string;
  readonly title: string;
  /** One line on how it stands. */
  readonly standing: string;
  /** What waits for the referee; empty if nothing does. */
  readonly warning: string;
  readonly isRunning: boolean;
}

let sources: readonly (() => LiveGame)[] = $state.raw([]);

/** Reports a game while the calling component lives. */
export function useUnderWay(source: () => LiveGame): void {
  $effect(() => {
    sources = [...untrack(() => sources), source];
    // A teardown reads state as it was before the change that caused it, so the removal waits a moment.
    return () => queueMicrotask(() => (sources = sources.filter((other) => other !== source)));
  });
}

export function gamesUnderWay(): LiveGame[] {
  return sources.map((source) => source());
}
