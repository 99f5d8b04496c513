import type { GameQuery, GameSummary } from '../../src-main/bridge.ts';
import { ask } from '../app/bridge.ts';
import { attempt } from '../app/faults.ts';

export type Filter = Omit<GameQuery, 'offset' | 'limit'>;

const PAGE = 24;

/** The part of the library on show, a page at a time. */
export class Shelf {
  /** Null until the first answer. */
  games: readonly GameSummary[] | null = $state.raw(null);
  hasMore = $state(false);
  #filter: Filter = {};
  #pages = 1;
  #latestRequest = 0;

  show(filter: Filter): Promise<void> {
    this.#filter = filter;
    this.#pages = 1;
    return this.refresh();
  }

  showMore(): Promise<void> {
    this.#pages++;
    return this.refresh();
  }

  refresh(): Promise<void> {
    const request = ++this.#latestRequest;
    const queries = Array.from({ length: this.#pages }, (_, page) => ({ offset: page * PAGE, limit: PAGE }));
    return attempt(async () => {
      const pages = await Promise.all(
        queries.map((query) => ask('listGames', { ...this.#filter, ...query })),
      );
      if (request !== this.#latestRequest) return;
      this.games = pages.flatMap((page) => page.games);
      this.hasMore = pages[pages.length - 1].more;
    });
  }
}
