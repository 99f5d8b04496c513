import type { Seat } from '#worker/core/game.ts';
import type { HeaderReader, Headers } from '#worker/core/headers.ts';
import type { Phrase } from '#worker/core/phrase.ts';
import { excerpt } from '#worker/core/record-error.ts';
import type { Ruleset } from '#worker/core/ruleset.ts';
import { parseWholeNumber } from '#worker/core/spelling.ts';
import { agreeing } from './number-words.ts';
import { BLUE, LAUNCHER, MORTAR, RED, SIDES, SITES, type Site } from './range/range.ts';
import { rulesOf } from './ruleset.ts';
import { CRATE, shellsIn, SQUADS_A_SIDE, UNLADEN, type Load } from './squad.ts';
import { DUEL_ORDER, isClosedTo, PLACE_WORDS, RESPAWNS, type Place } from './terrain.ts';

/** Where a squad starts, and with what. */
export interface Post {
  readonly place: Place;
  readonly load: Load;
}

/** What Red has to do in a mission. Blue wins if it does not. */
export type Goal =
  | { readonly kind: 'lead' }
  | { readonly kind: 'score' | 'deny'; readonly points: number }
  | { readonly kind: 'disable'; readonly sites: readonly Site[] }
  | { readonly kind: 'hold'; readonly place: Place };

/** How the computer plays a side. No rule reads it. */
export const STYLES = ['steady', 'shelling', 'rocketry', 'fighting'] as const;
export type Style = (typeof STYLES)[number];

export interface Setup {
  readonly ruleset: Ruleset;
  readonly hours: number;
  /** Whether a repaired site is safe from fire for a while (K12). */
  readonly immunity: boolean;
  /** Null leaves it to lots (K16). */
  readonly starter: Seat | null;
  /** By side. */
  readonly posts: readonly (readonly Post[])[];
  readonly points: readonly number[];
  readonly styles: readonly Style[];
  /** Out of action for the whole match. */
  readonly wrecked: readonly Site[];
  readonly goal: Goal | null;
}

/** K16. A mission may be shorter. */
export const HOURS = { least: 3, most: 8, usual: 6, leastWithGoal: 1 } as const;

export const MOST_POINTS = 500;
const SIDE_KEYS = ['Red', 'Blue'];
const STARTERS = ['red', 'blue', 'lot'];
/** By load. */
const LOAD_WORDS = ['', '1 shell', '2 shells', '3 shells', 'engine', 'crate'];

const faults = {
  post: {
    en: '“{text}” is not a squad. Write an open place, then any load: “mortar 2 shells”, “launcher engine”, “red-wood crate”.',
    ru: '«{text}» — не отряд. Укажите доступную точку и груз, если он есть: «mortar 2 shells», «launcher engine», «red-wood crate».',
  },
  tooMany: {
    en: 'A side has at most four squads and one crate.',
    ru: 'У стороны не больше четырёх отрядов и один ящик.',
  },
  overloaded: {
    en: `By these rules a squad carries at most ${agreeing('squadShells', '# shell', '# shells')}.`,
    ru: `По этим правилам отряд несёт не больше ${agreeing('squadShells', '# мины', '# мин')}.`,
  },
  shared: { en: 'Both sides cannot start at one place.', ru: 'Стороны не могут начинать на одной точке.' },
  sites: {
    en: '“{text}” must list radar, launcher or mortar, each at most once.',
    ru: 'В «{text}» должны стоять radar, launcher или mortar, каждое не больше раза.',
  },
  goal: {
    en: '“{text}” is not a goal. Write “lead”, “score 60”, “deny 60”, “disable radar, mortar” or “hold arsenal”.',
    ru: '«{text}» — не цель. Напишите «lead», «score 60», «deny 60», «disable radar, mortar» или «hold arsenal».',
  },
  moot: {
    en: 'The start position already settles this goal.',
    ru: 'Начальная позиция уже предрешает эту цель.',
  },
} satisfies Record<string, Phrase>;

const itemsOf = (text: string): string[] => text.split(',').map((item) => item.trim());
const usualPosts = (side: Seat): Post[] =>
  Array.from({ length: SQUADS_A_SIDE }, () => ({ place: RESPAWNS[side], load: UNLADEN }));
const writePosts = (posts: readonly Post[]): string =>
  posts.map(({ place, load }) => `${PLACE_WORDS[place]} ${LOAD_WORDS[load]}`.trim()).join(', ');
const writeSites = (sites: readonly Site[]): string => sites.map((site) => PLACE_WORDS[site]).join(', ');

function readPosts(headers: HeaderReader, side: Seat, ruleset: Ruleset, isLenient: boolean): Post[] {
  const key = `Squads-${SIDE_KEYS[side]}`;
  const { squadShells } = rulesOf(ruleset);
  const listed = headers.value(key, writePosts(usualPosts(side)));
  if (isLenient && listed === '') return [];
  const posts = itemsOf(listed).map((text) => {
    const [where, ...what] = text.split(' ');
    const post = { place: PLACE_WORDS.indexOf(where), load: LOAD_WORDS.indexOf(what.join(' ')) };
    const isSound = post.place >= 0 && post.load >= 0 && !isClosedTo(side, post.place);
    return isSound ? post : headers.fail(key, faults.post, { text: excerpt(text) });
  });
  if (!isLenient && posts.some(({ load }) => shellsIn(load) > squadShells))
    headers.fail(key, faults.overloaded, { squadShells });
  const crates = posts.filter(({ load }) => load === CRATE).length;
  return posts.length <= SQUADS_A_SIDE && crates <= 1 ? posts : headers.fail(key, faults.tooMany);
}

function readSites(headers: HeaderReader, key: string, text: string): Site[] {
  const listed = itemsOf(text);
  const sites = SITES.filter((site) => listed.includes(PLACE_WORDS[site]));
  return sites.length === listed.length ? sites : headers.fail(key, faults.sites, { text: excerpt(text) });
}

function readGoal(headers: HeaderReader): Goal {
  const text = headers.value('Goal');
  const [kind, ...words] = text.split(' ');
  const rest = words.join(' ');
  const points = parseWholeNumber(rest);
  const place = PLACE_WORDS.indexOf(rest);
  if (kind === 'lead' && rest === '') return { kind };
  if ((kind === 'score' || kind === 'deny') && points !== null && points <= MOST_POINTS)
    return { kind, points };
  if (kind === 'disable') return { kind, sites: readSites(headers, 'Goal', rest) };
  if (kind === 'hold' && DUEL_ORDER.includes(place)) return { kind, place };
  return headers.fail('Goal', faults.goal, { text: excerpt(text) });
}

/** No side works for a weapon that is wrecked, whatever it likes best. */
export function styleOf({ styles, wrecked }: Setup, side: Seat): Style {
  const style = styles[side];
  const [hasMortar, hasLauncher] = [!wrecked.includes(MORTAR), !wrecked.includes(LAUNCHER)];
  if (style === 'fighting' || (hasMortar && hasLauncher)) return style;
  return hasMortar ? 'shelling' : hasLauncher ? 'rocketry' : 'fighting';
}

export function isMoot({ goal, points, wrecked }: Setup): boolean {
  if (goal?.kind === 'score') return points[RED] >= goal.points;
  if (goal?.kind === 'deny') return points[BLUE] >= goal.points;
  return goal?.kind === 'disable' && goal.sites.some((site) => wrecked.includes(site));
}

/** The places where both sides start. */
export const sharedPlaces = ({ posts }: Setup): Place[] =>
  DUEL_ORDER.filter((place) => posts.every((own) => own.some((post) => post.place === place)));

/** Each header by itself. `isLenient` is for the editor: a side may have no squads, and any load or length will do. */
export function readTerms(headers: HeaderReader, ruleset: Ruleset, isLenient: boolean): Setup {
  const goal = headers.has('Goal') ? readGoal(headers) : null;
  const starter = STARTERS.indexOf(headers.choice('Starter', STARTERS, 'lot'));
  return {
    ruleset,
    hours: headers.integer(
      'Hours',
      goal || isLenient ? HOURS.leastWithGoal : HOURS.least,
      HOURS.most,
      HOURS.usual,
    ),
    immunity: headers.flag('Immunity', true),
    starter: SIDES.includes(starter) ? starter : null,
    posts: SIDES.map((side) => readPosts(headers, side, ruleset, isLenient)),
    points: SIDE_KEYS.map((side) => headers.integer(`Points-${side}`, 0, MOST_POINTS, 0)),
    styles: SIDE_KEYS.map((side) => headers.choice(`Style-${side}`, STYLES, 'steady')),
    wrecked: headers.has('Wrecked') ? readSites(headers, 'Wrecked', headers.value('Wrecked')) : [],
    goal,
  };
}

export function readSetup(headers: HeaderReader, ruleset: Ruleset): Setup {
  const setup = readTerms(headers, ruleset, false);
  if (sharedPlaces(setup).length > 0) headers.fail('Squads-Blue', faults.shared);
  return isMoot(setup) ? headers.fail('Goal', faults.moot) : setup;
}

function writeGoal(goal: Goal): string {
  if (goal.kind === 'lead') return goal.kind;
  if (goal.kind === 'disable') return `disable ${writeSites(goal.sites)}`;
  return goal.kind === 'hold' ? `hold ${PLACE_WORDS[goal.place]}` : `${goal.kind} ${goal.points}`;
}

/** The headers of a mission are left out where they have their usual values. */
export function writeSetup(setup: Setup): Headers {
  const { hours, immunity, starter, posts, points, styles, wrecked, goal } = setup;
  const headers: Record<string, string> = { Hours: String(hours), Immunity: immunity ? 'on' : 'off' };
  if (starter !== null) headers.Starter = STARTERS[starter];
  for (const side of SIDES) {
    const squads = writePosts(posts[side]);
    if (squads !== writePosts(usualPosts(side))) headers[`Squads-${SIDE_KEYS[side]}`] = squads;
    if (points[side] > 0) headers[`Points-${SIDE_KEYS[side]}`] = String(points[side]);
    if (styles[side] !== 'steady') headers[`Style-${SIDE_KEYS[side]}`] = styles[side];
  }
  if (wrecked.length > 0) headers.Wrecked = writeSites(wrecked);
  if (goal) headers.Goal = writeGoal(goal);
  return headers;
}
