import type { HeaderReader, Headers } from '../headers.ts';

export interface Setup {
  readonly hours: number;
  /** Whether a repaired site is safe from fire for a while (K12). */
  readonly immunity: boolean;
}

/** K16. */
export const HOURS = { least: 3, most: 8, usual: 6 } as const;

export function readSetup(headers: HeaderReader): Setup {
  return {
    hours: headers.integer('Hours', HOURS.least, HOURS.most, HOURS.usual),
    immunity: headers.flag('Immunity', true),
  };
}

export function writeSetup({ hours, immunity }: Setup): Headers {
  return { Hours: String(hours), Immunity: immunity ? 'on' : 'off' };
}
