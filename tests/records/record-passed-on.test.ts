import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { formatPhrase, type Language, type Message } from '#worker/core/phrase.ts';
import { formatRecord, parseRecords } from '#worker/records/record.ts';
import { looksLikeRecord } from '#worker/records/starts.ts';
import { sampleRecord } from '../core/positions.ts';
import { COLONY, GAME_IDS, SKIRMISH } from '../core/records.ts';
import { read, refusal, tidy } from './record-reading.ts';

type Wrapping = (text: string) => string;

const told = (notes: readonly Message[], language: Language = 'en') =>
  notes.map(({ phrase, values }) => formatPhrase(language, phrase, values));

/** The sample cut off after some moves, so that the game is not over. */
function unfinished(gameId: string) {
  const [headers, moves] = sampleRecord(gameId).split('\n\n');
  return `${headers}\n\n${moves.split('\n').slice(0, 25).join('\n')}\n`;
}

const eachMove =
  (mark: (number: number) => string): Wrapping =>
  (text) => {
    let number = 0;
    return text.replace(/^[^:\n]+$/gm, (move) => `${mark(++number)}${move}`);
  };
const above =
  (lines: string): Wrapping =>
  (text) =>
    `${lines}${text}`;
const named =
  (names: readonly string[]): Wrapping =>
  (text) =>
    text.replace(/(?<=Game: ).*/, (id) => names[GAME_IDS.indexOf(id)]);

/** From the innermost to the outermost. A record may get one wrapping of each layer. */
const LAYERS: Record<string, Wrapping>[] = [
  {
    'the English name': named(['Battlefield', 'Leviathan', 'Steam and Diesel', 'Rocket Strike']),
    'the Russian name': named(['Поле боя', 'Левиафан', '«Пар и дизель»', 'РАКЕТНЫЙ УДАР']),
  },
  {
    'a date and players': (text) =>
      text.replace('Rules:', 'Date: 2026-12-29 18:30\nRed: Anna\nPlayer B: Boris\nRules:'),
    'a date and players on top': above('Дата: 29.12.2026\nИгроки: Анна, Борис\n'),
    'the seed on top': (text) => `${/^Seed.*\n/m.exec(text)}${text.replace(/^Seed.*\n/m, '')}`,
  },
  {
    'numbers with dots': eachMove((number) => `${number}. `),
    'numbers with brackets': eachMove((number) => `${number})`),
    'numbers with colons': eachMove((number) => `${number}: `),
    'bare numbers': eachMove((number) => `${number}\t`),
    hyphens: eachMove(() => '- '),
    bullets: eachMove(() => '• '),
  },
  {
    'a code fence': (text) => `\`\`\`text\n${text}\`\`\`\nYour move!\n`,
    'a fence on the same lines': (text) => `\`\`\`${text.trim()}\`\`\`\n`,
    tildes: (text) => `~~~\n${text}~~~\n`,
    '[code]': (text) => `[CODE]\n${text}[/CODE]\n`,
    '[code] on the same lines': (text) => `Look: [code]${text.trim()}[/code] and tell me\n`,
  },
  {
    'a time and a name': above('[12:30] Anna: '),
    'a date, a time and a name': above('29.12.2026, 18:05 - Анна Петрова: '),
    'a time with seconds': above('[12/29/26, 6:05:11 PM] Anna: '),
    'a name in angle brackets': above('18:05 <anna> '),
    'a time alone': above('[18:05] '),
    'a sender on a line of its own': above('Анна, [29.12.2026 18:05]\n'),
  },
  { 'a greeting': above('Hi Boris,\n\nhere is our game, as promised:\n\n') },
  { 'a signature': (text) => `${text}\n-- \nAnna\nTel: 555 0100\n` },
  {
    'mail quoting': (text) => text.replace(/^/gm, '> '),
    'a reply to a reply': (text) =>
      `From: Boris\nSubject: Game: leviathan\n\nOn 29 Dec at 18:05, Anna wrote:\n${text.replace(/^/gm, '>> ')}`,
  },
  {
    'direction marks': (text) => text.replace(/^.+$/gm, '\u200e\u202a$&\u202c').replaceAll(' ', ' \u200f'),
    isolates: (text) => text.replace(/\d+/g, '\u2066$&\u2069'),
  },
];

describe.each(GAME_IDS)('a %s record that was passed on', (gameId) => {
  const text = unfinished(gameId);
  const expected = tidy(text);

  test.each(LAYERS.flatMap(Object.entries<Wrapping>))('%s', (_name, wrap) => {
    expect(tidy(wrap(text))).toBe(expected);
    expect(looksLikeRecord(wrap(text))).toBe(true);
  });

  test('all of these together', () => {
    const layers = LAYERS.map((layer) => fc.option(fc.constantFrom(...Object.keys(layer)), { freq: 3 }));
    const property = fc.property(fc.tuple(...layers), (names) => {
      const wrapped = names.reduce<string>(
        (inner, name, at) => (name ? LAYERS[at][name](inner) : inner),
        text,
      );
      expect(tidy(wrapped)).toBe(expected);
    });
    fc.assert(property, { seed: 3, numRuns: 150 });
  });

  test('a slip in the key of any header is refused, wherever the header stands', () => {
    const headers = text.split('\n\n')[0].split('\n').slice(0, 12);
    for (const header of headers) {
      const slip = header.replace(/^(.)(.)/, '$2$1');
      const rest = text.replace(`${header}\n`, '');
      const places = [`${slip}\n${rest}`, `Hi,\nlook\n${slip}\n${rest}`, text.replace(header, slip)];
      for (const mistyped of places)
        expect(refusal(mistyped)).toContain(`Did you mean “${header.slice(0, 20)}`);
    }
  });

  test('text after the moves is skipped only once the game is over, and that is told', () => {
    const whole = sampleRecord(gameId);
    expect(refusal(`${text}\nGood game!\n`)).toContain('“Good game!” is not an action');
    expect(tidy(`${whole}\nGood game!\nResult: 1-0\n`)).toBe(tidy(whole));
    expect(told(read(`${whole}\nGood game!\nAnna\n`).notes)).toEqual([
      `Skipped 2 lines after the moves, from line ${whole.split('\n').length + 1}: “Good game!”.`,
    ]);
    expect(refusal(`${whole}end\n`)).toContain('The game is already over.');
    expect(read(whole).notes).toEqual([]);
  });
});

describe('the first line', () => {
  const colony = COLONY.replace('Size: 9\n', '');

  test.each([
    ['Sise: 13', colony, 'Size: 13'],
    ['Sise: 14', COLONY, 'Size: 14'],
    ['Size 13', colony, 'Size: 13'],
    ['Size = 13', colony, 'Size: 13'],
    ['**Size:** 13', colony, 'Size: 13'],
    ['Board size: 13', colony, 'Size: 13'],
    ['[12:30] Anna: Sise: 13', colony, 'Size: 13'],
    ['Anna: Size: 13', colony, 'Size: 13'],
    ['Undo: on', colony, 'Undo-Rolls: on'],
    ['Gaol: either', colony, 'Goal: either'],
    ['Titel: Friday', colony, 'Title: Friday'],
    ['Ambsh: on', SKIRMISH, 'Ambush: on'],
    ['Ambsh: yes', SKIRMISH, 'Ambush: yes'],
    ['Ambush on', SKIRMISH, 'Ambush: on'],
  ])('%s is refused with a suggestion', (line, record, meant) => {
    expect(refusal(`${line}\n${record}`)).toMatch(new RegExp(`^1: .* Did you mean “${meant}”\\?$`));
  });

  test.each(['Turns: 30', 'Засада: on'])('%s is a setting that the game does not have', (line) => {
    expect(refusal(`${line}\n${SKIRMISH}`)).toMatch(/^1: This game has no header/);
  });

  test.each([
    'Site: the old mill',
    'Name: Friday',
    'Game 2: the return',
    'Re: Game: leviathan',
    'Re: Siege: the sequel',
    'Round 2',
    'Round 2: 5',
    'Seed 7: my best',
    'Ambush at the mill',
    'Title fight',
    'Match: 3',
    'Date: 1 May',
    'Friday at 18:30',
    '1. Our first',
    'my [code] game',
    '«Партия #2»',
  ])('%s is the title', (line) => {
    for (const record of [SKIRMISH, COLONY]) {
      expect([read(`${line}\n${record}`).title, tidy(`${line}\n${record}`)]).toEqual([line, tidy(record)]);
    }
  });

  test('a title that could be a header is pointed out', () => {
    expect(told(read(`Поле: 13\n${COLONY}`).notes)).toEqual([
      'Line 1 was read as the title, not as a header: “Поле: 13”.',
    ]);
  });

  test('the title is the line inside the wrapping, and a greeting is none', () => {
    expect(read(`Hi\n\`\`\`\nFriday\n${COLONY}\`\`\``).title).toBe('Friday');
    expect(read(`Anna wrote:\n${`Friday\nDate: 1 May\n${COLONY}`.replace(/^/gm, '> ')}`).title).toBe(
      'Friday',
    );
    for (const sender of ['[12:30] Anna: ', '29.12.2026, 12:30 - Anna: ', 'Anna, [29.12.2026 12:30]\n'])
      expect(read(`${sender}Friday\n${COLONY}`).title).toBe('Friday');
    expect(read(`Hi,\nlook at this\n${COLONY}`).title).toBe('');
  });
});

test.each([
  ['“Game #2”', 'Game #2'],
  ['«Партия #2» # a comment', 'Партия #2'],
  ['„Партия #2“', 'Партия #2'],
  ['“Game #2"', 'Game #2'],
  ['‘Anna’s game #2’', 'Anna’s game #2'],
  ['«Бой «Мельница» #2»', 'Бой «Мельница» #2'],
  ['«Мельница» и «Брод #2»', '«Мельница» и «Брод #2»'],
  ["Anna's game # it's a comment", "Anna's game"],
])('Title: %s', (typed, title) => {
  expect(read(`Title: ${typed}\n${COLONY}`).title).toBe(title);
});

test('a header that goes on in a second line is read wherever that stands', () => {
  const text = readFileSync(`${import.meta.dirname}/../campaigns/steam-diesel/the-works.normal.ffr`, 'utf8');
  const [continued] = /^\w+-Start-2.*\n/m.exec(text)!;
  expect(tidy(`${continued}${text.replace(continued, '')}`)).toBe(tidy(text));
});

test('a header that lost its colon is pointed out', () => {
  expect(refusal(COLONY.replace('Rules:', 'Rules'))).toMatch(/^2: .* Did you mean “Rules: 1”/);
  expect(refusal(COLONY.replace('Size:', 'Size'))).toMatch(/^3: .* Did you mean “Size: 9”/);
});

test('all that is left out is told, in both languages', () => {
  const { notes, match } = read(`Hi,\nlook\n${COLONY.replace('Seed', 'Date: 1 May\nSeed')}--\nAnna\nend\n`);
  expect(match.log).toHaveLength(3);
  expect(told(notes)).toEqual([
    'Skipped 2 lines above the headers, from line 1: “Hi,”.',
    'Skipped 1 header that sets no rule, from line 6: “Date: 1 May”.',
    'Skipped 2 lines after the moves, from line 13: “Anna”.',
    'Among them is 1 action that was not played, from line 14: “end”.',
  ]);
  expect(told(notes, 'ru')[2]).toBe('После ходов пропущены 2 строки, начиная со строки 13: «Anna».');
});

test('new moves below a quoted record are played, and above it are refused', () => {
  const quoted = `Anna wrote:\n${SKIRMISH.replace(/^(?=.)/gm, '> ')}`;
  expect(tidy(`${quoted}end\n`)).toBe(tidy(`${SKIRMISH}end\n`));
  expect(refusal(`end\n\n${quoted}`)).toMatch(/^1: “end” is an action, but it stands outside the record/);
});

describe('several games in one text', () => {
  const readAll = (text: string) => parseRecords(text, () => 99).records;
  const games = [...GAME_IDS.map(unfinished), sampleRecord('leviathan'), COLONY, COLONY];

  test.each<[string, string, Wrapping]>([
    ['end to end', '', (text) => text],
    ['between rules', '\n-----\n\n', (text) => text],
    ['in fences', 'And the next:\n', (text) => `\`\`\`\n${text}\`\`\`\n`],
    ['each signed', '\n', (text) => `${text}--\nAnna\n`],
    ['in a chat', '', above('[12:30] Anna: ')],
  ])('%s', (_name, between, wrap) => {
    const records = readAll(games.map(wrap).join(between));
    expect(records.map(({ match }) => formatRecord({ match, title: '' }))).toEqual(games.map(tidy));
  });

  test('each keeps its own title and headers', () => {
    const bare = 'Game: leviathan\nRules: 1\n';
    const text = `One\n${COLONY}\nTwo\n${COLONY}Title: Three\n${bare}\nSize: 13\n${bare}`;
    const records = readAll(text);
    expect(records.map(({ title }) => title)).toEqual(['One', 'Two', 'Three', '']);
    expect(records.map(({ match }) => match.opening.setup)).toMatchObject([
      {},
      {},
      { side: 9 },
      { side: 13 },
    ]);
  });

  test.each([
    [`${COLONY}ned\n${SKIRMISH}`, /“ned” is not an action.* game 1 of 2/],
    [`${COLONY}Siege: 20\n\n${COLONY}`, /must come before the first action.* game 1 of 2/],
    [`${COLONY}---\nend\n${SKIRMISH}`, /“end” is an action, but it stands outside/],
    [`${COLONY}\nAmbsh: on\n${SKIRMISH}`, /Did you mean “Ambush: on”.* game 2 of 2/],
    [COLONY.repeat(201), /more than 200 games/],
  ])('a fault in one refuses them all: %#', (text, reason) => {
    expect(() => readAll(text)).toThrow(reason);
  });

  test('where one game is wanted, the refusal says that there are several', () => {
    expect(refusal(`${COLONY}${SKIRMISH}`)).toMatch(/^9: The text holds several games \(2\)/);
  });
});

test('a faulty record is told from whatever else is on the clipboard', () => {
  const ordinary = [
    '',
    'See you at 18:30',
    'Game: tomorrow?',
    'House rules: 1. Be nice',
    'end',
    '\0PNG',
    'x'.repeat(2e7),
  ];
  const faulty = [
    'Game: leviathan',
    'Game: chess\nRules: one',
    COLONY.replace('Game', 'Gmae'),
    COLONY.replaceAll('\n', ' '),
    `${COLONY}dance`,
  ];
  expect(ordinary.filter(looksLikeRecord)).toEqual([]);
  expect(faulty.filter(looksLikeRecord)).toEqual(faulty);
});

// At this size a quadratic reader needs minutes or hours.
test.each(['\r', ' ', '> ', '«', '\u0301\u0316', '1:', '`', '[code'])(
  'a long run of %j is got through',
  (run) => {
    const long = run.repeat(600_000 / run.length);
    expect(tidy(`x${long}x # a title\n${COLONY}`.replace('x\r', '\r'))).toBe(tidy(COLONY));
    expect(refusal(`${COLONY}dance${long}x`)).toMatch(/^9: “dance/);
  },
);
