// A design as a file: JSON that a person can read and change.
import { findNodeAtLocation, getNodeValue, parseTree, type Node, type ParseError } from 'jsonc-parser';
import * as v from 'valibot';
import { DesignError, type Place } from '#worker/campaign/design-error.ts';
import type { Design } from '#worker/campaign/design.ts';
import { atPlace, readDesign } from '#worker/campaign/read-design.ts';
import { HeaderReader, respellKey } from '#worker/core/headers.ts';
import type { Phrase } from '#worker/core/phrase.ts';
import { excerpt, RecordError } from '#worker/core/record-error.ts';
import { newOpening } from '#worker/core/opening.ts';
import { gameNamedIn } from '#worker/games/registry.ts';
import { workshopFor, workshops } from '#worker/games/workshop-registry.ts';
import type { WorkshopRules } from '#worker/workshop/definition.ts';
import { checkPlayable } from '#worker/workshop/flaws.ts';

export const LARGEST_DESIGN = 1024 * 1024;
/** The format nests six deep. */
const DEEPEST_NESTING = 32;

const words = {
  tooLarge: {
    en: 'A workshop file may hold at most {most, number} characters.',
    ru: 'Предельное число знаков в файле мастерской — {most, number}.',
  },
  tooDeep: { en: 'Its brackets are nested too deep.', ru: 'Скобки вложены слишком глубоко.' },
  syntax: {
    en: 'This is not valid JSON at “{text}”. Look for a missing comma, bracket or straight quote.',
    ru: 'Ошибка JSON возле «{text}». Проверьте запятые, скобки и прямые кавычки.',
  },
  cutShort: { en: 'The text ends before its brackets close.', ru: 'Текст обрывается, а скобки не закрыты.' },
  twice: { en: '“{key}” is given twice.', ru: '«{key}» задано дважды.' },
  whichGame: {
    en: 'The file does not say which game it is for. Add a field “game” with one of {games}.',
    ru: 'В файле не указана игра. Добавьте поле «game» с одним из значений: {games}.',
  },
} satisfies Record<string, Phrase>;

/** Where a file's fields begin. A message may put a greeting or a code fence before them. */
const OPENING = /\{(?=\s*(["“]|\/[/*]))/;

/** Whether a text was meant as a workshop file, however faulty. */
export function looksLikeDesign(text: string): boolean {
  const start = text.slice(0, LARGEST_DESIGN);
  return OPENING.test(start) && /(?<!\\)["“](game|missions|house|prologue)["”]\s*:/.test(start);
}

const lineAt = (text: string, offset: number): number => text.slice(0, offset).split(/\r\n?|\n/).length;

function checkShape(text: string, { type, children = [] }: Node, depth: number): void {
  if (depth > DEEPEST_NESTING) throw new RecordError(null, words.tooDeep);
  const keys = new Set<unknown>();
  for (const child of children) {
    const key: unknown = child.children?.[0]?.value;
    if (type === 'object' && keys.has(key))
      throw new RecordError(lineAt(text, child.offset), words.twice, { key: excerpt(String(key)) });
    keys.add(key);
    checkShape(text, child, depth + 1);
  }
}

/** Comments and trailing commas are allowed. What stands around the outer brackets is skipped. */
function treeOf(text: string): Node {
  const start = Math.max(0, text.search(OPENING));
  const errors: ParseError[] = [];
  let tree: Node | undefined;
  try {
    tree = parseTree(' '.repeat(start) + text.slice(start), errors, { allowTrailingComma: true });
  } catch {
    // The parser recurses, and nothing else can make it throw.
    throw new RecordError(null, words.tooDeep);
  }
  const end = tree ? tree.offset + tree.length : 0;
  const isFollowed = (offset: number): boolean => offset >= end && /["}\]]\s*[:,}\]]/.test(text.slice(end));
  const error = errors.find(
    ({ offset }) => offset < end || text.slice(offset).trim() === '' || isFollowed(offset),
  );
  if (tree && !error) return tree;
  const rest = text.slice(error?.offset).trimStart();
  if (rest === '') throw new RecordError(lineAt(text, text.trimEnd().length), words.cutShort);
  throw new RecordError(lineAt(text, error?.offset ?? 0), words.syntax, {
    text: excerpt(rest.split(/[\r\n]/, 1)[0]),
  });
}

/** The line of the value at `place`, or of the nearest one around it. */
function lineOf(text: string, tree: Node, place: Place): number {
  const node = findNodeAtLocation(tree, [...place]);
  return node ? lineAt(text, node.offset) : lineOf(text, tree, place.slice(0, -1));
}

const headersInSchema = v.object({
  missions: v.array(v.object({ headers: v.record(v.string(), v.unknown()) })),
});

/** How many of the keys a game's set-up looks for. */
function keysKnownTo({ campaign: { game } }: WorkshopRules, keys: readonly string[]): number {
  const { setup, ruleset } = newOpening(game, {}, 0);
  const reader = HeaderReader.of(game.writeSetup(setup));
  game.readSetup(reader, ruleset);
  return keys.filter((key) => reader.soughtKeys().includes(key)).length;
}

/** The first release's files do not name their game, but their headers show it. */
function workshopOf(data: unknown): WorkshopRules {
  const named: unknown = Object(data).game;
  if (typeof named === 'string')
    return workshopFor(atPlace(['game'], () => gameNamedIn(HeaderReader.of({ Game: named }))));
  const keys = v.is(headersInSchema, data)
    ? data.missions.flatMap(({ headers }) => Object.keys(headers))
    : [];
  const counts = workshops.map((workshop) => keysKnownTo(workshop, [...new Set(keys)].map(respellKey)));
  const likeliest = workshops.filter((_, index) => counts[index] === Math.max(...counts));
  if (likeliest.length === 1) return likeliest[0];
  throw new RecordError(null, words.whichGame, {
    games: workshops.map(({ campaign }) => campaign.game.id).join(', '),
  });
}

/** A design that can be played, under a fixed rules version. Throws a RecordError that names the line and the field. */
export function parseDesign(text: string): Design {
  if (text.length > LARGEST_DESIGN) throw new RecordError(null, words.tooLarge, { most: LARGEST_DESIGN });
  const tree = treeOf(text);
  checkShape(text, tree, 0);
  try {
    const data: unknown = getNodeValue(tree);
    const workshop = workshopOf(data);
    const design = readDesign(workshop.campaign, data);
    checkPlayable(workshop, design);
    return { ...design, rules: design.rules ?? workshop.campaign.game.ruleTables.length };
  } catch (error) {
    if (!(error instanceof DesignError)) throw error;
    throw new RecordError(lineOf(text, tree, error.place), error.reason.phrase, error.reason.values);
  }
}

/** Fields that are empty, or that only a campaign needs, are left out. */
export function formatDesign({
  game,
  version,
  kind,
  rules,
  name,
  house,
  prologue,
  ending,
  missions,
}: Design): string {
  const unused = kind === 'campaign' ? [] : ['id', 'at', 'extra'];
  const isEmpty = (value: unknown): boolean =>
    value === '' || (typeof value === 'object' && Object.keys(Object(value)).length === 0);
  const isKept = (key: string, value: unknown): boolean =>
    /^[A-Z]/.test(key) ||
    key === 'headers' ||
    (key === 'house' && kind === 'house-rules') ||
    !(unused.includes(key) || isEmpty(value));
  const file = { game, version, kind, rules, name, house, prologue, ending, missions };
  return `${JSON.stringify(file, (key, value: unknown) => (isKept(key, value) ? value : undefined), 2)}\n`;
}
