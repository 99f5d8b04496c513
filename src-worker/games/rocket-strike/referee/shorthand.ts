import type { Seat } from '#worker/core/game.ts';
import { LONGEST_TEXT } from '#worker/core/headers.ts';
import type { Language, Phrase, Values } from '#worker/core/phrase.ts';
import { excerpt } from '#worker/core/record-error.ts';
import { parseWholeNumber } from '#worker/core/spelling.ts';
import type { Weapon } from '../rules/range/events.ts';
import { readCell, type Slip } from './cells.ts';
import { DURATIONS, MOST_POINTS, type EntryDeed, type EventPlan } from './journal.ts';
import { slipWords } from './words.ts';

export type Verb = Weapon | 'ask' | 'hold' | 'points';

/** The key of each verb, by the keyboard that it is typed on. */
export const VERB_KEYS: Readonly<Record<Verb, Phrase>> = {
  shell: { en: 's', ru: 'м' },
  rocket: { en: 'r', ru: 'р' },
  ask: { en: '?', ru: '?' },
  hold: { en: 'h', ru: 'д' },
  points: { en: '+', ru: '+' },
};

/** Tried in this order, so that `radar` is not taken for `r` and a target. The sign stays with the points. */
const VERB_PATTERNS: readonly (readonly [Verb, RegExp])[] = [
  ['ask', /^(radar|радар|ask|запрос|\?)/iu],
  ['shell', /^(shell|мина|s|м)/iu],
  ['rocket', /^(rocket|ракета|r|р)/iu],
  ['hold', /^(holds?|держит|h|д)/iu],
  ['points', /^(?=[+−\p{Pd}])/u],
];

/** By site. Any beginning of a word will do. */
const SITE_WORDS: readonly Phrase[] = [
  { en: 'radar', ru: 'радар' },
  { en: 'launcher', ru: 'пусковая' },
  { en: 'mortar', ru: 'миномет' },
];

/** A line of shorthand, as far as it is typed: `1 s b7` is side 1, a shell, B7. */
export interface Parts {
  readonly side: Seat | null;
  readonly verb: Verb | null;
  readonly rest: string;
}

export type Reading = { readonly deed: EntryDeed } | Slip;

const slip = (phrase: Phrase, values?: Values): Slip => ({ slip: { phrase, values } });

export function splitLine(line: string): Parts {
  const [, digit, tail] = /^([12]?)\s*(.*)$/su.exec(line.trim()) ?? [];
  const side = digit ? Number(digit) - 1 : null;
  const [verb, pattern] = VERB_PATTERNS.find(([, candidate]) => candidate.test(tail)) ?? [null, /^/];
  return { side, verb, rest: tail.replace(pattern, '').trim() };
}

export function joinLine({ side, verb, rest }: Parts, language: Language): string {
  const sidePart = side === null ? '' : `${side + 1} `;
  if (verb === 'points') return sidePart + (rest || VERB_KEYS.points[language]);
  return sidePart + (verb ? `${VERB_KEYS[verb][language]} ` : '') + rest;
}

function readShot(side: Seat, weapon: Weapon, target: string, { alphabet }: EventPlan): Reading {
  if (!target) return slip(slipWords.noTarget);
  const beginning = target.toLowerCase().replace('ё', 'е');
  const site = SITE_WORDS.findIndex((word) => Object.values(word).some((it) => it.startsWith(beginning)));
  // One letter is more likely a cell whose row was left out.
  if (site >= 0 && beginning.length > 1) return { deed: { kind: 'site-shot', side, weapon, site } };
  const reading = readCell(target, alphabet);
  return 'slip' in reading ? reading : { deed: { kind: 'grid-shot', side, weapon, cell: reading.cell } };
}

function readRequest(side: Seat, target: string, { alphabet }: EventPlan): Reading {
  const reading = target ? readCell(target, alphabet) : slip(slipWords.noCell);
  return 'slip' in reading ? reading : { deed: { kind: 'ask', side, cell: reading.cell } };
}

function readPoints(side: Seat, text: string): Reading {
  // A note needs no space before it, but `2.5` and `1,000` are not points with a note.
  const [, sign, digits, note = ''] = /^(.)\s*(\d+)(?![.,]?\d)\s*[,:]?\s*(.*)$/su.exec(text) ?? [];
  const amount = parseWholeNumber(digits);
  if (!amount || amount > MOST_POINTS) return slip(slipWords.badPoints, { most: MOST_POINTS });
  if (note.length > LONGEST_TEXT) return slip(slipWords.longNote, { most: LONGEST_TEXT });
  return { deed: { kind: 'points', side, points: sign === '+' ? amount : -amount, note } };
}

function readGas(length: string, plan: EventPlan): Reading {
  const { least, most } = DURATIONS.gas;
  const minutes = length ? parseWholeNumber(length) : plan.minutes.gas;
  if (minutes === null || minutes < least || minutes > most)
    return slip(slipWords.badMinutes, { least, most });
  return { deed: { kind: 'gas', minutes } };
}

/** Reads what the organiser types, in English or Russian, in either case, with or without spaces. */
export function readLine(line: string, plan: EventPlan): Reading {
  const gas = /^(?:gas|газ)\s*(.*)$/isu.exec(line.trim());
  if (gas) return readGas(gas[1], plan);
  if (/^0\s*(holds?|держит|h|д)$/iu.test(line.trim())) return { deed: { kind: 'hold', side: null } };

  const { side, verb, rest } = splitLine(line);
  if (side === null) return slip(slipWords.noSide);
  switch (verb) {
    case null:
      return slip(slipWords.noVerb);
    case 'shell':
    case 'rocket':
      return readShot(side, verb, rest, plan);
    case 'ask':
      return readRequest(side, rest, plan);
    case 'hold':
      return rest ? slip(slipWords.surplus, { text: excerpt(rest) }) : { deed: { kind: 'hold', side } };
    case 'points':
      return readPoints(side, rest);
  }
}
