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
