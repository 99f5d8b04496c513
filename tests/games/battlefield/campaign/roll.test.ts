import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { formatPhrase } from '#worker/core/phrase.ts';
import { campaign } from '#worker/games/battlefield/campaign/index.ts';
import { freshStart } from '#worker/games/battlefield/campaign/pay.ts';
import {
  MOST_FALLEN,
  rename,
  struckOff,
  withFallen,
  withNewSquad,
} from '#worker/games/battlefield/campaign/roll.ts';
import { dispatchOf } from '#worker/games/battlefield/campaign/service.ts';
import { nameOf, type Named } from '#worker/games/battlefield/campaign/squad-names.ts';
import {
  disband,
  driveOff,
  firstWarband,
  raise,
  recruit,
} from '#worker/games/battlefield/campaign/warband.ts';
import { STANDARD_RULESET } from '#worker/games/battlefield/rules/ruleset.ts';
import { TROOP_IDS } from '#worker/games/battlefield/rules/troops.ts';
import { Battle } from '../rules/battle.ts';

const carrying = campaign.carrying!;
const mission = { ...campaign.story.missions[0], id: 'made-up' };
const namesOf = (squads: readonly Named[], language: 'en' | 'ru' = 'en') =>
  squads.map((squad) => formatPhrase(language, nameOf(squad)));
const reread = (stored: unknown) => v.parse(carrying.schema, JSON.parse(JSON.stringify(stored)));

describe('names', () => {
  const warband = firstWarband(100);

  test.each(['en', 'ru'] as const)('no two squads are alike in %s, however many are raised', (language) => {
    const host = firstWarband(
      0,
      TROOP_IDS.flatMap((type) => Array(60).fill({ type, men: 1 })),
    );
    expect(new Set(namesOf(host.squads, language)).size).toBe(host.squads.length);
  });

  test('the player’s text stays text, through recruiting and storing, until it is emptied', () => {
    const text = "O'Neil's {men} <b>";
    const renamed = reread(recruit(STANDARD_RULESET, rename(warband, 0, ` ${text} `)!, 0, 1));
    expect(namesOf(renamed.squads, 'ru')[0]).toBe(text);
    expect(namesOf(rename(renamed, 0, ' ')!.squads)).toEqual(namesOf(warband.squads));
  });

  test('a name in use is refused in either language, and a new squad passes over it', () => {
    expect([rename(warband, 1, 'the  HEDGEHOGS'), rename(warband, 1, 'Ежи')]).toEqual([null, null]);
    const raised = raise(STANDARD_RULESET, rename(warband, 1, 'Вилы')!, 'spearmen');
    expect(namesOf(raised.squads).at(-1)).toBe('Blackthorn');
  });

  test('a company stored without names gets the same ones at every reading', () => {
    const squads = [9, 4].map((men) => ({ type: 'spearmen', men }));
    const read = reread({ squads, silver: 0, carts: 2, weapons: {}, spoils: null, prisoners: {} });
    expect(namesOf(read.squads)).toEqual(['The Hedgehogs', 'The Hayforks']);
    expect(read.squads[0].service).toMatchObject({ battles: 0, joined: null });
    expect(reread(read)).toEqual(read);
  });
});

describe('service', () => {
  const before = firstWarband(50, [
    { type: 'riders', men: 10 },
    { type: 'slingers', men: 1 },
    { type: 'archers', men: 5 },
  ]);
  const fight = (lines: string) =>
    carrying.afterBattle(
      before,
      mission,
      new Battle('riders 10, slingers 1, archers 5', 'clubmen 30, archers 14')
        .deploy('33 03', '06 36')
        .play('move 33 34; move 34 35; move 35 36; strike 36; end; move 06 05; move 05 04; move 04 03')
        .play(lines).match,
    );
  const [won, lost] = [fight('resign'), fight('end; resign')];

  test('a battle is entered for those who fought it, and the destroyed join the fallen', () => {
    expect(won.squads.map(({ service }) => service)).toEqual([
      { battles: 1, victories: 1, felled: 8, lost: 0, joined: 'made-up' },
      { battles: 0, victories: 0, felled: 0, lost: 0, joined: 'made-up' },
    ]);
    expect(won.fallen).toMatchObject([
      { type: 'slingers', fate: 'destroyed', at: 'made-up', service: { lost: 1 } },
    ]);
    expect(reread(won)).toEqual(won);
  });

  test('the report names the best and the gone, even if they are the same', () => {
    const { best, felled, gone } = dispatchOf(before, lost);
    expect([namesOf(best), felled]).toEqual([['The Swifts'], 8]);
    expect(gone).toMatchObject([
      { type: 'riders', fate: 'captured', service: { victories: 0, lost: 10 } },
      { type: 'slingers', fate: 'destroyed' },
    ]);
    expect(dispatchOf(lost, lost)).toEqual({ best: [], felled: 0, gone: [] });
  });

  test('the names of the fallen are not given again, and a fresh start keeps their roll', () => {
    expect(namesOf(raise(STANDARD_RULESET, driveOff(won), 'slingers').squads).at(-1)).toBe('Shepherd Boys');
    const fresh = freshStart(campaign.story, { ...lost, silver: 0 }, mission)!;
    expect(fresh.fallen).toEqual(lost.fallen);
  });

  test('a disbanded squad is remembered only if it has fought', () => {
    expect(disband(STANDARD_RULESET, won, 0).fallen.at(-1)).toMatchObject({
      type: 'riders',
      fate: 'disbanded',
    });
    expect(disband(STANDARD_RULESET, won, 1).fallen).toEqual(won.fallen);
  });

  test('the roll of the fallen is bounded, and keeps the best and the latest', () => {
    let warband = lost;
    for (let battle = 0; battle < 100; battle++) {
      const squad = withNewSquad(warband, { type: 'riders', men: 1 }).squads.at(-1)!;
      warband = withFallen(warband, [struckOff(squad, { fate: 'destroyed', at: `day-${battle}` })]);
    }
    expect([warband.fallen.length, warband.unlisted]).toEqual([MOST_FALLEN, 102 - MOST_FALLEN]);
    expect([warband.fallen[0], warband.fallen.at(-1)!.at]).toEqual([lost.fallen[0], 'day-99']);
  });
});
