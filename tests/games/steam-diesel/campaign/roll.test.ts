import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { missionOpening } from '#worker/campaign/campaign.ts';
import { Match } from '#worker/core/match.ts';
import { formatPhrase, type Language } from '#worker/core/phrase.ts';
import { carrying, type Company } from '#worker/games/steam-diesel/campaign/company.ts';
import { campaign } from '#worker/games/steam-diesel/campaign/index.ts';
import {
  distinguishedIn,
  nameOf,
  newcomer,
  renamed,
  whyNotNamed,
  type Roll,
} from '#worker/games/steam-diesel/campaign/roll.ts';
import { vehiclesIn } from '#worker/games/steam-diesel/campaign/service.ts';
import { WEST } from '#worker/games/steam-diesel/rules/map.ts';
import type { Setup } from '#worker/games/steam-diesel/rules/setup.ts';
import type { State } from '#worker/games/steam-diesel/rules/state.ts';
import { PLAIN } from '../rules/field.ts';

const read = (stored: unknown): Company => v.parse(carrying.schema, stored);
const namesIn = (roll: Roll, language: Language = 'en') =>
  roll.map((vehicle) => formatPhrase(language, nameOf(vehicle)));

describe('names', () => {
  const { roll } = read({ veterans: ['steam-light', 'infantry', 'diesel-heavy', 'steam-car'] });

  test('a company stored without a roll gets these, and keeps them when it is stored again', () => {
    expect(namesIn(roll)).toEqual(['Samovar', 'Badger', 'Whistler']);
    expect(roll[0]).toMatchObject({ joined: null, battles: 1, destroyed: 0 });
    const company = { veterans: ['steam-light'], roll: renamed(roll, roll[0], 'Kettle') };
    expect(read(JSON.parse(JSON.stringify(company)))).toEqual(company);
  });

  test.each(['en', 'ru'] as const)('no two are alike in %s, even past the end of the lists', (language) => {
    const veterans = [...Array(25).fill('steam-car'), ...Array(25).fill('diesel-car')];
    expect(new Set(namesIn(read({ veterans }).roll, language)).size).toBe(veterans.length);
  });

  test('the player’s own stays text in both languages, and a blank brings the given one back', () => {
    const typed = "{Bob's} <b>#1</b>";
    const own = renamed(roll, roll[0], ` ${typed} `);
    expect([namesIn(own)[0], namesIn(own, 'ru')[0]]).toEqual([typed, typed]);
    expect(renamed(own, own[0], ' ')).toEqual(roll);
    expect(renamed(own, own[0], 'Самовар')).toEqual(roll);
  });

  test('another vehicle’s is refused, and no newcomer is given one that the player has used', () => {
    for (const typed of ['Badger', ' badger', 'БАРСУК'])
      expect(whyNotNamed(roll, roll[0], typed)).not.toBeNull();
    for (const typed of ['Samovar', 'Kettle', '']) expect(whyNotNamed(roll, roll[0], typed)).toBeNull();
    const own = renamed(roll, roll[0], 'Ворчун');
    expect(whyNotNamed(own, own[1], 'ворчун')).not.toBeNull();
    expect(namesIn([newcomer(own, 'diesel-car', null)])).toEqual(['Sledge']);
  });
});

describe('a service record', () => {
  const company = read({ veterans: ['steam-light', 'steam-light'] });

  function begin(headers: Record<string, string>, marching = company) {
    const [first] = campaign.story.missions;
    const mission = { ...first, headers: { ...PLAIN, First: 'west', ...headers }, extra: { strength: 0 } };
    const opening = missionOpening(campaign, mission, { difficulty: 'normal', company: marching }, 1);
    const match = new Match(opening) as Match<Setup, State>;
    match.rollDice();
    return { mission, match };
  }

  /** The veterans take the stand-ins' hexes. The first destroys a car and its passenger, and the second is lost. */
  function victory() {
    const { mission, match } = begin({
      Deploys: 'none',
      'West-Start': 'headquarters 2,8 steam-light 10,4 10,12',
      'East-Start': 'headquarters 25,9 steam-car 11,4 infantry 12,4 diesel-heavy 11,12',
    });
    const lines = 'end; board 12,4 11,4; fire 11,12 10,12; end; fire 10,4 11,4; end; resign';
    for (const line of lines.split('; ')) match.playText(line);
    return carrying.afterBattle(company, mission, match);
  }

  test('counts the battle and the enemies destroyed, and keeps the lost', () => {
    const { veterans, roll } = victory();
    expect(veterans).toEqual(['steam-light']);
    expect(namesIn(roll)).toEqual(['Samovar', 'Whistler']);
    expect(roll).toMatchObject([
      { battles: 2, destroyed: 2, lately: 2 },
      { battles: 2, destroyed: 0, lostAt: 'first-claims' },
    ]);
    expect(distinguishedIn(roll, 'first-claims')).toEqual([roll[0]]);
  });

  test('follows a veteran among a mission’s own vehicles and recruits, who keep the names that they fought under', () => {
    const before = victory();
    const { mission, match } = begin(
      {
        Deploys: 'west',
        'West-Start': 'headquarters 2,8 steam-light 10,4',
        'East-Start': 'headquarters 25,9 infantry 24,9',
      },
      before,
    );
    for (const line of ['deploy steam-light 1,8', 'end', 'end', 'resign']) match.playText(line);
    expect(namesIn([...vehiclesIn(before.roll, match.state, WEST).values()])).toEqual([
      'Washday',
      'Samovar',
      'Cricket',
    ]);
    const { roll } = carrying.afterBattle(before, { ...mission, id: 'next' }, match);
    expect(namesIn(roll)).toEqual(['Samovar', 'Whistler', 'Washday', 'Cricket']);
    expect(roll).toMatchObject([
      { battles: 3, destroyed: 2, lately: 0 },
      before.roll[1],
      { battles: 1, joined: 'next' },
      { battles: 1, joined: 'next' },
    ]);
  });
});
