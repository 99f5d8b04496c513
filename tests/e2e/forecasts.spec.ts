import { BLOW_TIMES } from '#renderer/games/battlefield/board/blows/timing.ts';
import { expect, test } from './app.ts';
import { cell, click, record } from './battlefield/field.ts';
import { Colony, recordOf } from './leviathan/colony.ts';
import { exportedRecord, importRecord, playWholeHint, position, settled, showHintSteps } from './table.ts';

test('Leviathan’s blasts, hints and warnings come true @truth @leviathan', async ({ app }) => {
  const { page } = app;
  const colony = new Colony(page);
  const hint = page.getByTestId('hint').getByRole('status');

  await importRecord(
    app,
    recordOf('', 'Colony: base e5, generator e4, factory g5, gun f5\nSpawn: cub g3 g4\nWalked: 12'),
  );
  await expect(page.getByTestId('blast')).toHaveCount(1);
  await expect(colony.cell('g5')).toHaveAccessibleName(/In a cub’s blast/);
  await expect(colony.cell('e4')).not.toHaveAccessibleName(/In a cub’s blast/);

  const guarded = 'Colony: base e5, gun f5, generator d5 d4, factory e4\nSpawn: cub e7\nWalked: 6';
  await importRecord(app, recordOf('build generator c5, run d5, guard f5, guard f5', guarded));
  await expect(page.getByTestId('cub-shot')).toBeVisible();
  await expect(page.getByTestId('blast')).toHaveCount(0);

  await importRecord(app, recordOf('build generator c5', guarded));
  await expect(page.getByTestId('next-walk')).toHaveText('As things stand, the base falls at once.');
  await showHintSteps(page);
  await expect(hint).toHaveText(/gun at f5 on guard|destroy the cub/i);
  await playWholeHint(page);
  await expect(page.getByTestId('turn')).toHaveText('Turn 2');

  await importRecord(app, recordOf('build generator c5', 'Colony: base e5, generator d5\nSpawn: cub e6'));
  await showHintSteps(page);
  await expect(hint).toContainText('The base will fall');
  await playWholeHint(page);
  await expect(page.getByRole('dialog')).toContainText('The base will fall');
  await page.keyboard.press('Escape');
  expect(await position(page)).toBe(1);
});

test.describe('animated', () => {
  test.use({ settings: { animation: true } });

  test('Battlefield’s threats, volleys and clock come true @truth @battlefield', async ({ app }) => {
    const { page } = app;
    await page.clock.install();
    await importRecord(app, record('clubmen 20', 'archers 12', '', 'Start-A: 30', 'Start-B: 27'));
    await cell(page, '27').hover();
    await expect(page.getByTestId('in-reach-32')).toBeVisible();
    await page.keyboard.press('t');
    await expect(page.getByTestId('threat-32')).toHaveText('24');
    await expect(page.getByTestId('threat-31')).toHaveCount(0);
    await click(page, '30');
    await cell(page, '33').hover();
    await expect(page.getByTestId('danger')).toHaveText(/up to 24 here.\s*That would cost 4 men/);
    await click(page, '33');
    await expect(page.getByTestId('threat-33')).toHaveText('−4');
    await page.getByTestId('end-turn').click();
    await expect(page.getByTestId('status')).toContainText('Side B');
    await settled(page);
    await click(page, '27 25');
    await page.keyboard.press('n');

    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 2000));
    await cell(page, '33').click();
    await expect(page.locator('.missile')).toHaveCount(8);
    await expect(cell(page, '33')).toHaveAccessibleName(/20 men/);
    await expect(page.getByTestId('scoreboard')).not.toContainText('48');
    await page.clock.runFor(BLOW_TIMES.shot.flight + 50);
    await expect(cell(page, '33')).toHaveAccessibleName(/16 men/);
    await expect(page.getByTestId('scoreboard')).toContainText('48');
    await page.clock.resume();

    await importRecord(
      app,
      record('riders 12, archers 10', 'clubmen 30', 'place 1 03; place 2 13', 'Clock: 1'),
    );
    await page.keyboard.press('Control+z');
    await expect.poll(() => position(page)).toBe(1);
    await page.clock.runFor(61_000);
    await expect(page.getByTestId('status')).toContainText('Side B');
    expect(await exportedRecord(app)).toContain('place 1 03\nplace 2 30\nend');
  });
});
