import type { Page } from '@playwright/test';
import type { NewGame } from '#worker/protocol/bridge.ts';
import { released } from '../tutorial/release-1.ts';
import { expect, test } from './app.ts';
import { fillLibrary } from './harness/library.ts';
import { MapPage } from './steam-diesel/map.ts';
import { exportedRecord, settled } from './table.ts';
import { followRing } from './tutorial.ts';

const tag = '@truth';

/** Steps count from 1, as on the screen. */
const expectStep = (page: Page, step: number) =>
  expect(page.getByTestId('tutorial')).toContainText(`Step ${step} of`);

test(
  'a stray move goes on or is refused with its reason, and the gentlest opponent follows',
  { tag },
  async ({ app }) => {
    const { page } = app;
    const map = new MapPage(page);
    await page.getByTestId('tutorial-steam-diesel').click();
    await followRing(page, 3);
    await map.click('6,9', '8,7');
    await expect(page.getByTestId('refusal')).toContainText('leave the pale tank’s row free');
    await map.click('6,9', '8,8');
    await expectStep(page, 5);
    await map.click('6,7', '12,7');
    await expectStep(page, 7);

    await followRing(page, 8);
    await map.click('6,6', '14,5');
    await expect(page.getByTestId('refusal')).toContainText('to the well on 7,3');
    expect(await followRing(page)).toBe(12);
    await page.getByTestId('real-game').click();
    await expect(page.getByTestId('tutorial-over')).toBeHidden();
    await page.getByRole('button', { name: 'Game menu' }).click();
    await page.getByRole('menuitem', { name: 'Change the players' }).click();
    await expect(page.getByTestId('seat-1').getByRole('radio', { name: 'Novice' })).toBeChecked();
  },
);

test.describe(() => {
  test.use({ autoStart: false });

  test(
    'a tutorial that release 1 left in a dead end is finished, and its words are true',
    { tag },
    async ({ app }) => {
      const { headers, gestures } = released.find(({ name }) => name.includes('amplifier'))!;
      const stuck: NewGame = {
        ...{
          game: 'leviathan',
          title: 'Stuck',
          parentId: null,
          seats: [{ kind: 'person' }],
          extras: { tutorial: 14 },
        },
        ...{ headers, gestures, cursor: gestures.length, status: { turn: 5, outcome: null } },
      };
      await fillLibrary(app.dataDir, [stuck]);
      await app.start();
      const { page } = app;
      await page.getByTestId('continue').click();
      await expect(page.getByTestId('tutorial')).toContainText('cannot go on from this position');
      await page.getByRole('button', { name: 'Go back' }).click();
      await expectStep(page, 15);

      await page.getByTestId('cell-f4').click();
      await expect(page.getByTestId('spotlight')).toHaveAttribute('data-target', 'cell-e4');
      await page.getByRole('button', { name: 'Begin the step again' }).click();
      await expect(page.getByTestId('spotlight')).toHaveAttribute('data-target', 'cell-f4');

      await followRing(page, 15);
      await expect(page.getByTestId('tutorial')).toContainText('Point at this hive');
      await page.getByTestId((await page.getByTestId('spotlight').getAttribute('data-target'))!).hover();
      await expect(page.getByTestId('inspector')).toContainText('Sends flyers');

      await followRing(page);
      await page.getByRole('button', { name: 'Play a real game · Novice' }).click();
      await expect(page.getByTestId('tutorial-over')).toBeHidden();
      await settled(page);
      expect(await exportedRecord(app)).toContain('Size: 13');
    },
  );
});
