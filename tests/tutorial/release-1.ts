import type { Headers } from '#worker/core/headers.ts';
import type { Gesture } from '#worker/protocol/bridge.ts';
// What players already have. If one stops opening, mend the code, never the file.
import samples from './samples/release-1.json' with { type: 'json' };

export interface ReleasedTutorial {
  readonly name: string;
  readonly headers: Headers;
  /** Each with the step that was stored along with it. */
  readonly gestures: readonly (Gesture & { readonly step: number })[];
}

export const released = samples as unknown as readonly ReleasedTutorial[];
