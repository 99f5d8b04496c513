import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { campaignOf } from '#worker/campaign/campaign.ts';
import { formatPhrase } from '#worker/core/phrase.ts';
import type { RecordError } from '#worker/core/record-error.ts';
import { workshops } from '#worker/games/workshop-registry.ts';
import { formatDesign, LARGEST_DESIGN, looksLikeDesign, parseDesign } from '#worker/records/design-file.ts';
import { COLONY } from '../core/records.ts';

const [battlefield] = workshops;

const MISSION = {
  game: 'battlefield',
  kind: 'mission',
  name: 'The ford',
  house: 'archers.range 6',
  missions: [
    {
      opponent: { level: 'easy' },
      headers: { 'Army-A': 'archers 10', 'Army-B': 'clubmen 10' },
      feats: [{ measure: 'squads-lost', atMost: 0 }],
    },
  ],
};

const fileOf = (top: object = {}, mission: object = {}) =>
  JSON.stringify({ ...MISSION, missions: [{ ...MISSION.missions[0], ...mission }], ...top }, null, 1);

/** The message, and the text of the line that it names. */
function refusalOf(text: string) {
  try {
    parseDesign(text);
  } catch (error) {
    const { line, message, reason } = error as RecordError;
    expect(formatPhrase('ru', reason.phrase, reason.values)).toMatch(/[а-я]/);
    return { message, at: line && text.split('\n')[line - 1].trim() };
  }
  throw new Error('It was accepted.');
}

describe.each(workshops.map(({ campaign }) => [campaign.game.id, campaign] as const))(
  '%s',
  (id, campaign) => {
    const text = readFileSync(`resources/campaigns/${id}.json`, 'utf8');
    const builtIn = { ...campaign.design, rules: campaign.game.ruleTables.length };

    test('the built-in campaign is a workshop file, and survives export and import', () => {
      expect(parseDesign(text)).toEqual(builtIn);
      expect(parseDesign(formatDesign(builtIn))).toEqual(builtIn);
    });

    test('a file of the first release, which names no game, imports', () => {
      const { name, prologue, ending, missions } = campaign.firstDesign;
      const old = { name, prologue, ending, missions: [{ ...missions[0], next: [] }] };
      expect(parseDesign(JSON.stringify(old))).toMatchObject({
        game: id,
        kind: 'campaign',
        missions: [{ id: missions[0].id }],
      });
    });
  },
);

test('house rules alone are a file, even with nothing changed', () => {
  const design = parseDesign('{ "game": "Поле боя", "name": { "ru": "Мои" } }');
  expect(design).toMatchObject({ game: 'battlefield', kind: 'house-rules', house: '' });
  expect(parseDesign(formatDesign(design))).toEqual(design);
});

test('a mission plays by its house rules, and its goals are worded from its terms', () => {
  const [mission] = campaignOf(battlefield.campaign, parseDesign(fileOf())).story.missions;
  expect(mission.headers).toMatchObject({ Rules: '2', House: 'archers.range 6' });
  expect(formatPhrase('ru', mission.name)).toBe('The ford');
  expect(formatPhrase('en', mission.feats[0].text)).toBe('Squads lost: at most 0.');
});

test('missions that give no place on the map each get their own', () => {
  const missions = Array.from({ length: 40 }, (_, index) => ({
    ...MISSION.missions[0],
    id: `m${index}`,
    next: index < 39 ? [`m${index + 1}`] : [],
  }));
  const design = parseDesign(formatDesign(parseDesign(fileOf({ kind: 'campaign', missions }))));
  expect(new Set(design.missions.map(({ at }) => at.join())).size).toBe(40);
});

test('a designer’s text stays text', () => {
  const design = parseDesign(fileOf());
  const texts = fc
    .array(fc.constantFrom(..."{}'#<>,\n a$&", 'plural', '{x, number}'), { maxLength: 12 })
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(texts, (briefing) => {
      const written = { ...design, missions: [{ ...design.missions[0], briefing }] };
      const [mission] = campaignOf(battlefield.campaign, parseDesign(formatDesign(written))).story.missions;
      expect(formatPhrase('en', { en: '{text}', ru: '' }, { text: mission.briefing })).toBe(briefing);
    }),
    { seed: 1, numRuns: 150 },
  );
});

test.each([
  ['in a message', `Try this {one}:\n\`\`\`json\n${fileOf()}\n\`\`\`\nAnna :}`],
  [
    'with comments and trailing commas',
    fileOf()
      .replace('"kind": "mission",', '// mine\n"kind": "mission", /* a */')
      .replace(/\]\n\}$/, '],}'),
  ],
  ['with Windows line ends and a mark', `\ufeff${fileOf().replaceAll('\n', '\r\n')}`],
  ['with keys in lower case', fileOf().replace('Army-A', 'army-a')],
])('it imports %s', (_, text) => {
  expect(looksLikeDesign(text)).toBe(true);
  expect(parseDesign(text)).toEqual(parseDesign(fileOf()));
});

test('a record is not taken for a workshop file, whatever its title', () => {
  expect(looksLikeDesign(`Title: ${JSON.stringify(fileOf().replaceAll('\n', ''))}\n${COLONY}`)).toBe(false);
});

test.each([
  [fileOf({ house: 'archer.range 6' }), /In “house”: .*Did you mean “archers.range”/, '"house"'],
  [fileOf({ house: 'archers.range 60' }), /from 1 to 15/, '"house"'],
  [fileOf({ version: 2 }), /Update Four Fronts/, '"version"'],
  [fileOf({ rules: 9 }), /In “rules”: .*version 9/, '"rules"'],
  [fileOf({ game: 'chess' }), /In “game”: .*battlefield/, '"game"'],
  [fileOf({ name: 'x'.repeat(201) }), /In “name”: It may be at most 200/, '"name"'],
  [fileOf({ name: { de: 'Furt' } }), /In “name.de”: The format has no such field/, '"de"'],
  [fileOf({ kind: 'house-rules' }), /House rules hold no missions/, '"missions"'],
  [fileOf({}, { headers: undefined }), /“missions\[0\].headers”: It is missing/, '{'],
  [fileOf({}, { headers: { Sise: '9' } }), /“missions\[0\].headers”: .*Sise/, '"headers"'],
  [fileOf({}, { byDifficulty: { hard: { Rounds: 99 } } }), /“missions\[0\].byDifficulty.hard”/, '"hard"'],
  [fileOf({}, { opponent: { level: 'god' } }), /one of "novice", "easy"/, '"level"'],
  [fileOf({}, { feats: [{ measure: 'toString', atMost: 1 }] }), /no measure “toString”/, '"measure"'],
  [fileOf({}, { feats: [{ measure: 'turns' }] }), /needs “atLeast” or “atMost”/, '{'],
  [fileOf({}, { lines: [{ text: 'Ha!', measure: 'turns' }] }), /A line needs “atLeast”/, '{'],
  [fileOf({}, { ground: { place: 'moon' } }), /no place “moon”. Choose from bridge/, '"place"'],
  [fileOf({}, { ground: { weather: 'hail' } }), /one of "clear", "rain"/, '"weather"'],
  [fileOf({}, { emblem: 'duck' }), /one of "swords"/, '"emblem"'],
  [fileOf({}, { metBy: ['cmap'] }), /no ending “cmap”/, '"cmap"'],
  [fileOf({}, { next: ['mission'] }), /No later mission/, '"mission"'],
  [fileOf({}, { extra: { reward: '5' } }), /“missions\[0\].extra.reward”: It must be a number/, '"reward"'],
  [fileOf().replace('"The ford",', '"The ford"'), /not valid JSON/, '"house"'],
  [fileOf().replace('"The ford"', '“The ford”'), /not valid JSON/, '"name"'],
  [fileOf().replace('"kind"', '"name": "", "kind"'), /“name” is given twice/, '"name": "The'],
  [fileOf().replace('"mission",', '"mission" },'), /not valid JSON/, '"kind"'],
  [fileOf().slice(0, -4), /ends before/, '}'],
])('a fault is refused at its line: %#', (text, message, at) => {
  const refusal = refusalOf(text);
  expect(refusal.message).toMatch(message);
  expect(String(refusal.at).slice(0, at.length)).toBe(at);
});

test.each([
  [`{"house": "${' '.repeat(LARGEST_DESIGN)}"}`, /at most 1,048,576 characters/],
  [`{"missions": ${'['.repeat(200_000)}}`, /too deep/],
  [JSON.stringify({ missions: [{ headers: {} }] }), /which game it is for/],
  [fileOf({ kind: 'campaign', missions: Array(41).fill(MISSION.missions[0]) }), /at most 40 entries/],
  [
    fileOf({ kind: 'campaign', missions: ['a', 'b'].map((id) => ({ ...MISSION.missions[0], id })) }),
    /No route leads/,
  ],
  [fileOf().replace('"kind"', '"__proto__": {}, "kind"'), /no such field/],
])('a file past a limit, or that makes no sense, is refused: %#', (text, message) => {
  expect(refusalOf(text).message).toMatch(message);
});
