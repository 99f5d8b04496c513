import type { Headers } from '#worker/core/headers.ts';
import { formatPhrase } from '#worker/core/phrase.ts';
import { parseHex } from '#worker/games/steam-diesel/rules/hex.ts';
import { workshop } from '#worker/games/steam-diesel/workshop/index.ts';
import { sketchOf } from '#worker/games/steam-diesel/scenario/sketch.ts';
import { flawsOfHeaders } from '#worker/workshop/flaws.ts';
import { PLAIN } from '../rules/field.ts';

/** A clean skirmish on which nobody deploys. */
export const DUEL: Headers = {
  ...PLAIN,
  Deploys: 'none',
  'West-Start': 'headquarters 2,8 infantry 3,8',
  'East-Start': 'headquarters 25,9 infantry 24,9',
};

export const duel = (headers: Headers = {}) => sketchOf({ ...DUEL, ...headers });

const { grid } = duel().map;
export const at = (name: string) => parseHex(grid, name);

/** Each as `!` or `?`, its English words and its cells. The Russian is formatted too, which throws if it is broken. */
export function flawLines(headers: Headers) {
  return flawsOfHeaders(workshop, headers, 0).map(({ phrase, values, isWarning, cells = [] }) => {
    formatPhrase('ru', phrase, values);
    return `${isWarning ? '?' : '!'} ${formatPhrase('en', phrase, values)} [${cells.join(' ')}]`;
  });
}

export const fatalLines = (headers: Headers) => flawLines(headers).filter((line) => line.startsWith('!'));
