import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import type { Route } from '#renderer/app/routes.ts';
import { GAME_IDS } from '../core/records.ts';

const LOOKS = ['en-dark', 'ru-light'];

const ofEachGame = (...names: string[]) => GAME_IDS.flatMap((id) => names.map((name) => `${id}/${name}`));

/** A new route does not compile until it is listed here, and does not pass until it has its pictures. */
const SCREENS: Record<Route | 'home', string[]> = {
  home: ['shell/welcome', 'shell/home'],
  library: ['shell/library'],
  deleted: ['shell/deleted'],
  record: ['shell/record'],
  settings: ['shell/settings'],
  new: ofEachGame('set-up', 'rulebook'),
  play: [
    ...ofEachGame('board', 'result', 'review', 'tutorial', 'mission'),
    'rocket-strike/handover',
    'shell/failure',
  ],
  campaigns: ofEachGame('new-campaign'),
  campaign: [
    ...ofEachGame('campaign'),
    'battlefield/camp',
    'steam-diesel/camp',
    'campaign/battles',
    'campaign/ending',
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

const files = globSync('**/*.png', { cwd: 'tests/e2e/baselines' }).map((file) => file.replaceAll('\\', '/'));
const pictured = files.map((file) => file.split('.')[0]);

test('every screen has a baseline in both looks', () => {
  const names = new Set([...Object.values(SCREENS).flat(), ...pictured]);
  const wanted = [...names].flatMap((name) => LOOKS.map((look) => `${name}.${look}.png`));
  expect(files.toSorted()).toEqual(wanted.toSorted());
});

test('every baseline is named by a window test', () => {
  const specs = globSync('tests/e2e/*.spec.ts')
    .map((file) => readFileSync(file, 'utf8'))
    .join('');
  const isNamed = (name: string) => {
    const last = name.split('/')[1];
    return [`'${name}'`, `\${id}/${last}\``, `expectDialog('${last}')`].some((text) => specs.includes(text));
  };
  expect(pictured.filter((name) => !isNamed(name))).toEqual([]);
});
