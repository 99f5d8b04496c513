import { globSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import type { Route } from '#renderer/app/routes.ts';
import { GAME_IDS } from '../core/records.ts';
import { PICTURED } from '../e2e/pictured.ts';

const LOOKS = ['en-dark', 'ru-light'];

const ofEachGame = (...names: string[]) => GAME_IDS.flatMap((id) => names.map((name) => `${id}/${name}`));

/** A new route does not compile until it is listed here, and does not pass until it has its snapshots. */
const SCREENS: Record<Route | 'home', string[]> = {
  home: ['shell/welcome', 'shell/home'],
  library: ['shell/library'],
  deleted: ['shell/deleted'],
  puzzles: ['puzzles/list'],
  puzzle: ['puzzles/puzzle'],
  practice: ['puzzles/practice'],
  record: ['shell/record'],
  settings: ['shell/settings'],
  new: [...ofEachGame('set-up', 'rulebook'), 'players/terms'],
  play: [
    ...ofEachGame('board', 'result', 'review', 'tutorial', 'mission'),
    'rocket-strike/handover',
    'players/series',
    'shell/failure',
  ],
  campaigns: ofEachGame('new-campaign'),
  campaign: [
    ...ofEachGame('campaign'),
    'battlefield/camp',
    'steam-diesel/camp',
    'campaign/battles',
    'campaign/ending',
    'campaign/endless',
  ],
  workshop: ['workshop/list'],
  design: [
    ...ofEachGame('editor'),
    'workshop/rules',
    'workshop/routes',
    'workshop/briefing',
    'workshop/story',
  ],
  desk: [
    'shell/desk',
    ...[
      'event-set-up',
      'briefing',
      'hiding',
      'event',
      'public',
      'report',
      'blanks',
      'ledger-set-up',
      'ledger',
    ].map((name) => `referee/${name}`),
  ],
};

const BASELINES = 'tests/e2e/baselines';
const MOST_PICTURES = 48;

const namesIn = (folder: string) =>
  globSync('*/*', { cwd: `${BASELINES}/${folder}` })
    .map((file) => file.replaceAll('\\', '/').replace(/\.\w+$/, ''))
    .sort();

test('every screen has an ARIA snapshot in both looks', () => {
  const snapshots = namesIn('aria');
  const names = new Set([...Object.values(SCREENS).flat(), ...snapshots.map((file) => file.split('.')[0])]);
  expect(snapshots).toEqual([...names].flatMap((name) => LOOKS.map((look) => `${name}.${look}`)).sort());
});

test('each system has the few listed pictures, and no others', () => {
  expect(PICTURED.length).toBeLessThanOrEqual(MOST_PICTURES);
  const systems = readdirSync(BASELINES).filter((folder) => folder !== 'aria');
  expect(systems).not.toEqual([]);
  for (const system of systems) expect(namesIn(system)).toEqual(PICTURED.toSorted());
});
