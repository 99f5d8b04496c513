import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatRecord } from '#worker/records/record.ts';
import { LARGEST_RECORD_BYTES } from '#worker/records/text.ts';
import { COLONY, GAME_IDS, linesOf, scriptedMatch, SKIRMISH } from '../core/records.ts';
import { read, refusal, tidy } from './record-reading.ts';

describe('a record as people type and mail it', () => {
  const utf16 = (text: string) => Buffer.from(text, 'utf16le');
  const forms: Record<string, (text: string) => string | Uint8Array> = {
    'a byte-order mark': (text) => Buffer.from(`\ufeff${text}`),
    'UTF-16': (text) => utf16(`\ufeff${text}`),
    'big-endian UTF-16': (text) => utf16(`\ufeff${text}`).swap16(),
    'UTF-16 with no mark': utf16,
    'big-endian UTF-16 with no mark': (text) => utf16(text).swap16(),
    'UTF-16 with no mark under a long Russian comment': (text) =>
      utf16(`# ${'Вот наша партия. '.repeat(60)}\n${text}`),
    'Windows-1251 with its only Cyrillic letter far down': (text) =>
      Buffer.from(`${'# a note\n'.repeat(30_000)}${text.replace(/e(?=4\n$| 33 34)/, '\xe5')}`, 'latin1'),
    'a DOS end mark': (text) => Buffer.from(`${text}\x1a`),
    'a title that begins as a picture does': (text) => Buffer.from(`BMW против всех\n${text}`),
    CRLF: (text) => text.replaceAll('\n', '\r\n'),
    'CR alone': (text) => text.replaceAll('\n', '\r'),
    capitals: (text) => text.toUpperCase(),
    'small letters': (text) => text.toLowerCase(),
    'stray spaces and tabs': (text) =>
      text.replaceAll(' ', ' \t ').replaceAll('\n', '  \n ').replaceAll(':', ' :'),
    'no-break spaces': (text) => text.replaceAll(' ', '\u00a0'),
    'blank lines': (text) => `\n\n${text.replaceAll('\n', '\n\n')}`,
    'no blank line, and no last line break': (text) => text.replace('\n\n', '\n').trimEnd(),
    comments: (text) => `# first\n${text.replaceAll('\n', ' # a note: "why\n')}`,
    'a title': (text) => `Friday’s game\n${text}`,
    'a title with a colon': (text) => `Re: our game\n${text}`,
    'Cyrillic look-alikes': (text) => text.replace(/ e(\d)/g, ' Е$1').replace('Army-A', 'Army-А'),
  };

  test.each(Object.entries(forms))('%s', (_name, retype) => {
    for (const text of [SKIRMISH, COLONY]) expect(tidy(retype(text))).toBe(tidy(text));
  });

  test('an unrecognised first line is the title, also in the Windows Cyrillic code page', () => {
    expect(read(`Re: our game\n${SKIRMISH}`).title).toBe('Re: our game');
    expect(read(Buffer.concat([Buffer.from([0xc1, 0xee, 0xe9, 10]), Buffer.from(SKIRMISH)])).title).toBe(
      'Бой',
    );
  });
});

describe('a bad record gets its line and the reason', () => {
  test.each([
    ['', 'null: The record is empty.'],
    ['\0\x01\x02', 'null: This is not a text file.'],
    ['Rules: 1', 'null: The header “Game” is missing.'],
    ['Game: battlefield', 'null: The header “Rules” is missing.'],
    ['Game: chess\nRules: 1', `1: “Game” must be one of ${GAME_IDS.join(', ')}, not “chess”.`],
    [COLONY.replace('Rules: 1', 'Rules: 2'), expect.stringMatching(/^2: .*version 2.*Update/)],
    [
      COLONY.replace('Seed: 7', 'Seed: -1'),
      '4: “Seed” must be a whole number from 0 to 4294967295, not “-1”.',
    ],
    [COLONY.replace('Seed', 'Sead'), '4: “Sead” is not a header as it is written. Did you mean “Seed: 7”?'],
    [COLONY.replace('Seed', 'Weather'), '4: This game has no header “Weather”.'],
    [COLONY.replace('Seed: 7', 'size: 7'), '4: The header “size” is given twice.'],
    [COLONY.replace('Seed: 7', 'Title: "open'), '4: The text of “Title” is not correctly quoted.'],
    [`Siege: 20\nagain\n${COLONY}`, '2: Expected a header such as “Key: value”, found “again”.'],
    [`${COLONY}Siege: 20`, '9: The header “Siege” must come before the first action.'],
    [`${COLONY}\n\ndance e5`, '11: “dance e5” is not an action of this game.'],
    [`${COLONY}resign\nend`, '10: The game is already over.'],
    [`${COLONY}end\nresign`, '10: A die must be rolled first.'],
  ])('%j', (text, expected) => expect(refusal(text)).toEqual(expected));

  test('a file over 16 MB is refused unread', () => {
    expect(refusal(new Uint8Array(LARGEST_RECORD_BYTES + 1))).toBe('null: The file is larger than 16 MB.');
  });

  test('a huge line is quoted only in part', () => {
    expect(refusal(`${COLONY}${'x '.repeat(1e6)}`).length).toBeLessThan(120);
  });
});

test('any title stays text, on one line', () => {
  const { match } = read(SKIRMISH);
  const nasty = fc.constantFrom(
    '\n',
    '\r',
    '\u2028',
    '#',
    '"',
    '\\',
    ':',
    '\0',
    '\ufeff',
    '\u200b',
    '\u200f',
    '\u200d',
    '«',
    '```',
    '[code]',
    'Game: leviathan',
    '\x1a',
    'end',
  );
  const titles = fc.array(fc.oneof(nasty, fc.string({ unit: 'binary', maxLength: 5 })), { maxLength: 12 });
  const property = fc.property(titles, (pieces) => {
    const title = pieces.join('');
    const again = read(Buffer.from(formatRecord({ match, title })));
    expect(again.title).toBe(title);
    expect(linesOf(again.match)).toEqual(linesOf(match));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test.each(GAME_IDS)('a mangled %s record is read or refused, and nothing else', (gameId) => {
  const lines = formatRecord({ match: scriptedMatch(gameId, 1), title: 'Fuzz' })
    .split('\n')
    .slice(0, 90);
  const headerCount = lines.indexOf('');
  const pieces = fc.oneof(
    fc.constantFrom('', '0', '-', ',', ':', ' 999', '"', 'constructor'),
    fc.string({ unit: 'grapheme', maxLength: 4 }),
  );
  const edit = fc.tuple(
    fc.oneof(fc.nat(headerCount), fc.nat(lines.length - 1)),
    fc.nat(40),
    fc.nat(12),
    pieces,
  );
  const property = fc.property(fc.array(edit, { minLength: 1, maxLength: 2 }), (edits) => {
    const mangled = [...lines];
    for (const [line, from, cut, piece] of edits) {
      const at = from % (mangled[line].length + 1);
      mangled[line] = mangled[line].slice(0, at) + piece + mangled[line].slice(at + cut);
    }
    const text = mangled.join('\n');
    if (refusal(text) === 'accepted') expect(tidy(tidy(text))).toBe(tidy(text));
  });
  fc.assert(property, { seed: 2, numRuns: 400 });
});
