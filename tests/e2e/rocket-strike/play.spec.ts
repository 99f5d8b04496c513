import { expect, test } from '../app.ts';
import { expectScreen } from '../looks.ts';
import { fixSeeds, position, quickStart, settled } from '../table.ts';
import { Field } from './field.ts';
import { ARMED, LAID_OUT, recordOf } from './records.ts';

const tag = '@rocket-strike';

test.describe('at a scale of 150%', () => {
  test.use({ scale: 1.5 });

  test('objects are dragged, rotated and hidden, and the computer answers', { tag }, async ({ app }) => {
    const field = new Field(app);
    const { page } = app;
    await fixSeeds(page);
    await quickStart(page, 'rocket-strike');
    const [four, three] = [field.byId('piece-0'), field.byId('piece-1')];
    const start = await four.getAttribute('aria-label');

    await four.dragTo(three);
    await expect(four).toHaveAccessibleName(/touching another/);
    await expect(three).toHaveAccessibleName(/touching another/);
    // A refusal leaves by the clock, so the picture comes before it.
    await expectScreen(app, 'rocket-strike/layout');
    await field.byId('end-turn').click();
    await expect(field.byId('refusal')).toContainText('may not touch');

    await page.keyboard.press('s');
    await expect(four).toHaveAccessibleName(start!);
    await four.focus();
    for (const key of [...Array(14).fill('ArrowLeft'), ...Array(9).fill('ArrowUp')])
      await page.keyboard.press(key);
    const corner = /A1-D1/.test((await four.getAttribute('aria-label'))!) ? /A1-A4/ : /A1-D1/;
    await page.keyboard.press('r');
    await expect(four).toHaveAccessibleName(corner);

    await field.byId('shuffle').click();
    await field.endTurn();
    await expect(field.byId('log')).toContainText('Blue has hidden its objects.');
    await expect(field.byId('grid-0').getByTestId('object')).toHaveCount(6);
    await expect(field.byId('grid-1').getByTestId('object')).toHaveCount(0);
  });
});

test('odds, the cross, shots and undo, by mouse', { tag }, async ({ app }) => {
  const field = new Field(app);
  const { page } = app;
  await field.open(recordOf(ARMED));
  expect(await field.cellsCalled(1, /must be empty/)).toEqual(['N1', 'N3', 'C7', 'E7', 'C9', 'E9']);

  await field.byId('squad-0-1').click();
  await expect(field.byId('place-blue-wood').getByTestId('odds')).toHaveText('16%');
  await field.place('blue-respawn').click({ force: true });
  await expect(field.byId('refusal')).toContainText('closed to you');

  await field.walk(1, 'launcher');
  await expect(field.byId('rocket-status')).toContainText('Carry the engine to the launcher.');
  await field.walk(3, 'launcher');
  await field.click(field.byId('deed-assemble'));
  await page.keyboard.press('Control+z');
  await expect(field.byId('rocket-status')).toContainText('Hold the launcher and assemble.');
  await field.click(field.byId('deed-assemble'));

  await field.byId('squad-0-2').click();
  await field.cell(1, 'i5').hover();
  await expect(field.byId('aimed')).toHaveCount(5);
  await expectScreen(app, 'rocket-strike/board');

  await field.click(field.cell(1, 'i5'));
  await expect(field.byId('points-0')).toHaveText('40');
  await expect(field.byId('log')).toContainText('hits on H5, I5, J5. +30');
  const fired = await position(page);
  await page.keyboard.press('Control+z');
  await expect(field.byId('refusal')).toBeVisible();
  expect(await position(page)).toBe(fired);

  await field.walk(2, 'mortar');
  await field.click(field.byId('strike-launcher'));
  await expect(field.byId('place-launcher')).toHaveAccessibleName(/Shelled by Red: 1 of 3/);
});

test('standing orders and marches go on by themselves, through a restart', { tag }, async ({ app }) => {
  const field = new Field(app);
  await field.open(recordOf(LAID_OUT));
  await field.byId('roster-1').click();
  await field.click(field.byId('errand-shells'));
  await field.walk(2, 'radar');
  await field.endTurn();
  await app.restart();
  await field.byId('continue').click();
  await field.takeOver();
  await field.endTurn();
  await field.takeOver();
  await expect(field.byId('squad-0-1')).toHaveAccessibleName(/at the arsenal, 1 shell/);
  await expect(field.byId('squad-0-2')).toHaveAccessibleName(/at the radar/);

  await field.page.keyboard.press('Control+z');
  await settled(field.page);
  await expect(field.byId('squad-0-1')).toHaveAccessibleName(/in the Red (wood|field), no load/);
});

test.describe('with animation', () => {
  test.use({ settings: { animation: true, speed: 4 } });

  test('a shot and a duel are played through', { tag }, async ({ app }) => {
    const field = new Field(app);
    await field.open(recordOf(ARMED));
    await field.walk(2, 'mortar');
    await field.click(field.cell(1, 'o2'));
    await expect(field.cell(1, 'o2')).toHaveAccessibleName('O2, hit');
    await field.walk(4, 'blue-wood');
    await field.endTurn();
    await field.takeOver();
    await expect(field.byId('log')).toContainText('loses a duel in the Blue wood');
  });
});
