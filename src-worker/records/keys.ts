import type { Game } from '#worker/core/game.ts';
import { foldKey, HeaderReader, type HeaderLine } from '#worker/core/headers.ts';
import { readOpening } from '#worker/core/opening.ts';
import { Random } from '#worker/core/random.ts';
import { excerpt, RecordError } from '#worker/core/record-error.ts';
import { recordWords } from '#worker/core/record-words.ts';
import { standardRuleset } from '#worker/core/ruleset.ts';
import { editDistance, foldSpelling } from '#worker/core/spelling.ts';

// Which keys a record's headers may have, and which of them a mistyped one was meant to be.

const LONGEST_KEY = 40;
/** A longer key may have two slips. */
const LONGEST_SHORT_KEY = 5;

const SIDE = '(a|b|1|2|red|blue|west|east|white|black)';
const RUSSIAN_SIDE = '(а|б|в|1|2|a|b)';
/** Headers that tell when and by whom a game was played, and change nothing in it. */
const DESCRIPTIVE_KEY = new RegExp(
  foldSpelling(
    `^(date|event|result|author|opponent|players?|names?|${SIDE}(-player|-name)?|(player|side|name|seat)-?${SIDE}|` +
      `дата|турнир|результат|автор|соперник|игроки?|имя|красные|синие|запад|восток|белые|ч[её]рные|(игрок|сторона)-?${RUSSIAN_SIDE})$`,
  ),
);

export function isDescriptive({ key }: HeaderLine): boolean {
  return DESCRIPTIVE_KEY.test(foldKey(key));
}

/** `Row-3` and `Row-17` are one kind of header. */
const kindOf = (key: string): string => foldKey(key).replace(/\d+/g, '0');
const lettersOf = (key: string): string => kindOf(key).replace(/[^\p{L}\d]/gu, '');

const keysByGame = new Map<Game, ReadonlyMap<string, string>>();

/** A game's keys by kind. They are those that it asks of a new set-up, so no list can fall behind the rules. */
function keysOf(game: Game): ReadonlyMap<string, string> {
  let keys = keysByGame.get(game);
  if (!keys) {
    const headers = HeaderReader.of({
      Rules: String(game.ruleTables.length),
      ...game.completeHeaders({}, new Random(0), standardRuleset(game.ruleTables)),
    });
    readOpening(game, headers, 0);
    keys = new Map(['Game', 'Title', ...headers.soughtKeys()].map((key) => [kindOf(key), key]));
    keysByGame.set(game, keys);
  }
  return keys;
}

/** A long header may go on in `Key-2`, `Key-3` and so on. */
export function isHeaderOf(game: Game, { key }: Pick<HeaderLine, 'key'>): boolean {
  if (key.length > LONGEST_KEY) return false;
  const continued = kindOf(key.replace(/-\d+$/, ''));
  return keysOf(game).has(kindOf(key)) || (continued !== 'game' && keysOf(game).has(continued));
}

/** The one of `keys` that `typed` is a slip or two away from, with the numbers of `typed`. */
function closestKey(keys: Iterable<string>, typed: string): string | null {
  if (typed.length > LONGEST_KEY) return null;
  const letters = lettersOf(typed);
  let best: string | null = null;
  let fewest = Infinity;
  for (const key of keys) {
    const wanted = lettersOf(key);
    const allowed = wanted.length > LONGEST_SHORT_KEY ? 2 : 1;
    if (Math.abs(wanted.length - letters.length) > allowed) continue;
    const slips = editDistance(letters, wanted);
    if (slips <= allowed && slips < fewest) [best, fewest] = [key, slips];
  }
  const numbers = typed.match(/\d+/g) ?? [];
  return best && best.replace(/\d+/g, (number) => numbers.shift() ?? number);
}

/** The key that `typed` misspells, or shares a word with, as `Undo` and `Board size` do. */
export function keyMeantBy(game: Game, typed: string): string | null {
  if (typed.length > LONGEST_KEY) return null;
  // `Round 2: the return` is a title, unless the key takes a number.
  const keys = [...keysOf(game).values()].filter((key) => !/\s\d/.test(typed) || /\d/.test(key));
  const words = foldKey(typed).split('-');
  const sharesWord = (key: string): boolean =>
    key !== 'Title' && key !== 'Game' && words.length <= 2 && words.includes(foldKey(key).split('-')[0]);
  return closestKey(keys, typed) ?? keys.find(sharesWord) ?? null;
}

/** A line such as `Size 13` or `Sise = 13`, read as the header that it would be with a colon. */
export function withColon(game: Game, text: string, line: number): HeaderLine | null {
  const [, key, sign, value] = /^([^\s=;：]{1,40})\s*([=;：]|\s[-–—]\s|\s)\s*(.+)$/s.exec(text) ?? [];
  if (!key) return null;
  const header = { key, value, line };
  // Without a sign it is any sentence, unless its first word is exactly a key.
  return sign.trim() || (isHeaderOf(game, header) && foldKey(key) !== 'title') ? header : null;
}

export function nearMiss({ key, value, line }: HeaderLine, meant: string): RecordError {
  return new RecordError(line, recordWords.nearMiss, { key: excerpt(key), meant, value: excerpt(value) });
}
