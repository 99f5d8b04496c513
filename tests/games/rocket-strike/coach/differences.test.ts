import { expect, test } from 'vitest';
import { compare } from '#worker/games/rocket-strike/coach/differences.ts';
import { BLUE_LAYOUT, Scene } from '../rules/scene.ts';
import { differences, lineOf } from './lines.ts';

const at = (squads: Record<string, string>) => () => Scene.with(squads);
const main = (...given: Parameters<typeof differences>) => differences(...given)[0];
const QUIET = 'end; end';

test('an unguarded launcher is blamed for the enemy’s rocket', () => {
  const scene = at({ r1: 'launcher', b1: 'blue-wood, crate', b2: 'blue-wood, engine' });
  const reply = 'walk 1 launcher; walk 2 launcher; assemble 1; rocket b3; fall red-wood; end';
  expect(main(scene, `walk 1 radar; end; ${reply}`, QUIET)).toMatchInlineSnapshot(`
    {
      "concern": "The enemy can fire the rocket next turn.",
      "fault": "You leave the launcher unguarded, and the enemy can fire the rocket in reply.",
      "idea": "guard",
      "remedy": "You guard the launcher, and nobody can fire from a site where the other side has a squad.",
      "russian": "Вы оставляете пусковую установку без охраны, и противник может в ответ выпустить ракету.",
      "thing": "place-launcher",
    }
  `);
});

test('gas', () => {
  const scene = () => Scene.with({ r2: 'arsenal' }).until(10).play('lot red; roll 1');
  expect(main(scene, QUIET, `walk 2 mortar; ${QUIET}`)).toMatchInlineSnapshot(`
    {
      "concern": "Gas fills the arsenal: squads that end their turn there die.",
      "fault": "Squad 2 ends the turn at the arsenal and dies in the gas. It goes to the respawn and sits out a turn.",
      "idea": "gas",
      "remedy": "Squad 2 ends the turn at the mortar, clear of the gas.",
      "russian": "Отряд 2 заканчивает ход в арсенале и гибнет от газа. Он уходит в мертвяк и пропускает ход.",
      "thing": "squad-0-2",
    }
  `);
});

test('a shot that is not fired', () => {
  const scene = at({ r1: 'red-field, 2 shells' });
  expect(main(scene, QUIET, `walk 1 mortar; shell a1; shell f6; ${QUIET}`)).toMatchInlineSnapshot(`
    {
      "concern": "There is a way to fire the mortar in this turn.",
      "fault": "The mortar fires nothing, though it could fire 2 shells in this turn.",
      "idea": "shot",
      "remedy": "The mortar fires 2 shells in this turn.",
      "russian": "Миномёт молчит, хотя в этот ход мог выпустить 2 мины.",
      "thing": "squad-0-1",
    }
  `);
});

test('a better cell goes by the count of layouts, even where the worse one hits', () => {
  const scene = () => Scene.with({ r1: 'mortar, 3 shells' }).play('shell h5');
  const against = (cell: string) => main(scene, `shell ${cell}; ${QUIET}`, `shell g5; ${QUIET}`);
  expect(against('a1')).toMatchInlineSnapshot(`
    {
      "concern": "Some cells are much likelier to be occupied than others.",
      "fault": "A shell at A1 scores in 7% of the layouts that fit what is known.",
      "idea": "aim",
      "remedy": "A shell at G5 scores in 31% of the layouts.",
      "russian": "Мина по A1 приносит очки в 7 % возможных расстановок.",
      "thing": undefined,
    }
  `);
  expect(against('g4').fault).toMatchInlineSnapshot(
    `"A shell at G4 scores in 0% of the layouts that fit what is known: no object fits there, since objects are straight and never touch."`,
  );
  expect(against('h6')).toBeUndefined();
});

test('a site that could be knocked out, and shells that are wasted on one', () => {
  const scene = at({ r1: 'mortar, 3 shells' });
  const volley = `shell radar; shell radar; shell radar; ${QUIET}`;
  expect(main(scene, `shell f1; shell f3; shell f5; ${QUIET}`, volley).fault).toMatchInlineSnapshot(
    `"You leave the radar working, though you could knock it out for 30 minutes, which scores 5 points."`,
  );
  expect(main(scene, `shell radar; ${QUIET}`, `shell f1; ${QUIET}`).fault).toMatchInlineSnapshot(
    `"You aim the mortar at the radar, and do not knock it out: that takes 3 shells in a row."`,
  );
});

test('the radar: idle, deserted, or asked what is known', () => {
  const scene = () => Scene.with({ r1: 'radar', r2: 'mortar, 1 shell' }).play('shell h5');
  const asked = `ask c8; ${QUIET}`;
  expect(main(scene, QUIET, asked).fault).toMatchInlineSnapshot(
    `"The radar stands idle, though it could check 1 cell at no cost in shells."`,
  );
  expect(main(scene, `ask c8; walk 1 launcher; ${QUIET}`, asked).fault).toMatchInlineSnapshot(
    `"No squad stays at the radar, so your request is lost."`,
  );
  expect(main(scene, `ask g4; ${QUIET}`, asked)).toMatchInlineSnapshot(`
    {
      "concern": "The radar is wasted on a cell whose answer you can guess.",
      "fault": "Asking the radar about G4 tells you nothing new: no object fits there, since objects are straight and never touch.",
      "idea": "question",
      "remedy": "The answer for C8 is in more doubt: it is occupied in 11% of the layouts.",
      "russian": "Запрос о клетке G4 ничего не даёт: объект там не поместится, ведь объекты прямые и не соприкасаются.",
      "thing": undefined,
    }
  `);
});

test('an attack is judged by its odds, whatever the dice did', () => {
  const scene = at({ r1: 'red-field', r2: 'red-field', b1: 'mortar' });
  const [alone, together] = [
    'walk 1 mortar; end; roll 1; end',
    'walk 1 mortar; walk 2 mortar; end; roll 1; end',
  ];
  expect(main(scene, alone, QUIET).fault).toMatchInlineSnapshot(
    `"You attack at the mortar, 1 against 1, with a chance of only 40% to take it. A squad that loses a duel goes to its respawn and sits out a turn."`,
  );
  expect(main(scene, alone, together).remedy).toMatchInlineSnapshot(
    `"You attack at the mortar with 2 squads, which raises the chance to 64%."`,
  );
  expect(main(scene, QUIET, together).fault).toMatchInlineSnapshot(
    `"You leave the enemy in peace at the mortar, where an attack of 2 against 1 can win, with a chance of 64%."`,
  );
});

test('a squad that is left exposed, but not one that is merely unlucky', () => {
  const scene = at({ r1: 'warehouse, crate', b1: 'blue-field', b2: 'blue-field' });
  const attack = 'end; walk 1 warehouse; walk 2 warehouse; end';
  expect(main(scene, `${attack}; roll 1`, `walk 1 red-field; ${QUIET}`)).toMatchInlineSnapshot(`
    {
      "concern": "The enemy can attack you at the warehouse next turn.",
      "fault": "Squad 1 stands alone at the warehouse, where the enemy can attack, 2 against 1, and beat it. It would sit out a turn and drop the crate.",
      "idea": "exposed",
      "remedy": "Squad 1 ends the turn in the Red field, and the enemy’s reply leaves it alone.",
      "russian": "Отряд 1 стоит один на складе, где противник может атаковать, 2 против 1, и разбить его. Тогда он пропустит ход и выронит ящик.",
      "thing": "squad-0-1",
    }
  `);
  expect(differences(scene, `${attack}; roll 1`, `${attack}; roll 9; roll 9`)).toEqual([]);
});

test('shells at the mortar are cut off if it is given up', () => {
  const scene = () => Scene.with({ r1: 'mortar, 2 shells', b1: 'blue-field' }).play('drop 1');
  expect(main(scene, 'walk 1 arsenal; end; walk 1 mortar; end', QUIET).fault).toMatchInlineSnapshot(
    `"You have no squad at the mortar, and the enemy can move in, which cuts you off from your shells there."`,
  );
});

test('the Gunsmith is left to the enemy', () => {
  const scene = () => Scene.with({ r1: 'arsenal' }).until(60).calm();
  const worse = 'end; walk 1 blue-field; meet 1; end';
  expect(main(scene, worse, `walk 1 blue-field; meet 1; ${QUIET}`)).toMatchInlineSnapshot(`
    {
      "concern": "Next turn the enemy can collect the Gunsmith’s shells.",
      "fault": "You do not collect the Gunsmith’s shells in the Blue field, and the enemy can in reply.",
      "idea": "prize",
      "remedy": "You collect the Gunsmith’s shells in the Blue field.",
      "russian": "Вы не забираете мины Оружейника на Синем поле, и ответным ходом это может сделать противник.",
      "thing": "squad-0-1",
    }
  `);
});

test('slow losses: a shell not taken, a load not carried, idle squads and a worse place', () => {
  const scene = at({ r1: 'arsenal', r2: 'red-wood, engine' });
  const against = (worse: string, better: string) => {
    const { fault, remedy } = main(scene, `${worse}${QUIET}`, `${better}; ${QUIET}`);
    return `${fault} ${remedy}`;
  };
  expect(against('', 'take 1 shell')).toMatchInlineSnapshot(
    `"No shell is taken at the arsenal. It gives 1 shell a turn, so a turn missed is a shot lost. Squad 1 takes a shell for the mortar."`,
  );
  expect(against('', 'walk 2 launcher')).toMatchInlineSnapshot(
    `"Squad 2 ends the turn in the Red wood, and brings an engine no nearer to the launcher. Squad 2 walks to the launcher, to have an engine ready for a rocket."`,
  );
  expect(against('', 'walk 3 red-wood; walk 4 red-field')).toMatchInlineSnapshot(
    `"Squads 3 and 4 stand idle, and a walk that is not used is lost. Squad 3 walks to the Red wood, to be one path from the arsenal."`,
  );
  expect(against('walk 1 red-field; ', 'walk 1 mortar')).toMatchInlineSnapshot(
    `"Squad 1 ends the turn in the Red field, though it is needed at the mortar, to keep the enemy from firing there. Squad 1 walks to the mortar, to keep the enemy from firing there."`,
  );
});

const OTHER_LAYOUT = 'hide c1-f1; hide o5-o7; hide a5-a7; hide j8-k8; hide f9-f10; hide l2-m2';

/** Red's last turn, five points behind. */
const lastTurn = (layout: string) => () =>
  Scene.with({}, { Hours: '3', 'Points-Blue': '5' }, layout).until(170).calm().put({ r1: 'mortar, 1 shell' });

test('a lost match outweighs all, and is told with its cause', () => {
  expect(main(lastTurn(BLUE_LAYOUT), QUIET, `shell h5; ${QUIET}`)).toMatchInlineSnapshot(`
    {
      "concern": "There is a way to fire the mortar in this turn. This turn can decide the match.",
      "fault": "The mortar fires nothing, though it could fire 1 shell in this turn. There is no turn after it. The match can be lost before you move again.",
      "idea": "match",
      "remedy": "The mortar fires 1 shell in this turn. That keeps a chance in the match.",
      "russian": "Миномёт молчит, хотя в этот ход мог выпустить 1 мину. Другого хода не будет. Игру можно проиграть, так и не получив нового хода.",
      "thing": "place-mortar",
    }
  `);
});

test('no sentence changes with the imagined layout', () => {
  const opening = (layout: string) => () => Scene.with({ r1: 'mortar, 3 shells', r2: 'radar' }, {}, layout);
  const turns = [QUIET, `shell h5; ${QUIET}`, `shell d1; ${QUIET}`];
  const longer = [`ask o1; shell h5; shell i5; ${QUIET}`, `shell d1; shell h5; ask a5; ${QUIET}`];
  const amongAll = (scene: () => Scene, texts: string[]) => {
    const lines = texts.map((text) => lineOf(scene, text));
    return lines.flatMap((worse) => lines.flatMap((better) => compare(worse, better)));
  };
  const [here, there] = [BLUE_LAYOUT, OTHER_LAYOUT].map((layout) => [
    ...amongAll(opening(layout), [...turns, ...longer]),
    ...amongAll(lastTurn(layout), turns),
  ]);
  expect(there).toEqual(here);
  expect(here.map(({ idea }) => idea)).toEqual(expect.arrayContaining(['match', 'shot', 'radar']));
});
