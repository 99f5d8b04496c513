import { render } from 'svelte/server';
import { describe, expect, test, vi } from 'vitest';
import { playerNamed, playOut } from '#worker/ai/player.ts';
import { Engines } from '#worker/ai/search/engines.ts';
import { Match } from '#worker/core/match.ts';
import { newOpening } from '#worker/core/opening.ts';
import type { Language } from '#worker/core/phrase.ts';
import { Random } from '#worker/core/random.ts';
import { battlefieldAi } from '#worker/games/battlefield/ai/index.ts';
import { battlefield } from '#worker/games/battlefield/rules/index.ts';
import { RULE_TABLES } from '#worker/games/battlefield/rules/ruleset.ts';
import { spoilsOf } from '#worker/games/battlefield/rules/spoils.ts';
import { advancedCostOf, speedOf } from '#worker/games/battlefield/rules/state.ts';
import { formatRecord, parseRecord } from '#worker/records/record.ts';
import { settings } from '#renderer/app/settings.svelte.ts';
import Rulebook from '#renderer/games/battlefield/rulebook/Rulebook.svelte';
import { A, B, Battle } from './battle.ts';

vi.mock('#renderer/app/bridge.ts', () => ({}));

describe('a battle with house rules', () => {
  test('obeys the troops’ numbers', () => {
    const House =
      'archers.range 6, archers.missile 7, archers.volleys 1, swordsmen.toughness 10, swordsmen.volley-divisor 3, swordsmen.speed 1';
    const battle = new Battle('archers 10', 'swordsmen 10', { House })
      .deploy('30', '36')
      .play('shoot 30 36; end');
    expect(battle.health(B, 36)).toBe(100 - 23);
    expect(battle.march('36 35').trying('move 35 34')).toThrow('no steps left');
    expect(battle.play('end').trying('shoot 30 35')).toThrow('no volleys left');
  });

  test('obeys the spearmen’s trait', () => {
    const House = 'spearmen.rider-factor 3, spearmen.melee 4, spearmen.speed 3';
    const battle = new Battle('spearmen 5', 'riders 10', { House }).deploy('33', '36').march('33 34 35 36');
    expect(battle.play('strike 36').health(B, 36)).toBe(80 - 5 * 4 * 3);
  });

  test('obeys the zone, the limit on the field and the rounds', () => {
    const House = 'zone.columns 2, field.squads 1, battle.rounds 2, riders.cost 9';
    const battle = new Battle('riders 5, clubmen 1', 'clubmen 1', { House });
    expect(battle.trying('place 1 32')).toThrow('outside your zone');
    expect(battle.play('place 1 31').trying('place 2 30')).toThrow('At most 1');
    battle.play('end; place 1 39; end; move 31 32');
    expect(advancedCostOf(battle.state, A)).toBe(5 * 9);
    expect(battle.pass(4).match.outcome).toEqual({ winner: A, cause: 'field-points' });
  });

  test('obeys the limits of an army', () => {
    const raising = (army: string) => () =>
      new Battle(army, 'clubmen 1', { House: 'squad.men 40, squad.cost 130, army.squads 2' });
    expect(raising('clubmen 40, riders 18')).not.toThrow();
    expect(raising('riders 19')).toThrow('at most 40 men and costs at most 130');
    expect(raising('riders 1, riders 1, riders 1')).toThrow('1 to 2 squads');
  });

  test('keeps its numbers in a cloned state', () => {
    const { state } = new Battle('riders 1', 'riders 1', { House: 'riders.speed 7' });
    expect(speedOf(structuredClone(state), 0)).toBe(7);
  });
});

test('version 2 keeps every number of version 1, which its playthroughs pin', () => {
  expect(RULE_TABLES[1]).toMatchObject(RULE_TABLES[0]);
});

// No event shows the loot, so no playthrough pins these two numbers.
test.each([
  ['', 50],
  ['battle.carts 4', 40],
  ['cart.weapons 11', 55],
])('B21: with the house rules “%s” the carts carry %i weapons', (House, men) => {
  const { state } = new Battle('clubmen 30, clubmen 30', 'riders 1', { House })
    .deploy('32 33', '36')
    .play('resign');
  expect(spoilsOf(state).loot).toEqual([{ type: 'clubmen', men }]);
});

describe('the rulebook', () => {
  function textOf(House: string, language: Language, Rules = '2'): string {
    settings.current = { ...settings.current, language };
    const { ruleset } = newOpening(battlefield, { Rules, House }, 1).setup;
    return render(Rulebook, { props: { ruleset } })
      .body.replace(/<[^>]*>/g, ' ')
      .replace(/\s+/g, ' ');
  }

  test.each([
    ['archers.range 11, archers.cost 13', 'Archers 13 2 5 1 2 11 8', 'Лучники 13 2 5 1 2 11 8'],
    ['clubmen.speed 6', 'Clubmen have speed 6', 'Скорость дубинщиков — 6'],
    ['crossbowmen.melee 1', 'throw or shoot. Clubmen', 'и стрелковые. Скорость'],
    ['spearmen.rider-factor 3', 'Deal ×3 to riders', 'Урон ×3 всадникам'],
    ['swordsmen.volley-divisor 4', 'Take 1/4 from volleys', '1/4 урона от залпов'],
    ['zone.columns 3', 'the 3 right ones are B’s. The 4 between', '3 правых — зона Б. 4 средних'],
    [
      'squad.men 41, squad.cost 77',
      '41 men of one type and costs up to 77',
      '41 бойца одного рода, и стоит оно не больше 77',
    ],
    [
      'army.squads 9, field.squads 5',
      '9 squads within the budget, usually 400. 5 fit',
      '9 подразделений. На поле помещаются 5',
    ],
    ['battle.carts 2, cart.weapons 7', '2 carts of 7', '2 повозки по 7 мест'],
    ['battle.rounds 33', 'last 33 rounds', 'выстояли 33 раунда'],
    ['points.by-cost off', 'with more men outside', 'ваших бойцов вне своей зоны больше'],
    ['kills.break-ties off', 'decide; then it is a draw', 'эти очки, а иначе — ничья'],
    ['overrun.ratio 7', 'at least 7 times', 'хотя бы в 7 раз больше'],
  ])('shows %s', (House, en, ru) => {
    expect(textOf(House, 'en')).toContain(en);
    expect(textOf(House, 'ru')).toContain(ru);
    expect(textOf('', 'en')).not.toContain(en);
  });

  test('has no B24 without overruns', () => {
    expect(textOf('overrun.allowed off', 'en')).not.toContain('B24');
  });

  test.each(['B24', 'B25'])('has %s only from version 2', (id) => {
    expect(textOf('', 'en', '2')).toContain(id);
    expect(textOf('', 'en', '1')).not.toContain(id);
  });
});

test.each(Array.from({ length: 16 }, (_, seed) => seed))(
  'random house rules %i play to the end, and replay',
  (seed) => {
    const random = new Random(seed);
    const House = Object.entries(RULE_TABLES[1])
      .map(([name, { min, max, isSwitch }]) => {
        const values = isSwitch ? ['on', 'off'] : [min, max, min + random.below(max - min + 1)];
        return `${name} ${random.pick<string | number>(values)}`;
      })
      .join(', ');
    const headers = { House, Budget: random.pick(['20', '400', '5000']), Ambush: random.pick(['on', 'off']) };
    const match = new Match(newOpening(battlefield, headers, seed));
    const players = random
      .shuffle(['script', random.pick(['mcts:20', 'minimax:20'])])
      .map((name) => playerNamed(battlefieldAi, name)!(match.opening.setup, new Engines()));
    playOut(match, players, random);
    expect(match.outcome).not.toBeNull();
    expect(parseRecord(formatRecord({ match, title: '' }), 0).match.state).toEqual(match.state);
  },
);
