import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ActionList } from '#worker/core/game.ts';
import type { Headers } from '#worker/core/headers.ts';
import { Match } from '#worker/core/match.ts';
import { readAction } from '#worker/core/notation.ts';
import { newOpening } from '#worker/core/opening.ts';
import { formatPhrase } from '#worker/core/phrase.ts';
import { Random } from '#worker/core/random.ts';
import { standardRuleset } from '#worker/core/ruleset.ts';
import { describeObjective } from '#worker/games/leviathan/campaign/objective.ts';
import type { Event } from '#worker/games/leviathan/rules/events.ts';
import { leviathan } from '#worker/games/leviathan/rules/index.ts';
import { workshop } from '#worker/games/leviathan/workshop/index.ts';
import { flawWords } from '#worker/games/leviathan/workshop/words.ts';
import { parseDesign } from '#worker/records/design-file.ts';
import { flawsOfHeaders, flawsOfMission } from '#worker/workshop/flaws.ts';

const ruleset = standardRuleset(leviathan.ruleTables);

function played(headers: Headers, lines = '') {
  const match = new Match(newOpening(leviathan, headers, 1));
  const events: Event[] = [];
  for (const line of lines.split(', ').filter(Boolean))
    match.play(readAction(leviathan, match.state, line), events);
  return { match, events, scene: () => workshop.sceneOf(match.state, match.opening.setup, 0).headers };
}

test.each<[keyof typeof flawWords, Headers, string, boolean]>([
  ['noBase', { Spawn: 'hive c1' }, '', false],
  ['onTrail', { Colony: 'base e5, gun b1 c1 d1, fort b1', Walked: '3' }, 'b1 c1', false],
  ['noSpawn', { Goal: 'purge' }, '', false],
  ['earlyDeadline', { Siege: '5', Deadline: '4' }, '', false],
  ['shortRoad', { Colony: 'base i1', Siege: '10' }, 'i1', true],
  ['neverArrives', { Goal: 'hits', Deadline: '1' }, '', true],
  ['fallsAtOnce', { Colony: 'base e5', Spawn: 'cub e3' }, 'e5', true],
  ['idleSiege', { Size: '9', Colony: 'base e5', Goal: 'survive', Siege: '5' }, '', true],
  ['noSite', { Colony: 'base e5', Slime: 'e4 d5 f5 e6' }, 'e5', true],
])('the flaw %s is found, with its cells', (name, headers, cells, isWarning) => {
  const flaws = workshop.flawsOf({ headers, seat: 0 }, ruleset);
  expect(flaws.map((flaw) => [flaw.phrase, flaw.cells?.join(' '), flaw.isWarning ?? false])).toEqual([
    [flawWords[name], cells, isWarning],
  ]);
});

test('a siege is not called hopeless if a block in every turn would outlast it', () => {
  expect(flawsOfHeaders(workshop, { Colony: 'base i1', Siege: '9' }, 0)).toEqual([]);
});

test('a position becomes a mission that starts with the same stock and the turns that are left', () => {
  const { match, scene } = played(
    { Size: '9', Siege: '5', Deadline: '8', Colony: 'base e5, gun e4', Spawn: 'cub a9', Materials: '4' },
    'build fort e4, end, roll 3',
  );
  expect(scene()).toEqual({
    Size: '9',
    Siege: '4',
    Deadline: '7',
    Colony: 'base e5, gun e4, fort e4',
    Spawn: 'cub b8, hive c1',
    Slime: 'a9 b9',
    Walked: '3',
    Materials: '4',
  });
  expect(played(scene()).match.state.materials).toBe(match.state.materials);
});

test('a fallen base stands again, and a goal that is met gives way to the usual one', () => {
  expect(played({ Colony: 'base b1' }, 'end').scene()).toEqual({ Size: '9', Colony: 'base b1', Walked: '1' });
  const purge = { Goal: 'purge', Colony: 'base e5, gun e4', Spawn: 'accelerator e2' };
  expect(played(purge, 'fire e4 e2').scene()).toEqual({ Size: '9', Colony: 'base e5, gun e4', Slime: 'e2' });
});

test('every position of random games, from the landing to the end, makes a playable mission', () => {
  const starts: Headers[] = [
    {},
    { Goal: 'survive', Siege: '3', Deadline: '3' },
    { Siege: '2', Deadline: '4', House: 'enemy-amplifier.needs-slime off' },
    { Goal: 'purge', Colony: 'base d4, gun d3', Spawn: 'cub a7, nest d1' },
  ];
  const actions = new ActionList();
  for (let seed = 0; seed < 20; seed++) {
    const random = new Random(seed);
    const { match, scene } = played({ Size: '7', ...starts[seed % starts.length] });
    for (;;) {
      expect(flawsOfHeaders(workshop, scene(), 0).filter(({ isWarning }) => !isWarning)).toEqual([]);
      if (match.outcome) break;
      leviathan.listActions(match.state, actions);
      match.play(actions.at(random.below(actions.length)));
    }
  }
});

test('each kind of building is credited with its own yield', () => {
  const { match, events } = played(
    {
      Colony: 'base e5, amplifier f4, generator f3 g4, gun e4, module e6, factory b6, fort b6, launcher c7',
      Spawn: 'hive a5, metaboliser e2',
      Materials: '1',
      House: 'base.energy 3',
    },
    'run f4, run f3, run g4, fire e4 e2, guard c7, build generator e9, end',
  );
  expect(
    workshop.usesIn(match, events)[0].map(({ piece, count, merit }) => `${piece} ${count} ${merit}`),
  ).toEqual([
    'generator 3 4',
    'factory 1 0',
    'amplifier 1 3',
    'gun 1 2',
    'launcher 1 1',
    'fort 1 3',
    'module 1 1',
  ]);
});

test.each<[Headers, string]>([
  [{ House: 'cryo.needed 3' }, 'In one turn, run 3 cryo chambers or deal the Leviathan 25 hits.'],
  [{ Goal: 'hits', Deadline: '1' }, 'Deal the Leviathan 25 hits in one turn. You have only one turn.'],
  [
    { Goal: 'cryo', Siege: '4', Deadline: '9' },
    'Run 5 cryo chambers in one turn. No victory counts before turn 4. Win by the end of turn 9.',
  ],
  [{ Goal: 'survive', Siege: '6', Deadline: '9' }, 'Keep the base until turn 6.'],
  [{ Goal: 'purge', Siege: '1', Colony: 'base e5', Spawn: 'hive a1' }, 'Leave no spawn on the map.'],
])('the objective of %j is worded from its terms', (headers, text) => {
  const { phrase, values } = describeObjective(newOpening(leviathan, headers, 0).setup);
  expect(formatPhrase('en', phrase, values)).toBe(text);
});

test('the manual’s example has no flaw', () => {
  const design = parseDesign(readFileSync('docs/manual/examples/leviathan.ffw', 'utf8'));
  expect(flawsOfMission(workshop, design, 0)).toEqual([]);
});
