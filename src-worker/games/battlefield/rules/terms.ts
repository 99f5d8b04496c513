import type { Seat } from '#worker/core/game.ts';
import type { HeaderReader, Headers } from '#worker/core/headers.ts';
import type { Army } from './army.ts';
import { CELL_COUNT, cellName, enemyOf, isInZone, SIDES, type Cell } from './field.ts';
import type { BattleRuleset } from './ruleset.ts';
import { setupWords } from './setup-words.ts';

export const STYLES = ['steady', 'bold', 'wary', 'raiding'] as const;
export type Style = (typeof STYLES)[number];

/** What a mission may change about a battle. The lists are by side. */
export interface Terms {
  readonly rounds: number;
  /** The side that wins if its camp stands after the last round, whatever the field points. */
  readonly holder: Seat | null;
  /** The field points that win at once. */
  readonly pointsToWin: number | null;
  /** The roster number of a squad whose loss or flight loses the battle. */
  readonly chiefs: readonly (number | null)[];
  /** A fixed start in place of round zero: a cell for each squad in roster order, or null for the reserve. */
  readonly posts: readonly (readonly (Cell | null)[] | null)[];
  /** How the computer plays the side. The rules take no notice of it. */
  readonly styles: readonly Style[];
}

const SIDE_LETTERS = ['A', 'B'] as const;
const IN_RESERVE = 'reserve';

/** The header that gives a term for one side, such as `Chief-A`. */
export const keyOf = (name: string, side: Seat): string => `${name}-${SIDE_LETTERS[side]}`;

function readPosts(
  headers: HeaderReader,
  { numbers }: BattleRuleset,
  side: Seat,
  army: Army,
): (Cell | null)[] | null {
  const key = keyOf('Start', side);
  if (!headers.has(key)) return null;
  const names = headers.value(key).split(/[ ,]+/).filter(Boolean);
  const posts = names.map((name) =>
    name === IN_RESERVE ? null : /^\d\d$/.test(name) ? Number(name) : CELL_COUNT,
  );
  const cells = posts.filter((post) => post !== null);
  const fits =
    posts.length <= army.length &&
    cells.length > 0 &&
    cells.length <= numbers['field.squads'] &&
    new Set(cells).size === cells.length &&
    cells.every((cell) => cell < CELL_COUNT && !isInZone(enemyOf(side), cell, numbers['zone.columns']));
  return fits ? posts : headers.fail(key, setupWords.badStart, { key, max: numbers['field.squads'] });
}

export function readTerms(headers: HeaderReader, ruleset: BattleRuleset, armies: readonly Army[]): Terms {
  const optional = (key: string, max: number): number | null =>
    headers.has(key) ? headers.integer(key, 1, max) : null;
  const usualRounds = ruleset.numbers['battle.rounds'];
  const rounds = headers.integer('Rounds', 1, usualRounds, usualRounds);
  const holders = ['a', 'b'];
  return {
    rounds,
    holder: headers.has('Hold') ? holders.indexOf(headers.choice('Hold', holders)) : null,
    pointsToWin: optional('Points', rounds),
    chiefs: SIDES.map((side) => optional(keyOf('Chief', side), armies[side].length)),
    posts: SIDES.map((side) => readPosts(headers, ruleset, side, armies[side])),
    styles: SIDES.map((side) => headers.choice(keyOf('Style', side), STYLES, 'steady')),
  };
}

export function formatPosts(posts: readonly (Cell | null)[]): string {
  return posts.map((post) => (post === null ? IN_RESERVE : cellName(post))).join(', ');
}

/** Only what differs from a plain battle. */
export function writeTerms(
  { numbers }: BattleRuleset,
  { rounds, holder, pointsToWin, chiefs, posts, styles }: Terms,
): Headers {
  const entries = [
    ['Rounds', rounds === numbers['battle.rounds'] ? null : rounds],
    ['Hold', holder === null ? null : SIDE_LETTERS[holder]],
    ['Points', pointsToWin],
    ...SIDES.flatMap((side) => [
      [keyOf('Chief', side), chiefs[side]],
      [keyOf('Start', side), posts[side] && formatPosts(posts[side])],
      [keyOf('Style', side), styles[side] === 'steady' ? null : styles[side]],
    ]),
  ];
  return Object.fromEntries(entries.flatMap(([key, value]) => (value ? [[key, String(value)]] : [])));
}
