import type { Language } from '#worker/core/phrase.ts';
import type { Json } from './bridge.ts';

/** All that the public window is ever sent. */
export interface Notice {
  /** The game whose desk posts it. */
  readonly game: string;
  readonly language: Language;
  readonly board: Json;
}

/** What the preload script exposes as `window.fourFrontsPublic`, in place of the bridge. */
export interface PublicBridge {
  onNotice(listener: (notice: Notice) => void): void;
}

export const NOTICE_CHANNEL = 'four-fronts:notice';

/** Tells the preload script that its window is the public one. */
export const PUBLIC_SWITCH = '--four-fronts-public';
