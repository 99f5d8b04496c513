import { render } from 'svelte/server';
import { expect, test, vi } from 'vitest';
import { newOpening } from '#worker/core/opening.ts';
import { Random } from '#worker/core/random.ts';
import { steamDiesel } from '#worker/games/steam-diesel/rules/index.ts';
import { WEST } from '#worker/games/steam-diesel/rules/map.ts';
import { RULE_TABLES } from '#worker/games/steam-diesel/rules/ruleset.ts';
import { scoreSheet } from '#worker/games/steam-diesel/rules/score.ts';
import Rulebook from '#renderer/games/steam-diesel/rulebook/Rulebook.svelte';
import { playTurn } from '../ai/play.ts';
import { battle, Field } from './field.ts';

// Its picture is drawn on a canvas.
vi.mock('#renderer/games/steam-diesel/art/Token.svelte', () => ({ default: () => {} }));

const House =
  'steam-car.use 3, passenger.factor 3, vehicle.steps 4, diesel-light.damage 5, diesel-heavy.health 31, ' +
  'headquarters.health 55, soldier.headquarters-damage 7, well.yield 9, site.points 13, skirmish.bonus 21';

function rulebookText(headers: Record<string, string>) {
  const { ruleset } = newOpening(steamDiesel, headers, 1);
  return render(Rulebook, { props: { ruleset } })
    .body.replace(/<[^>]*>/g, ' ')
    .replace(/\s+/g, ' ');
}

test('a game obeys its house rules', () => {
  const west = 'steam-car 5,5; infantry 4,5; diesel-light 10,10; engineer 24,9';
  const field = battle(west, 'diesel-heavy 12,10', { House });
  expect(field.refusal('move 5,5 10,5')).toContain('at most 4 steps');
  field.play('board 4,5 5,5; move 5,5 7,5; fire 10,10 12,10; fire 24,9 25,9');
  expect(field.stock()).toEqual([40, 22]);
  expect([field.at('12,10'), field.at('25,9')]).toEqual(['diesel-heavy 26', 'headquarters 48']);
  expect(scoreSheet(field.state, WEST)).toEqual({ units: 0, headquarters: 7, sites: 26 });
  expect(field.play('end').stock(1)).toEqual([25, 30]);
});

test('the rulebook shows the house rules', () => {
  const text = rulebookText({ House });
  for (const shown of [
    'each well 9 water',
    'up to 4 hexes',
    'pays 3 times as much',
    'has 55 health',
    'deals 7 to a headquarters',
    '13 for each mine',
    '21, 10, 16 or 16 fuel',
    'Diesel heavy tank 30 31 12',
  ])
    expect(text).toContain(shown);
  expect(text).not.toContain('twice as tough');
});

test('the rulebook shows the standard numbers', () => {
  const text = rulebookText({});
  for (const shown of [
    'twice as tough',
    'pays double',
    'in it deals 2.',
    '920, 1,840 or 3,690',
    '120 on 36×64 or 200 on a large map',
    '10 fuel and 10 water, or 16',
  ])
    expect(text).toContain(shown);
});

test('house rules that leave nothing to buy are refused', () => {
  const headers = { Budget: '10', Infantry: '0', House: 'diesel-car.points 11, steam-car.points 11' };
  expect(() => new Field(headers)).toThrow('no unit can be bought');
});

test.each([1, 2, 3, 4, 5, 6])('the computer plays random house rules %i to the end', (seed) => {
  const random = new Random(seed);
  const numbers = Object.entries(RULE_TABLES[0]).map(([name, { min, max, isSwitch }]) => {
    const drawn = random.pick([min, max, min + random.below(max - min + 1)]);
    return `${name} ${isSwitch ? ['off', 'on'][drawn] : drawn}`;
  });
  const field = new Field({ House: numbers.join(', '), Budget: '100', Turns: '8', 'Row-8': '10-17' }).play(
    'lots west',
  );
  while (field.state.phase !== 'over') playTurn(field, field.state.turn === 4 ? 'mcts' : 'script');
  expect(field.state.cause).not.toBeNull();
});

test('S9: with deployment.reversed the second player deploys first, and still moves second', () => {
  const House = 'deployment.reversed on';
  const field = new Field({ House }).play('lots west');
  expect(field.refusal('headquarters 2,8')).toContain('outside your part');
  field.play('headquarters 25,9; deploy infantry 24,9; end; headquarters 2,8; deploy infantry 3,8; end');
  expect([field.state.phase, field.state.actor]).toEqual(['battle', WEST]);
  const alone = new Field({ House, Deploys: 'west', 'East-Start': 'headquarters 25,9 infantry 24,9' });
  expect(alone.play('lots west').state).toMatchObject({ phase: 'deployment', actor: WEST });
  expect(rulebookText({ House })).toContain('The second player buys and places everything before the first');
});

test('S17: with works.screen off only vehicles screen', () => {
  const House = 'works.screen off';
  const shot = (between: string, headers = {}) =>
    battle(`diesel-light 10,8; ${between} 11,8`, 'diesel-heavy 12,8', headers).refusal('fire 10,8 12,8');
  expect(shot('block')).toContain('in the way');
  expect(shot('block', { House })).toBeNull();
  expect(shot('steam-car', { House })).toContain('in the way');
  expect(rulebookText({ House })).toContain('headquarters do not screen');
});

test.each(['9,9', '10,9'])('S17: with diagonal.one-screen a block on %s alone closes the diagonal', (hex) => {
  const House = 'diagonal.one-screen on';
  const field = (headers = {}) => battle(`diesel-light 10,8; block ${hex}`, 'diesel-heavy 10,10', headers);
  expect(field().refusal('fire 10,8 10,10')).toBeNull();
  expect(field({ House }).refusal('fire 10,8 10,10')).toContain(`The block on ${hex} is in the way.`);
  expect(field({ House }).listed('fire')).toEqual([`fire 10,8 ${hex}`]);
  expect(rulebookText({ House })).toContain('if either hex beside it screens');
});
