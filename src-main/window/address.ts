/// <reference types="vite/types/importMeta.d.ts" />

export const SCHEME = 'app';

/** Set by `npm run dev`. A production build replaces the condition with false, and so ignores it. */
export const developmentServer = import.meta.env.DEV ? process.env.ELECTRON_RENDERER_URL : undefined;

export const HOME_ADDRESS = new URL('/index.html', developmentServer ?? `${SCHEME}://four-fronts`).href;

/** Compares the parts, since Node gives every address of a custom scheme the origin "null". */
export function isAppAddress(address: string): boolean {
  const home = new URL(HOME_ADDRESS);
  const url = URL.parse(address);
  return url !== null && url.protocol === home.protocol && url.host === home.host;
}
