import { render } from 'svelte/server';
import { expect, test } from 'vitest';
import { playerNamed, playOut } from '#worker/ai/player.ts';
import { Engines } from '#worker/ai/search/engines.ts';
import { Match } from '#worker/core/match.ts';
import { newOpening } from '#worker/core/opening.ts';
import { formatPhrase } from '#worker/core/phrase.ts';
import { Random } from '#worker/core/random.ts';
import type { RuleTable } from '#worker/core/ruleset.ts';
import { leviathanAi } from '#worker/games/leviathan/ai/index.ts';
import { planEconomy } from '#worker/games/leviathan/rules/economy.ts';
import { riskOfEnding } from '#worker/games/leviathan/rules/forecast.ts';
import { leviathan } from '#worker/games/leviathan/rules/index.ts';
import { RULE_TABLES } from '#worker/games/leviathan/rules/ruleset.ts';
import { levelOf } from '#worker/games/leviathan/rules/ladder.ts';
import Rulebook from '#renderer/games/leviathan/rulebook/Rulebook.svelte';
import { primer, rulebookValues, rules } from '#renderer/games/leviathan/rulebook/words.ts';
import { descriptions } from '#renderer/games/leviathan/words/descriptions.ts';
import { Position } from './position.ts';

const table: RuleTable = RULE_TABLES[0];
const entries = Object.entries(table);
const openingOf = (house: string) => newOpening(leviathan, { House: house }, 1);

function rulebookOf(house: string) {
  const { body } = render(Rulebook, { props: { ruleset: openingOf(house).ruleset } });
  return body.replace(/<[^>]*>/g, ' ').replace(/\s+/g, ' ');
}

const spelt = (name: string, value: number) =>
  `${name} ${table[name].isSwitch ? ['off', 'on'][value] : value}`;

function randomHouse(random: Random, share: number) {
  return entries
    .filter(() => random.fraction() < share)
    .map(([name, { min, max }]) => spelt(name, min + random.below(max - min + 1)))
    .join(', ');
}

test('a game obeys changed numbers, and the rulebook shows them', () => {
  const house =
    'base.energy 4, base.materials 3, gun.cost 2, gun.range 4, shot.hits 3, leviathan.speed 5, leviathan.interval 5, leviathan.armour 12, cub.roll 11';
  const game = new Position('', { house }).play('build gun e4');
  expect(game.state).toMatchObject({ energy: 4, materials: 1 });
  expect(game.play('end, roll 10').monster).toBe('e1');
  expect(game.at('e1')).toBe('metaboliser');
  expect(game.play('fire e4 leviathan').state.leviathanHits).toBe(6);
  expect(game.play('fire e4 leviathan').state.ending).toBe('slain');

  const page = rulebookOf(house);
  for (const text of [
    'Gives 4 energy, 3 materials and 1 build',
    'Gun 2 ground shots within 4 cells 2 1 1 3',
    'for 3 hits each',
    'at 5 cells a turn',
    'At every 5th cell',
    'its armour is 12',
    'instead of every 5th. 9–10',
  ]) {
    expect(page).toContain(text);
  }
});

test('the rulebook shows every number', () => {
  const standard = rulebookOf('gun.cost 1');
  const hidden = entries.filter(
    ([name, { value, max }]) => rulebookOf(spelt(name, value < max ? value + 1 : value - 1)) === standard,
  );
  expect(hidden.map(([name]) => name)).toEqual([]);
});

test('both languages word the same numbers', () => {
  const values = rulebookValues(openingOf(randomHouse(new Random(1), 1)).ruleset);
  const texts = Object.values(rules).flatMap(({ given, ruling }) => [given ?? [], ruling ?? []].flat());
  for (const phrase of [...primer, ...texts, ...Object.values(descriptions)]) {
    const numbersIn = (language: 'en' | 'ru') =>
      new Set(formatPhrase(language, phrase, values).match(/\d\d+|[2-9]/g));
    expect(numbersIn('ru'), phrase.en).toEqual(numbersIn('en'));
  }
});

test('“Run economy” runs an amplifier only where it earns its power', () => {
  const energyOf = (house: string) =>
    planEconomy(new Position('amplifier c3, generator c2 d3', { house, energy: 3 }).state, 0).energy;
  expect(['amplifier.power 1', 'amplifier.power 3', 'amplifier.bonus 3'].map(energyOf)).toEqual([6, 5, 10]);
});

test('the risk of ending a turn follows the changed die', () => {
  expect(riskOfEnding(new Position('', { base: 'd1', house: 'cub.roll 7' }).state)).toBe(0.4);
});

test('a game under house rules has no level, and so sets no best result', () => {
  expect(levelOf(openingOf('cryo.needed 5').setup)).toBe('easy');
  expect(levelOf(openingOf('cryo.needed 2').setup)).toBeNull();
});

test('the computer plays random house rules to the end, legally', () => {
  const random = new Random(1);
  const engines = new Engines();
  const goals: Record<string, string>[] = [{}, { Siege: '8' }, { Goal: 'hits' }];
  for (let seed = 0; seed < 90; seed++) {
    const House = randomHouse(random, seed % 2 === 0 ? 1 : 0.2);
    const match = new Match(newOpening(leviathan, { Size: '7', House, ...goals[seed % 3] }, seed));
    const player = playerNamed(leviathanAi, seed < 12 ? 'novice' : 'script')!;
    playOut(match, [player(structuredClone(match.opening.setup), engines)], random);
    expect(match.outcome, House).not.toBeNull();
  }
});
