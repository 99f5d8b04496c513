import { expect, test } from 'vitest';
import { ActionList, SPECTATOR } from '#worker/core/game.ts';
import type { Headers } from '#worker/core/headers.ts';
import { formatPhrase } from '#worker/core/phrase.ts';
import { Random } from '#worker/core/random.ts';
import { describeObjective } from '#worker/games/battlefield/campaign/objective.ts';
import { costOf } from '#worker/games/battlefield/rules/army.ts';
import { battlefield } from '#worker/games/battlefield/rules/index.ts';
import { blank, sceneOf } from '#worker/games/battlefield/workshop/scene.ts';
import { usesIn } from '#worker/games/battlefield/workshop/uses.ts';
import { A, B, Battle } from '../rules/battle.ts';
import { flawsIn, rules } from './scenes.ts';

const sceneIn = ({ state, match }: Battle, viewer = SPECTATOR) => sceneOf(state, match.opening.setup, viewer);
const fatalIn = (headers: Headers) => flawsIn(headers).filter((flaw) => flaw.startsWith('fatal'));

test.each(['army.squads 1', 'field.squads 1, zone.columns 2, squad.men 1'])(
  'a blank is playable under %s',
  (House) => {
    expect(fatalIn({ ...blank(rules(House)).headers, House })).toEqual([]);
  },
);

test('a position keeps the living, their crown and the rounds left, and raiders fall back', () => {
  const headers = { 'Start-A': '00, 33, 35', 'Start-B': '39', 'Chief-A': '3', Rounds: '9' };
  const battle = new Battle('clubmen 5, riders 9, archers 4', 'spearmen 9, riders 2', headers);
  battle.play('withdraw 00; move 33 23').march('35 36').pass(3);
  expect(sceneIn(battle)).toMatchObject({
    seat: B,
    headers: {
      'Army-A': 'riders 9, archers 4',
      'Start-A': '23, 35',
      'Chief-A': '2',
      'Start-B': '39, reserve',
      Rounds: '8',
    },
  });
});

test('a side that is still placing keeps its round zero', () => {
  const battle = new Battle('riders 9, archers 4', 'spearmen 9').play('place 1 30');
  expect(sceneIn(battle, A).headers).not.toHaveProperty('Start-A');
  const { headers } = sceneIn(battle.play('end; place 1 39'), A);
  expect([headers['Start-A'], headers['Start-B']]).toEqual(['30, reserve', undefined]);
});

test.each<Headers>([
  {},
  { Points: '1' },
  { 'Chief-A': '1', 'Chief-B': '2', Points: '4', House: 'zone.columns 5' },
])('every position of a random battle with %j makes a playable mission', (terms) => {
  const [random, actions] = [new Random(3), new ActionList()];
  const battle = new Battle('riders 9, riders 3', 'riders 12, archers 2', { Rounds: '5', ...terms });
  do {
    battlefield.listActions(battle.state, actions);
    battle.match.play(random.pick(actions.toArray()));
    expect(fatalIn({ ...sceneIn(battle).headers, House: terms.House ?? '' })).toEqual([]);
  } while (!battle.match.outcome);
});

test('a side that was destroyed gets its army back, and each type is credited with the cost that it killed', () => {
  const battle = new Battle('archers 20, riders 2', 'clubmen 3', { 'Start-A': '33', 'Start-B': '36' });
  battle.play('shoot 33 36');
  expect(sceneIn(battle).headers).toMatchObject({ 'Army-B': 'clubmen 3', 'Start-B': '36' });
  const [[archers, riders], clubmen] = battle.match.opening.setup.armies.map((army) =>
    army.map((squad) => costOf(rules(), [squad])),
  );
  expect(usesIn(battle.match, battle.events)[A]).toEqual([
    { piece: 'riders', count: riders, merit: 0 },
    { piece: 'archers', count: archers, merit: clubmen[0] },
  ]);
});

test.each<[Headers, string, string]>([
  [{}, 'Take the enemy camp, or lead on field points after round 20.', 'по очкам поля за 20 раундов.'],
  [{ Hold: 'A', Rounds: '1' }, 'Keep your camp for 1 round, or take the enemy camp.', 'свой лагерь 1 раунд'],
  [
    { Hold: 'B', Points: '3', 'Chief-A': '1', 'Chief-B': '1' },
    'Take the enemy camp or destroy its crowned squad within 20 rounds. The first side to 3 field points wins. Do not lose your crowned squad.',
    'наберёт 3 очка поля',
  ],
])('the objective of %j is worded', (terms, en, ru) => {
  const { phrase, values } = describeObjective(
    new Battle('riders 1', 'riders 1', terms).match.opening.setup,
    A,
  );
  expect(formatPhrase('en', phrase, values)).toBe(en);
  expect(formatPhrase('ru', phrase, values)).toContain(ru);
});
