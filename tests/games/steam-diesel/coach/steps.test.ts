import { expect, test } from 'vitest';
import { concernIn, stepsOf } from '#worker/games/steam-diesel/coach/steps.ts';
import { battle, Field } from '../rules/field.ts';
import { actionsIn, lineOf, said } from './lines.ts';

/** `idleReply` is what the enemy does if the turn is ended at once. */
function told(field: Field, orders: string, idleReply = 'end', reply = 'end') {
  const plan = actionsIn(field, orders);
  const lines =
    field.state.phase === 'battle' && orders.endsWith('end')
      ? { planned: lineOf(field, `${orders}; ${reply}`), idle: lineOf(field, `end; ${idleReply}`) }
      : null;
  const steps = stepsOf(field.state, plan, lines);
  expect(steps.flatMap(({ actions }) => actions)).toEqual(plan);
  return steps.map(({ reason }) => said(reason));
}

const english = (...given: Parameters<typeof told>) => told(...given).map(({ en }) => en);

test('a ferry is one step, and the end of the turn says what it leaves', () => {
  const orders = 'board 4,0 5,0; move 5,0 8,0; unload 8,0 9,0; capture 9,0; end';
  expect(told(battle('infantry 4,0; steam-car 5,0'), orders)).toMatchInlineSnapshot(`
    [
      {
        "en": "The steam armoured car on 5,0 takes the infantry on 4,0 aboard, drives to 8,0 for 6 water and sets it down on 9,0. The infantry captures the mine there. It yields 4 fuel a turn.",
        "ru": "Паровой бронемобиль на 5,0 берёт пехоту с 4,0 на борт, едет на 8,0 за 6 ед. воды и высаживает её на 9,0. Пехота захватывает шахту. Это 4 ед. топлива за ход.",
      },
      {
        "en": "End the turn. With your sites’ income, the next one starts with 48 fuel and 38 water. The likely reply costs you nothing.",
        "ru": "Завершите ход. С доходом от ваших объектов к следующему будет 48 ед. топлива и 38 ед. воды. Вероятный ответ противника ничем вам не грозит.",
      },
    ]
  `);
});

test('each shot is a step, with what it leaves or prevents', () => {
  const field = battle('diesel-light 6,8; steam-light 12,6', 'diesel-light 12,8; infantry 27,17');
  const orders = 'move 6,8 10,8; fire 10,8 12,8; fire 12,6 12,8; end';
  expect(english(field, orders, 'fire 12,8 12,6; end')).toMatchInlineSnapshot(`
    [
      "The diesel light tank on 6,8 drives to 10,8 for 8 fuel and deals 8 to the enemy diesel light tank on 12,8. That leaves it 4 health, and it falls later in this turn.",
      "The steam light tank on 12,6 destroys the enemy diesel light tank on 12,8. Left alone, it would fire at the steam light tank on 12,6.",
      "End the turn. With your sites’ income, the next one starts with 36 fuel and 44 water. The likely reply costs you nothing.",
    ]
  `);
});

test('a move is told by what it is for, and the end by the danger that is left', () => {
  const field = battle(
    'engineer 10,8; diesel-heavy 11,6; infantry 14,8; infantry 6,0',
    'steam-car 12,8; infantry 15,8',
  );
  const orders = 'move 11,6 11,8; move 14,8 13,9; move 6,0 7,0; end';
  expect(english(field, orders, 'fire 12,8 10,8; fire 15,8 14,8; end', 'fire 12,8 11,8; end'))
    .toMatchInlineSnapshot(`
    [
      "The diesel heavy tank on 11,6 drives to 11,8 for 4 fuel. There it screens the engineer on 10,8 against a shot from 12,8.",
      "The infantry on 14,8 walks to 13,9. Left on 14,8, the infantry would be hit by the enemy infantry.",
      "The infantry on 6,0 walks to 7,0. It is making for the mine on 9,0, now 2 hexes away.",
      "End the turn. With your sites’ income, the next one starts with 40 fuel and 44 water. In the likely reply, the enemy steam armoured car deals 2 to the diesel heavy tank on 11,8.",
    ]
  `);
});

test('the specialists’ works', () => {
  const field = battle('builder 4,8; engineer 6,6; steam-mechanic 8,8; steam-heavy 9,8 1');
  expect(english(field, 'turret 4,8 3,8; dig 6,6; repair 8,8 9,8')).toMatchInlineSnapshot(`
    [
      "The builder on 4,8 builds a turret on 3,8. A turret screens the headquarters, and deals 2 to an enemy beside it.",
      "The engineer on 6,6 digs a trench. Infantry in a trench deals 2 instead of 1.",
      "The steam mechanic on 8,8 repairs the steam heavy tank on 9,8. It is back to 7 of its 9 health.",
    ]
  `);
});

test('a winning shot says so', () => {
  expect(english(battle('infantry 26,17'), 'fire 26,17 27,17')).toMatchInlineSnapshot(`
    [
      "The infantry on 26,17 destroys the enemy infantry on 27,17. That wins the game.",
    ]
  `);
});

test('a deployment is a few steps', () => {
  const field = new Field().play('lots west');
  const army = 'deploy diesel-light 6,3; deploy steam-light 6,4; deploy steam-light 6,5; deploy infantry 6,1';
  expect(english(field, `headquarters 4,3; ${army}; end`)).toMatchInlineSnapshot(`
    [
      "Place the headquarters on 4,3. The army starts within 5 hexes of it. The nearest neutral site, the mine on 9,0, is 6 hexes away.",
      "Buy and place, for 45 points: diesel light tank and steam light tank × 2. Diesel is tough, steam crosses contaminated ground, and together they use both your fuel and your water.",
      "Buy and place, for 1 point: infantry. Only soldiers capture mines and wells, and each deals 10 to a headquarters.",
      "Press “To battle”. No unit can be bought after that.",
    ]
  `);
  expect(said(concernIn(field.state)).en).toContain('race for the neutral mines and wells');
});
