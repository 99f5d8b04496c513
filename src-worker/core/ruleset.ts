import { HeaderReader, type Headers } from './headers.ts';
import type { Phrase } from './phrase.ts';
import { excerpt } from './record-error.ts';
import { nearestTo, parseWholeNumber } from './spelling.ts';

const POSITIONS = ['off', 'on'];

/** One number of a game's rules. It is declared here and nowhere else. */
export interface RuleNumber {
  readonly value: number;
  /** The range in which the rules, the screen and the computer all work. Both ends are allowed. */
  readonly min: number;
  readonly max: number;
  /** Whether the original game gives it, or it is a ruling of ours. */
  readonly mark: 'given' | 'ruling';
  /** The id of its rule on the game's rules page, such as `B7`. */
  readonly rule: string;
  readonly words: Phrase;
  /** Set on a choice between two readings of a rule: 1 is `on` and 0 is `off`. `words` say what holds when it is on. */
  readonly isSwitch?: true;
}

/** A ruling that has a sensible other reading. */
export function ruleSwitch(rule: string, usual: 'on' | 'off', words: Phrase): RuleNumber {
  return { value: POSITIONS.indexOf(usual), min: 0, max: 1, mark: 'ruling', rule, words, isSwitch: true };
}

/** The numbers of one rules version, by names such as `archers.range`. A released table never changes. */
export type RuleTable<Name extends string = string> = Readonly<Record<Name, RuleNumber>>;

/** The numbers that a game is played by: a version's table, with any house rules laid over it. It is plain data. */
export interface Ruleset<Name extends string = string> {
  readonly version: number;
  readonly numbers: Readonly<Record<Name, number>>;
  /** Has the computer play it without its networks, as it plays house rules, so that a playtest compares the rules alone. */
  readonly isControl?: true;
}

const HOUSE = 'House';
const LATEST_VERSION_READ = 9999;

const words = {
  newerRules: {
    en: 'The record follows rules version {version}, and this program knows only up to {known}. Update Four Fronts.',
    ru: 'Запись сделана по правилам версии {version}, а программа знает версии до {known}. Обновите Four Fronts.',
  },
  unreadable: {
    en: 'A house rule is a name and a whole number, such as “{example}”, not “{text}”.',
    ru: 'Домашнее правило — это имя и целое число, например «{example}», а не «{text}».',
  },
  unknown: {
    en: 'This game has no number called “{name}”. Did you mean “{meant}”?',
    ru: 'В этой игре нет числа «{name}». Может быть, «{meant}»?',
  },
  notSwitched: {
    en: '“{name}” must be “on” or “off”.',
    ru: 'После «{name}» должно стоять «on» или «off».',
  },
  repeated: { en: '“{name}” is set twice.', ru: '«{name}» задано дважды.' },
  outOfRange: {
    en: '“{name}” must be from {min} to {max}, not {value}.',
    ru: '«{name}» должно быть от {min} до {max}, а не {value}.',
  },
} satisfies Record<string, Phrase>;

const standards = new WeakMap<RuleTable, Ruleset>();

/** `tables` are a game's, from version 1. The same object is returned each time, so `perRuleset` builds once. */
export function standardRuleset<Name extends string>(
  tables: readonly RuleTable<Name>[],
  version: number = tables.length,
): Ruleset<Name> {
  const table: RuleTable = tables[version - 1];
  let ruleset = standards.get(table);
  if (!ruleset) {
    const numbers = Object.fromEntries(Object.entries(table).map(([name, { value }]) => [name, value]));
    standards.set(table, (ruleset = Object.freeze({ version, numbers: Object.freeze(numbers) })));
  }
  return ruleset;
}

/** For the look-up tables that a game works out from its numbers: `build` runs once for each ruleset. */
export function perRuleset<Name extends string, Built extends object>(
  build: (ruleset: Ruleset<Name>) => Built,
): (ruleset: Ruleset<Name>) => Built {
  const built = new WeakMap<Ruleset<Name>, Built>();
  return (ruleset) => {
    let tables = built.get(ruleset);
    if (!tables) built.set(ruleset, (tables = build(ruleset)));
    return tables;
  };
}

function readHouseRules(table: RuleTable, headers: HeaderReader): Map<string, number> {
  const names = Object.keys(table);
  const house = new Map<string, number>();
  for (const part of headers.value(HOUSE, '').split(/[,;]/)) {
    const text = part.trim();
    if (text === '') continue;
    const [name, number, ...rest] = text.split(/[ =]+/);
    const isSwitched = POSITIONS.includes(number);
    const value = isSwitched ? POSITIONS.indexOf(number) : parseWholeNumber(number);
    const entry = names.includes(name) ? table[name] : null;
    if (entry?.isSwitch && !isSwitched) headers.fail(HOUSE, words.notSwitched, { name });
    if (value === null || rest.length > 0 || (isSwitched && entry && !entry.isSwitch)) {
      const example = `${names[0]} ${table[names[0]].value}`;
      return headers.fail(HOUSE, words.unreadable, { text: excerpt(text), example });
    }
    if (!entry) {
      const typed = excerpt(name);
      return headers.fail(HOUSE, words.unknown, { name: typed, meant: nearestTo(typed, names) });
    }
    const { min, max } = entry;
    if (house.has(name)) headers.fail(HOUSE, words.repeated, { name });
    if (value < min || value > max) headers.fail(HOUSE, words.outOfRange, { name, min, max, value });
    house.set(name, value);
  }
  return house;
}

/** Reads `Rules` and `House`. Throws a RecordError for a version or a number that the game does not have. */
export function readRuleset(tables: readonly RuleTable[], headers: HeaderReader): Ruleset {
  const version = headers.integer('Rules', 1, LATEST_VERSION_READ);
  if (version > tables.length) headers.fail('Rules', words.newerRules, { version, known: tables.length });
  const standard = standardRuleset(tables, version);
  const house = [...readHouseRules(tables[version - 1], headers)];
  if (house.every(([name, value]) => standard.numbers[name] === value)) return standard;
  return Object.freeze({
    version,
    numbers: Object.freeze({ ...standard.numbers, ...Object.fromEntries(house) }),
  });
}

/** The ruleset that headers give, under the newest `Rules` unless they name a version. */
export function rulesetIn<Name extends string>(
  tables: readonly RuleTable<Name>[],
  { Rules = String(tables.length), House = '' }: Headers,
): Ruleset<Name> {
  return readRuleset(tables, HeaderReader.of({ Rules, House }));
}

/** One number that house rules have changed. */
export interface HouseRule {
  readonly name: string;
  readonly value: number;
  readonly standard: RuleNumber;
}

/** In the table's order. */
export function houseRulesOf(tables: readonly RuleTable[], { version, numbers }: Ruleset): HouseRule[] {
  return Object.entries(tables[version - 1]).flatMap(([name, standard]) =>
    numbers[name] === standard.value ? [] : { name, value: numbers[name], standard },
  );
}

export function hasHouseRules(tables: readonly RuleTable[], ruleset: Ruleset): boolean {
  return houseRulesOf(tables, ruleset).length > 0;
}

export function writeRuleset(tables: readonly RuleTable[], ruleset: Ruleset): Headers {
  const house = houseRulesOf(tables, ruleset).map(
    ({ name, value, standard }) => `${name} ${standard.isSwitch ? POSITIONS[value] : value}`,
  );
  return { Rules: String(ruleset.version), ...(house.length > 0 && { [HOUSE]: house.join(', ') }) };
}
