import type { GameQuery, GameSummary } from '#worker/protocol/bridge.ts';
import { ask } from '#renderer/app/bridge.ts';
import { attempt } from '#renderer/app/faults.ts';

export type Filter = Omit<GameQuery, 'offset' | 'limit'>;

const PAGE = 24;

/** The part of the library on show, a page at a time. It keeps up to date while the component that made it lives. */
export class Shelf {
  /** Null until the first answer. */
  games: readonly GameSummary[] | null = $state.raw(null);
  hasMore = $state(false);
  #wanted: { readonly filter: Filter; readonly pages: number };
  #latestRequest = 0;

  constructor(filter: () => Filter) {
    this.#wanted = $derived({ filter: filter(), pages: 1 });
    $effect(() => void attempt(() => this.#load()));
  }

  showMore(): void {
    this.#wanted = { ...this.#wanted, pages: this.#wanted.pages + 1 };
  }

  async #load(): Promise<void> {
    const request = ++this.#latestRequest;
    const { filter, pages: length } = this.#wanted;
    const pages = await Promise.all(
      Array.from({ length }, (_, page) => ask('listGames', { ...filter, offset: page * PAGE, limit: PAGE })),
    );
    if (request !== this.#latestRequest) return;
    this.games = pages.flatMap((page) => page.games);
    this.hasMore = pages[pages.length - 1].more;
  }
}
