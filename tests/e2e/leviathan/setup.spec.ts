import { expect, test } from '../app.ts';
import { exportedRecord } from '../table.ts';
import { Colony } from './colony.ts';

test(
  'an even side is refused with a reason, and holds back the start',
  { tag: '@leviathan' },
  async ({ app }) => {
    const { page } = app;
    await page.getByTestId('set-up-leviathan').click();
    const side = page.getByRole('spinbutton', { name: 'Side of the map' });
    await side.fill('12');
    await side.blur();
    await expect(page.getByTestId('toast')).toHaveText(
      'Side of the map: give an odd number, so that the spiral has a centre, not 12.',
    );
    await page.getByTestId('start').click();
    await expect(side).toHaveValue('12');

    await side.fill('15');
    await side.blur();
    await new Colony(page).press('start');
    expect(await exportedRecord(app)).toContain('Size: 15');
  },
);

test(
  'a first game is the gentlest set-up, and the board names the one chosen',
  { tag: '@leviathan' },
  async ({ app }) => {
    const { page } = app;
    await page.getByTestId('set-up-leviathan').click();
    await expect(page.getByTestId('set-up-level-novice')).toBeChecked();
    await page.getByTestId('set-up-level-hard').click();
    await page.getByRole('switch', { name: 'Siege' }).click();
    await expect(page.getByTestId('set-up-note')).toContainText('not one of the eight');

    await page.getByTestId('set-up-level-master').click();
    const side = page.getByRole('spinbutton', { name: 'Side of the map' });
    await side.focus();
    await side.blur();
    await new Colony(page).press('start');
    await expect(page.getByTestId('set-up-level')).toHaveText('Set-up: Master');
    expect(await exportedRecord(app)).toContain('Size: 9\nDeadline: 4\nColony: base e5');
  },
);
