import { expect, test } from '../app.ts';
import { openGame } from './map.ts';
import { LARGEST, SKIRMISH } from './positions.ts';

test.describe('Standing orders in Steam and Diesel', { tag: ['@steam-diesel', '@truth'] }, () => {
  test('two ferries that share the water arrive in the turn and at the price quoted', async ({ app }) => {
    const { page } = app;
    const map = await openGame(
      app,
      LARGEST,
      `lots west; headquarters 42,33
      deploy infantry 45,31; deploy infantry 45,32; deploy steam-car 44,31; deploy steam-car 44,32; end
      headquarters 85,38; deploy infantry 84,38; end`,
    );
    await map.click('45,31');
    await map.hover('45,32');
    await map.press('Shift+Enter f');
    await map.hover('52,30');
    await expect(map.preview).toHaveText('Standing order: ferry 2 soldiers here, 7 turns. Needs 28 water.');
    await map.click('52,30');
    await expect(page.getByTestId('order')).toHaveCount(2);
    await map.expectLedger('water', '0 +4 4 24');

    for (let turn = 1; turn < 7; turn++) await map.press('e e');
    await expect(page.getByTestId('turn')).toHaveText('Turn 7');
    await expect(page.getByTestId('order').last()).toContainText('1 turn');
    await map.press('o');
    await expect(page.getByTestId('order')).toHaveCount(0);
    await expect(map.log).toContainText('West captures the mine on 52,30.');
    await map.expectLedger('water', '0 +4 4 0');
  });

  test('Advance stops in the turn in which an order brings a unit to a shot', async ({ app }) => {
    const { page } = app;
    const map = await openGame(
      app,
      SKIRMISH,
      `lots west; headquarters 4,8; deploy infantry 6,8; end
      headquarters 22,9; deploy steam-car 21,7; end
      end; end; end; end; end; move 21,7 11,7; end`,
    );
    await map.click('6,8', '15,8');
    await map.press('a');
    // East passes whenever West's advance hands it the turn, the last time with a shot of its own unused.
    for (let turn = 4; turn <= 7; turn++) {
      await expect(page.getByTestId('turn')).toHaveText(`Turn ${turn}`);
      await expect(page.getByTestId('advance')).toHaveAttribute('aria-pressed', 'false');
      await map.press('e');
    }
    await page.getByTestId('confirm').click();
    await expect(page.getByTestId('alarm')).toHaveText('The piece at 11,8 has a shot.');
    await map.click('11,8', '11,7');
    await expect(map.log).toContainText('on 11,7');
  });
});
