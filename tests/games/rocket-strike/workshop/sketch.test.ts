import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Headers } from '#worker/core/headers.ts';
import { newOpening } from '#worker/core/opening.ts';
import { formatPhrase, inBothLanguages, type Message } from '#worker/core/phrase.ts';
import { rulesetIn } from '#worker/core/ruleset.ts';
import { describeObjective } from '#worker/games/rocket-strike/campaign/objective.ts';
import { rocketStrike } from '#worker/games/rocket-strike/rules/index.ts';
import { RULE_TABLES, STANDARD_RULES } from '#worker/games/rocket-strike/rules/ruleset.ts';
import { ALL_PLACES } from '#worker/games/rocket-strike/rules/terrain.ts';
import { flawsOf } from '#worker/games/rocket-strike/workshop/flaws.ts';
import { readSketch, withColoursSwapped, writeSketch } from '#worker/games/rocket-strike/workshop/sketch.ts';
import { effectOf, toolsUnder, type Tool } from '#renderer/games/rocket-strike/workshop/tools.ts';
import { placeNamed } from '../rules/scene.ts';

const standard = rulesetIn(RULE_TABLES, {});
const sketchOf = (headers: Headers) => readSketch({ headers, seat: 0 }, standard);
const english = ({ phrase, values }: Message) => formatPhrase('en', phrase, values);

function opens(headers: Headers) {
  try {
    return Boolean(newOpening(rocketStrike, headers, 0));
  } catch {
    return false;
  }
}

/** The headers after clicks such as `red mortar`. */
function afterClicks(headers: Headers, ...clicks: string[]) {
  let sketch = sketchOf(headers);
  for (const [tool, place] of clicks.map((click) => click.split(' ')))
    sketch = effectOf(sketch, tool as Tool, { place: placeNamed(place) }).sketch ?? sketch;
  return writeSketch(sketch).headers;
}

test('a sketch takes a record’s spellings, and keeps what it does not show', () => {
  const scene = writeSketch(
    sketchOf({ squads_red: 'MORTAR  2 Shells,radar', goal: 'Hold Radar', Seed: '7' }),
  );
  expect(scene.headers).toEqual({
    Hours: '6',
    Immunity: 'on',
    'Squads-Red': 'mortar 2 shells, radar',
    Goal: 'hold radar',
    Seed: '7',
  });
});

test('swapping the colours mirrors the armies, and twice changes nothing', () => {
  const sketch = sketchOf({
    'Squads-Red': 'red-wood crate, radar',
    'Points-Red': '20',
    Starter: 'red',
    Goal: 'hold blue-field',
  });
  expect(writeSketch(withColoursSwapped(sketch))).toEqual({
    seat: 1,
    headers: {
      Hours: '6',
      Immunity: 'on',
      Starter: 'blue',
      'Squads-Blue': 'blue-wood crate, radar',
      'Points-Blue': '20',
      Goal: 'hold red-field',
    },
  });
  expect(withColoursSwapped(withColoursSwapped(sketch))).toEqual(sketch);
});

test.each<[string, Headers, string[], Headers]>([
  [
    'a full side sends a squad from its respawn',
    {},
    ['red radar', 'red blue-respawn'],
    { 'Squads-Red': 'radar, red-respawn, red-respawn, red-respawn' },
  ],
  [
    'a load goes to free hands',
    { 'Squads-Red': 'radar engine, radar' },
    ['shells-2 radar'],
    { 'Squads-Red': 'radar engine, radar 2 shells' },
  ],
  [
    'the same load is taken away',
    { 'Squads-Red': 'radar engine' },
    ['engine radar'],
    { 'Squads-Red': 'radar' },
  ],
  [
    'the one crate changes hands',
    { 'Squads-Red': 'radar crate, mortar' },
    ['crate mortar'],
    { 'Squads-Red': 'radar, mortar crate' },
  ],
  [
    'targets add up',
    {},
    ['disable mortar', 'disable radar', 'disable arsenal'],
    { Goal: 'disable radar, mortar' },
  ],
  [
    'a squad is erased before a wreck',
    { 'Squads-Red': 'radar', Wrecked: 'radar' },
    ['erase radar'],
    { 'Squads-Red': '', Wrecked: 'radar' },
  ],
  [
    'an erased flag leaves a race for the lead',
    { Goal: 'hold arsenal' },
    ['erase arsenal'],
    { Goal: 'lead' },
  ],
])('%s', (_, before, clicks, after) => {
  expect(afterClicks(before, ...clicks)).toMatchObject(after);
});

test('whatever the tools make is read back and worded, and has a fatal flaw just when the rules refuse it', () => {
  const click = fc.tuple(fc.constantFrom(...toolsUnder(STANDARD_RULES)), fc.constantFrom(...ALL_PLACES));
  fc.assert(
    fc.property(fc.array(click, { minLength: 10, maxLength: 30 }), (clicks) => {
      let sketch = sketchOf({ Hours: '2', 'Squads-Red': 'radar', 'Squads-Blue': 'mortar' });
      for (const [tool, place] of clicks) {
        const effect = effectOf(sketch, tool, { place });
        sketch = effect.sketch ?? sketch;
        const scene = writeSketch(sketch);
        const flaws = flawsOf(scene, standard);
        expect(readSketch(scene, standard)).toEqual(sketch);
        expect(flaws.every(({ isWarning }) => isWarning)).toBe(opens(scene.headers));
        expect(inBothLanguages([effect.text, ...flaws]).ru).not.toMatch(/[a-z]/);
      }
    }),
    { seed: 1, numRuns: 25 },
  );
});

test.each<[Headers, string, string[], boolean]>([
  [{ 'Squads-Blue': '' }, 'Blue needs at least one squad.', ['blue-respawn'], false],
  [{ 'Squads-Red': 'radar', 'Squads-Blue': 'radar' }, 'Both sides start at the radar.', ['radar'], false],
  [
    { 'Squads-Red': 'radar 3 shells', House: 'squad.shells 2' },
    'Red squad 1 is overloaded',
    ['radar'],
    false,
  ],
  [{ Hours: '2' }, 'at least 3 hours', [], false],
  [{ Goal: 'deny 20', 'Points-Blue': '20' }, 'Blue has the goal’s 20 points from the start.', [], false],
  [{ Goal: 'disable radar', Wrecked: 'radar' }, 'already wrecked', ['radar'], false],
  [{ Goal: 'disable mortar', Wrecked: 'launcher' }, 'no working weapon', ['mortar'], true],
  [{ Goal: 'score 100', House: 'hit.points 5' }, 'makes only 80.', [], true],
  [{ Wrecked: 'launcher, mortar' }, 'only outposts', ['launcher', 'mortar'], true],
  [{ Wrecked: 'launcher', 'Squads-Red': 'red-wood crate' }, 'the launcher is wrecked', ['red-wood'], true],
])('the flaw of %j', ({ House = '', ...headers }, text, cells, isWarning) => {
  const flaws = flawsOf({ headers, seat: 0 }, rulesetIn(RULE_TABLES, { House }));
  expect(flaws.map((flaw) => [english(flaw), flaw.cells, flaw.isWarning ?? false])).toEqual([
    [expect.stringContaining(text), cells, isWarning],
  ]);
});

test.each([
  ['lead', 'Be ahead on points after 2 hours.', 'Be ahead or level on points after 2 hours.'],
  ['score 30', 'Reach 30 points within 2 hours.', 'Keep Red under 30 points for 2 hours.'],
  ['deny 30', 'Keep Blue under 30 points for 2 hours.', 'Reach 30 points within 2 hours.'],
  [
    'disable radar, mortar',
    'Knock out the radar and the mortar within 2 hours.',
    'For 2 hours, stop Red from knocking out the radar and the mortar. Saving one is enough.',
  ],
  [
    'hold arsenal',
    'Have a squad at the arsenal when the last duels are over, after 2 hours.',
    'Leave Red no squad at the arsenal when the last duels are over, after 2 hours.',
  ],
])('the objective of each side under “%s”', (Goal, ...objectives) => {
  const said = [0, 1].map((seat) =>
    inBothLanguages([describeObjective(sketchOf({ Goal, Hours: '2' }), seat)]),
  );
  expect(said.map(({ en }) => en)).toEqual(objectives);
  for (const { ru } of said) expect(ru).toMatch(/^[^a-z]*2 часа[^a-z]*$/);
});
