import { expect, test } from 'vitest';
import { compare } from '#worker/games/steam-diesel/coach/differences.ts';
import { EAST, WEST } from '#worker/games/steam-diesel/rules/map.ts';
import { setHeadquartersHealth } from '#worker/games/steam-diesel/rules/state.ts';
import { battle, type Field } from '../rules/field.ts';
import { lineOf, said } from './lines.ts';

const IDLE = 'end; end';

/** The weightiest difference. */
function lesson(field: Field, worse: string, better: string) {
  const found = compare(lineOf(field, worse), lineOf(field, better));
  const [{ idea, fault, remedy, concern, piece }] = found.sort((one, other) => other.weight - one.weight);
  said(concern);
  if (piece) said(piece.text);
  return { idea, fault: said(fault).en, remedy: said(remedy).en, ru: said(fault).ru, thing: piece?.thing };
}

function withHeadquarters(field: Field, seat: number, health: number) {
  setHeadquartersHealth(field.state, seat, health);
  return field;
}

test('a headquarters that falls outweighs all, and the remedy names the screen', () => {
  const field = withHeadquarters(battle('diesel-heavy 3,6', 'steam-light 4,8; infantry 3,5'), WEST, 8);
  expect(lesson(field, 'fire 3,6 3,5; end; fire 4,8 2,8', 'move 3,6 3,8; end; end')).toMatchInlineSnapshot(`
    {
      "fault": "Your headquarters was left open with 8 health: the enemy steam light tank on 4,8 destroys it, and you lose.",
      "idea": "headquarters",
      "remedy": "The diesel heavy tank on 3,8 screens the shot from 4,8. Your headquarters still stands after the reply, with 8 health.",
      "ru": "Ваш штаб с 8 ед. здоровья остаётся под ударом: вражеский лёгкий паротанк на 4,8 уничтожает его, и вы проигрываете.",
      "thing": "hex-4,8",
    }
  `);
});

test('a headquarters under fire', () => {
  const field = battle('infantry 4,8', 'infantry 3,8; infantry 27,17');
  expect(lesson(field, 'end; fire 3,8 2,8; end', 'fire 4,8 3,8; end; end')).toMatchInlineSnapshot(`
    {
      "fault": "Your headquarters was left open: the enemy infantry on 3,8 deals it 10 damage, which leaves 70 health.",
      "idea": "headquarters",
      "remedy": "The infantry on 4,8 destroys the enemy infantry on 3,8 first. After the reply your headquarters has 80 health instead of 70.",
      "ru": "Ваш штаб остаётся под ударом: вражеская пехота на 3,8 наносит ему 10 урона, и здоровье падает до 70.",
      "thing": "hex-3,8",
    }
  `);
});

test('the last unit', () => {
  const field = battle('steam-car 10,8', 'diesel-light 12,8');
  expect(lesson(field, 'end; fire 12,8 10,8', 'move 10,8 4,8; end; end')).toMatchInlineSnapshot(`
    {
      "fault": "All that you have was left within the enemy’s reach: the enemy diesel light tank on 12,8 destroys it, and you lose.",
      "idea": "last-unit",
      "remedy": "The steam armoured car on 10,8 drives to 4,8 for 6 water. 1 of your units survives the reply.",
      "ru": "Всё ваше войско остаётся под ударом: вражеский лёгкий танк ДВС на 12,8 уничтожает его, и вы проигрываете.",
      "thing": "hex-12,8",
    }
  `);
});

test('a missed win, and a missed shot at the headquarters', () => {
  const field = battle('infantry 24,9');
  expect(lesson(field, IDLE, 'fire 24,9 25,9; end; end')).toMatchInlineSnapshot(`
    {
      "fault": "The enemy headquarters keeps 80 health, though the infantry on 24,9 could have brought it down to 70.",
      "idea": "siege",
      "remedy": "The infantry on 24,9 hits the enemy headquarters, which is left with 70 health.",
      "ru": "У вражеского штаба остаётся 80 здоровья, хотя пехота на 24,9 может оставить ему 70.",
      "thing": "hex-24,9",
    }
  `);
  expect(lesson(withHeadquarters(field, EAST, 10), IDLE, 'fire 24,9 25,9')).toMatchInlineSnapshot(`
    {
      "fault": "This turn could have won the game, but the enemy headquarters was left with 10 health.",
      "idea": "win",
      "remedy": "The infantry on 24,9 destroys the enemy headquarters, and you win.",
      "ru": "Этим ходом можно было победить, но у вражеского штаба осталось 10 здоровья.",
      "thing": "hex-24,9",
    }
  `);
});

test('the score at the turn limit', () => {
  const field = battle('infantry 9,0', 'infantry 27,17', { Turns: '1' });
  expect(lesson(field, IDLE, 'capture 9,0; end; end')).toMatchInlineSnapshot(`
    {
      "fault": "The turns run out with 20 points for you and 20 for the enemy, and it is a draw.",
      "idea": "score",
      "remedy": "The infantry on 9,0 captures the mine on 9,0, which yields 4 fuel a turn. The turns run out with 30 points for you and 20 for the enemy, and you win.",
      "ru": "Ходы заканчиваются, очков у вас 20, у противника 20, и выходит ничья.",
      "thing": undefined,
    }
  `);
});

test('a mission’s objective', () => {
  const field = battle('infantry 10,0', 'infantry 13,0; infantry 27,17', { Objective: 'east sites 3' });
  expect(lesson(field, 'end; capture 13,0', IDLE)).toMatchInlineSnapshot(`
    {
      "fault": "The enemy infantry on 13,0 captures the mine on 13,0. The objective is settled in the enemy’s favour, and you lose.",
      "idea": "objective",
      "remedy": "After this turn the enemy’s reply does not win.",
      "ru": "Вражеская пехота на 13,0 захватывает шахту на 13,0. Исход задачи — в пользу противника, и вы проигрываете.",
      "thing": undefined,
    }
  `);
});

test('a unit that drives under fire', () => {
  const field = battle('steam-light 6,8; infantry 0,0', 'diesel-light 14,8');
  expect(lesson(field, 'move 6,8 12,8; end; fire 14,8 12,8; end', IDLE)).toMatchInlineSnapshot(`
    {
      "fault": "The steam light tank went from 6,8 to 12,8, where the enemy diesel light tank on 14,8 destroys it.",
      "idea": "under-fire",
      "remedy": "The steam light tank stays on 6,8, and is not hit in the reply.",
      "ru": "Лёгкий паротанк выходит с 6,8 на 12,8, и там вражеский лёгкий танк ДВС на 14,8 уничтожает его.",
      "thing": "hex-6,8",
    }
  `);
});

test('a unit without a screen', () => {
  const field = battle('engineer 10,8; diesel-heavy 11,6', 'steam-car 12,8');
  expect(lesson(field, 'end; fire 12,8 10,8; end', 'move 11,6 11,8; end; end')).toMatchInlineSnapshot(`
    {
      "fault": "The engineer on 10,8 was left without a screen, and the enemy steam armoured car on 12,8 destroys it.",
      "idea": "screen",
      "remedy": "The diesel heavy tank on 11,8 screens the shot from 12,8. The engineer stays on 10,8, and is not hit in the reply.",
      "ru": "Инженер на 10,8 остаётся без заслона, и вражеский паровой бронемобиль на 12,8 уничтожает его.",
      "thing": "hex-10,8",
    }
  `);
});

test('a tank stranded under fire by another’s drive', () => {
  const field = battle('steam-light 12,8; steam-light 4,4', 'diesel-light 14,8').setStock(WEST, 'water', 8);
  expect(lesson(field, 'move 4,4 8,4; end; fire 14,8 12,8; end', 'move 12,8 8,8; end; end'))
    .toMatchInlineSnapshot(`
    {
      "fault": "Other drives left 0 water, too little to drive the steam light tank away from 12,8 to 8,8, and the enemy diesel light tank on 14,8 destroys it.",
      "idea": "stranded",
      "remedy": "The steam light tank goes from 12,8 to 8,8, and is not hit in the reply.",
      "ru": "После других поездок остаётся 0 ед. воды: лёгкий паротанк уже не может уехать с 12,8 на 8,8, и вражеский лёгкий танк ДВС на 14,8 уничтожает его.",
      "thing": "hex-12,8",
    }
  `);
});

test('a missed kill, with what the survivor does', () => {
  const field = battle('diesel-light 10,8; infantry 13,8', 'steam-light 12,8; infantry 27,17');
  expect(lesson(field, 'end; fire 12,8 13,8; end', 'fire 10,8 12,8; end; end')).toMatchInlineSnapshot(`
    {
      "fault": "The enemy steam light tank on 12,8 could have been destroyed, but nobody fired at it. In the reply it destroys the infantry on 13,8.",
      "idea": "kill",
      "remedy": "The diesel light tank on 10,8 destroys the enemy steam light tank on 12,8.",
      "ru": "Вражеский лёгкий паротанк на 12,8 можно было уничтожить, но выстрела не было. В ответ он уничтожает пехоту на 13,8.",
      "thing": "hex-10,8",
    }
  `);
});

test('a kill is not boasted of by a turn that destroys less', () => {
  const field = battle('diesel-light 10,8', 'steam-light 12,8; infantry 9,8; infantry 27,17');
  const found = compare(lineOf(field, 'fire 10,8 12,8; end; end'), lineOf(field, 'fire 10,8 9,8; end; end'));
  expect(found.map(({ idea }) => idea)).not.toContain('kill');
});

test('a site left untaken, where the hint points at the vehicle of a passenger', () => {
  const field = battle('infantry 4,0; steam-car 5,0').play('board 4,0 5,0; end; end');
  expect(lesson(field, IDLE, 'move 5,0 8,0; unload 8,0 9,0; capture 9,0; end; end')).toMatchInlineSnapshot(`
    {
      "fault": "The infantry on 5,0 could have ridden up and captured the mine on 9,0. You go without its 4 fuel a turn.",
      "idea": "site-untaken",
      "remedy": "The infantry on 5,0 rides up and captures the mine on 9,0, which yields 4 fuel a turn.",
      "ru": "Пехота на 5,0 не захватывает шахту на 9,0, хотя может добраться туда на машине. Вы недополучаете 4 ед. топлива за ход.",
      "thing": "hex-5,0",
    }
  `);
});

test('a site left to be taken', () => {
  const field = battle('steam-car 4,0', 'infantry 1,0');
  expect(lesson(field, 'end; move 1,0 2,0; capture 2,0; end', 'move 4,0 2,0; end; end'))
    .toMatchInlineSnapshot(`
    {
      "fault": "Nothing stops the enemy infantry on 1,0 from capturing the mine on 2,0 in the reply, so you lose 4 fuel a turn.",
      "idea": "site-lost",
      "remedy": "The steam armoured car stands on 2,0, in the captor’s way. The enemy does not capture the mine on 2,0 in the reply.",
      "ru": "Вражеская пехота на 1,0 в ответ захватывает шахту на 2,0, и вы теряете 4 ед. топлива за ход.",
      "thing": "hex-1,0",
    }
  `);
});

test('the race for a site', () => {
  const field = battle('infantry 6,0', 'infantry 12,0');
  expect(lesson(field, IDLE, 'move 6,0 7,0; end; end')).toMatchInlineSnapshot(`
    {
      "fault": "Your nearest soldier to the mine on 9,0 is the infantry on 6,0, still 3 hexes away, when one could be 2 away. The enemy’s is 3 hexes away.",
      "idea": "race",
      "remedy": "The infantry goes from 6,0 to 7,0, 2 hexes from the mine on 9,0, which yields 4 fuel a turn.",
      "ru": "Ваш ближайший боец — пехота на 6,0, и до шахты на 9,0 ещё 3 гекса, а могло быть 2. Противнику до этого объекта 3 гекса.",
      "thing": "hex-6,0",
    }
  `);
});

test('stock spent for nothing, and a tank that it strands', () => {
  const field = battle('diesel-light 14,8');
  expect(lesson(field, 'move 14,8 14,2; end; end', IDLE)).toMatchInlineSnapshot(`
    {
      "fault": "The diesel light tank spent 12 fuel on the drive from 14,8 to 14,2, and fired no shot. Your next turn starts with 32 fuel, when it could start with 44 fuel.",
      "idea": "stock",
      "remedy": "The diesel light tank stays on 14,8, and your next turn starts with 44 fuel.",
      "ru": "Лёгкий танк ДВС тратит 12 ед. топлива на путь с 14,8 на 14,2 и не стреляет. К следующему ходу у вас 32 ед. топлива, а могло быть 44 ед. топлива.",
      "thing": "hex-14,8",
    }
  `);
  expect(lesson(field.setStock(WEST, 'fuel', 12), 'move 14,8 14,2; end; end', IDLE)).toMatchInlineSnapshot(`
    {
      "fault": "The diesel light tank spent 12 fuel on the drive from 14,8 to 14,2, and fired no shot. It is stranded there: next turn’s 4 fuel will take it 2 hexes at most, not 8 hexes.",
      "idea": "stranded",
      "remedy": "The diesel light tank stays on 14,8, and your next turn starts with 16 fuel.",
      "ru": "Лёгкий танк ДВС тратит 12 ед. топлива на путь с 14,8 на 14,2 и не стреляет. Там он и застревает: к следующему ходу у вас 4 ед. топлива, и этого хватит на 2 гекса, а не на 8 гексов.",
      "thing": "hex-14,8",
    }
  `);
});

test('diesel behind contaminated ground', () => {
  const wall = Object.fromEntries([5, 6, 7, 8, 9, 10, 11, 12, 13].map((row) => [`Row-${row}`, '13']));
  const field = battle('diesel-light 10,6', 'infantry 27,17', wall);
  expect(lesson(field, 'move 10,6 11,8; end; end', 'move 10,6 11,4; end; end')).toMatchInlineSnapshot(`
    {
      "fault": "The diesel light tank went from 10,6 to 11,8, behind contaminated ground that diesel cannot cross: the enemy headquarters is 15 hexes away, but 19 hexes by road.",
      "idea": "stranded",
      "remedy": "The diesel light tank goes from 10,6 to 11,4, from where the clean road to the enemy headquarters is 17 hexes long.",
      "ru": "Лёгкий танк ДВС уходит с 10,6 на 11,8, а дальше заражённая земля, где технике с ДВС не пройти: до вражеского штаба 15 гексов по прямой, но 19 гексов в объезд.",
      "thing": "hex-10,6",
    }
  `);
});

test('slow differences: the next blow, the advance, the guard at home, and support', () => {
  const [back, forth] = ['move 10,8 8,8; end; end', 'move 10,8 12,8; end; end'];
  expect(lesson(battle('diesel-light 10,8', 'steam-car 23,8'), back, forth)).toMatchInlineSnapshot(`
    {
      "fault": "The diesel light tank went from 10,8 to 8,8, and after the reply none of your vehicles can get a shot at the enemy steam armoured car on 23,8.",
      "idea": "reach",
      "remedy": "After the reply, the diesel light tank on 12,8 can get a shot at the enemy steam armoured car on 23,8.",
      "ru": "Лёгкий танк ДВС уходит с 10,8 на 8,8, и после ответа ни одна ваша машина не может обстрелять вражеский паровой бронемобиль на 23,8.",
      "thing": "hex-10,8",
    }
  `);
  expect(lesson(battle('diesel-light 10,8'), back, forth)).toMatchInlineSnapshot(`
    {
      "fault": "The diesel light tank went from 10,8 to 8,8, a drive of 18 hexes from the enemy headquarters, and so puts less pressure on it.",
      "idea": "advance",
      "remedy": "The diesel light tank goes from 10,8 to 12,8, a drive of 14 hexes from the enemy headquarters.",
      "ru": "Лёгкий танк ДВС уходит с 10,8 на 8,8 и меньше угрожает вражескому штабу: ехать до него 18 гексов.",
      "thing": "hex-10,8",
    }
  `);
  expect(lesson(battle('diesel-light 10,8', 'infantry 2,4'), forth, back)).toMatchInlineSnapshot(`
    {
      "fault": "The diesel light tank went from 10,8 to 12,8, 10 hexes from your headquarters, and after the reply the enemy infantry on 2,4 is only 4 hexes from it.",
      "idea": "headquarters",
      "remedy": "The diesel light tank goes from 10,8 to 8,8, 6 hexes from your headquarters.",
      "ru": "Лёгкий танк ДВС уходит с 10,8 на 12,8, и до вашего штаба ему 10 гексов. А вражеская пехота на 2,4 после ответа ближе: всего 4 гекса.",
      "thing": "hex-10,8",
    }
  `);
  expect(lesson(battle('diesel-light 10,8; steam-car 5,8'), forth, back)).toMatchInlineSnapshot(`
    {
      "fault": "The diesel light tank went from 10,8 to 12,8, and is on its own: your nearest other vehicle is 7 hexes away.",
      "idea": "support",
      "remedy": "The diesel light tank goes from 10,8 to 8,8, 3 hexes from another of your vehicles.",
      "ru": "Лёгкий танк ДВС уходит с 10,8 на 12,8 без поддержки: до ближайшей вашей машины 7 гексов.",
      "thing": "hex-10,8",
    }
  `);
});

test('a repair left undone', () => {
  const field = battle('diesel-light 10,8 2; diesel-mechanic 9,8');
  expect(lesson(field, IDLE, 'repair 9,8 10,8; end; end')).toMatchInlineSnapshot(`
    {
      "fault": "The diesel mechanic on 9,8 could have repaired a damaged vehicle in this turn, and did not.",
      "idea": "works",
      "remedy": "The diesel mechanic on 9,8 repairs the diesel light tank on 10,8.",
      "ru": "Механик ДВС на 9,8 не чинит повреждённую машину, хотя может.",
      "thing": "hex-9,8",
    }
  `);
});

test('a road to the headquarters that is barred', () => {
  const field = battle('infantry 3,7', 'infantry 4,8');
  expect(
    lesson(field, 'end; move 4,8 3,8; fire 3,8 2,8; end', 'move 3,7 3,8; end; end').remedy,
  ).toMatchInlineSnapshot(
    `"The infantry on 3,8 bars the road that the enemy infantry on 4,8 would take. After the reply your headquarters has 80 health instead of 70."`,
  );
});
