import { expect, test } from './app.ts';
import { expectScreen } from './looks.ts';
import { MapPage, openGame } from './steam-diesel/map.ts';
import { CLASH, SKIRMISH } from './steam-diesel/positions.ts';
import { chooseSeat, exportedRecord, settled } from './table.ts';

test.describe('Steam and Diesel', { tag: '@steam-diesel' }, () => {
  test('a skirmish against the computer runs from the set-up screen to its end', async ({ app }) => {
    const { page } = app;
    await page.getByTestId('set-up-steam-diesel').click();
    const seed = page.getByLabel('Map seed', { exact: true });
    await seed.fill('7');
    await seed.blur();
    await page.getByTestId('reroll').click();
    await expect(seed).not.toHaveValue('7');
    await seed.fill('7');
    await chooseSeat(page, 1, 'Easy');
    await page.getByTestId('start').click();
    await settled(page);

    const map = new MapPage(page);
    await map.press('e');
    await expect(page.getByTestId('turn')).toHaveText('Turn 1');
    const [result, confirm] = [page.getByTestId('result'), page.getByTestId('confirm')];
    await expect(async () => {
      if (await confirm.isVisible()) await confirm.click();
      else await map.press('e');
      await expect(result).toBeVisible({ timeout: 1 });
    }).toPass({ intervals: [0] });
    await expect(result).toContainText(/West|The turns have run out/);
    await expect(page.getByTestId('score-sheet')).toBeVisible();
  });

  test('two people raise and place their armies, by hand and by Auto', async ({ app }) => {
    const { page } = app;
    const map = await openGame(app, SKIRMISH, 'lots west');
    await map.click('9,8');
    await expect(page.getByTestId('refusal')).toHaveText('9,8 is outside your part of the map.');
    await page.getByTestId('preset-steam').click();
    await page.getByRole('button', { name: 'Remove: steam heavy tank' }).click();
    await page.getByRole('button', { name: 'Add: diesel heavy tank' }).click();
    await map.click('4,8');
    await page.getByRole('button', { name: /^Diesel heavy tank/ }).click();
    await map.click('6,8');
    await map.hover('6,6');
    await expectScreen(app, 'steam-diesel/deployment');

    await page.getByTestId('auto-place').click();
    await expect(page.getByTestId('status')).toContainText('The army is placed.');
    await map.press('e');
    await expect(page.getByTestId('lots')).toContainText('You go second');
    await map.press('e');
    await expect(page.getByTestId('turn')).toHaveText('Turn 1');
    const [west] = (await exportedRecord(app)).split(/^end$/m);
    expect(west).toContain('deploy diesel-heavy 6,8');
    expect(west).toContain('deploy steam-medium');
    expect(west).not.toContain('deploy steam-heavy');
  });

  test('every consequence shows before the click, and the mouse wins the game', async ({ app }) => {
    const { page } = app;
    const map = await openGame(app, SKIRMISH, CLASH);
    await map.click('6,8', '7,8', '6,9');
    await map.hover('10,9');
    await expect(map.preview).toHaveText('Diesel vehicles cannot enter contaminated ground.');
    await map.hover('12,11');
    await expect(map.preview).toContainText('Drive 7 hexes for 14 fuel, leaving 1.');
    await page.keyboard.press('t');
    await expectScreen(app, 'steam-diesel/board');

    await map.click('6,8');
    await map.expectLedger('fuel', '13 +4 3 0');
    await map.press('Control+z Control+z');
    await map.click('6,8', '7,7', '6,7', '8,7');
    await expect(page.getByTestId('refusal')).toHaveText('The diesel armoured car on 7,7 is in the way.');
    await map.click('6,9', '8,7');
    await expect(map.log).toContainText('Steam armoured car on 8,7 is destroyed.');

    await map.click('6,7', '14,7');
    await expect(page.getByTestId('order')).toContainText('contact');
    await map.press('a');
    await expect(page.getByTestId('alarm')).toContainText('has halted near the enemy. “Carry on”');
    await map.press('e e o e e');
    await map.click('14,7', '19,8');
    await expect(page.getByTestId('result')).toHaveText('East has lost its last unit.');
  });

  test.describe('in Russian', () => {
    test.use({ settings: { language: 'ru' } });

    test('a refusal and a preview are in Russian', async ({ app }) => {
      const { page } = app;
      const map = await openGame(app, SKIRMISH, CLASH);
      await map.click('6,11', '13,12');
      await map.press('a');
      await expect(page.getByTestId('refusal')).toContainText('ещё может выстрелить');
      await map.press('Control+z Control+y');
      await map.click('6,9');
      await map.hover('8,7');
      await expect(map.preview).toContainText('Выстрел: урон 10, цель будет уничтожена.');
    });
  });
});
