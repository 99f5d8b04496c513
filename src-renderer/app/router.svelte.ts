import type { Route } from './routes.ts';

/** Empty for the home screen. */
export type Address = readonly [] | readonly [Route, ...(string | number)[]];

function pathOfPage(): string[] {
  return location.hash.split('/').slice(1);
}

/** The screen on show, as a path such as `['play', '12']`. It lives in the address, so a reload returns to it. */
class Router {
  path: readonly string[] = $state.raw(pathOfPage());
  #mayLeave: (() => Promise<boolean>) | undefined;

  go(...path: Address): void {
    const arrive = (): void => {
      history.replaceState(null, '', ['#', ...path].join('/'));
      this.path = pathOfPage();
    };
    if (this.#mayLeave) void this.#mayLeave().then((allowed) => allowed && arrive());
    else arrive();
  }

  /** Has `mayLeave` asked before any change of screen, until the returned function is called. */
  guard(mayLeave: () => Promise<boolean>): () => void {
    this.#mayLeave = mayLeave;
    return () => {
      if (this.#mayLeave === mayLeave) this.#mayLeave = undefined;
    };
  }
}

export const router = new Router();
