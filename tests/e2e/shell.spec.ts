import { COLONY, SKIRMISH } from '../core/records.ts';
import { expect, test } from './app.ts';
import { expectScreen } from './looks.ts';
import { exportedRecord, importRecord, position, quickStart, settled } from './table.ts';

const titled = (title: string, record = SKIRMISH) => `Title: ${JSON.stringify(title)}\n${record}`;

test('the library searches, renames, deletes with undo and exports @library', async ({ app }) => {
  const { page } = app;
  const nasty = `<img src=x onerror=alert(1)>'; DROP TABLE games; --`;
  await importRecord(app, titled('Бой у Мельницы'));
  await importRecord(app, titled(nasty, COLONY));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(nasty);
  await app.menu('library');
  const cards = page.getByTestId('saved-game');
  await expect(cards).toContainText([nasty, 'Бой у Мельницы']);
  await expect(page.getByTestId('thumbnail')).toHaveCount(2);
  await expect(page.locator('img')).toHaveCount(0);

  await page.getByRole('textbox', { name: 'Search' }).fill('мельниц');
  await expect(cards).toHaveCount(1);
  const choose = async (name: string) => {
    await cards.getByRole('button', { name: 'Options for' }).click();
    await page.getByRole('menuitem', { name }).click();
  };
  await choose('Rename');
  await page.getByRole('textbox', { name: 'Title', exact: true }).fill('У мельницы: #2');
  await page.keyboard.press('Enter');
  await expect(cards).toContainText('У мельницы: #2');

  await choose('Delete');
  await expect(page.getByText('No saved game fits')).toBeVisible();
  await page.getByTestId('toast').getByRole('button', { name: 'Undo' }).click();
  await expect(cards).toHaveCount(1);

  const save = await app.captureSave();
  await choose('Export');
  expect(await save.text()).toContain('Title: "У мельницы: #2"\n\nplace 1 33\n');
});

test('the search finds a campaign in any case, and by е for ё @library', async ({ app }) => {
  const { page } = app;
  await page.getByTestId('campaign-leviathan').click();
  await page.getByRole('textbox').fill('Чёрный лёд');
  await page.getByTestId('begin-campaign').dblclick();
  await page.getByTestId('briefing').waitFor();
  await app.menu('library');
  const [search, cards] = [page.getByRole('textbox', { name: 'Search' }), page.getByTestId('saved-campaign')];
  await expect(cards, 'a double click begins one campaign').toHaveCount(1);
  await search.fill('белый лед');
  await expect(cards).toHaveCount(0);
  await search.fill('ЛЕД черн');
  await expect(cards).toHaveCount(1);
});

test('a bad record gets its line and reason, and changes nothing @library', async ({ app }) => {
  const { page } = app;
  await app.offerFile(Buffer.from(`${SKIRMISH}move 34 35\nfly 35 39\n`));
  await app.menu('import');
  await expect(page.getByTestId('import-error')).toHaveText(
    'Line 13: “fly 35 39” is not an action of this game.',
  );
  await expectScreen(app, 'dialogs/import-error');
  await page.keyboard.press('Escape');
  await app.menu('library');
  await expect(page.getByText('Your games will be kept here')).toBeVisible();
});

test('a record loads the same by menu, by dropping and by pasting @library', async ({ app }) => {
  const { page } = app;
  await importRecord(app, SKIRMISH);
  const expected = await exportedRecord(app);
  const typed = SKIRMISH.toUpperCase().replaceAll('\n', ' \r\n');
  for (const way of ['drop', 'paste']) {
    await app.menu('home');
    await expect(page.getByTestId('continue')).toBeVisible();
    const bytes = [...Buffer.from(`\ufeff${typed}`, 'utf16le')];
    await page.evaluate(
      ({ way, typed, bytes }) => {
        const data = new DataTransfer();
        if (way === 'drop') data.items.add(new File([Uint8Array.from(bytes)], 'game.ffr'));
        else data.setData('text/plain', typed);
        const options = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
        document.body.dispatchEvent(
          way === 'drop' ? new DragEvent(way, options) : new ClipboardEvent(way, options),
        );
      },
      { way, typed, bytes },
    );
    await settled(page);
    expect(await exportedRecord(app)).toBe(expected);
  }
});

test('settings take effect at once and last; shortcuts work in a Russian layout @settings', async ({
  app,
}) => {
  await app.page.getByRole('button', { name: 'Settings' }).click();
  await app.page.getByRole('radio', { name: 'Light' }).click();
  await app.page.getByRole('radio', { name: 'Русский' }).click();
  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('Настройки');
  await app.restart();

  const { page } = app;
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Четыре фронта');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'light');
  await importRecord(app, SKIRMISH);
  await page.locator('body').dispatchEvent('keydown', { key: 'я', code: 'KeyZ', ctrlKey: true });
  await expect.poll(() => position(page)).toBe(4);
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toContainText('Завершить ход');
  await expectScreen(app, 'dialogs/keys');
});

test('the interface follows the window and the size keys, and a problem can be reported', async ({ app }) => {
  const { page } = app;
  await quickStart(page, 'leviathan');
  const session = await app.electron.context().newCDPSession(page);
  const laidOut = () => page.evaluate(() => Math.round(innerHeight / 10) * 10);
  for (const [width, height, expected] of [
    [1280, 640, 720],
    [3840, 2160, 830],
    [1920, 1080, 830],
  ]) {
    await session.send('Emulation.setDeviceMetricsOverride', {
      width,
      height,
      deviceScaleFactor: 1,
      mobile: false,
    });
    await expect.poll(laidOut).toBe(expected);
  }
  await page.keyboard.press('Control+=');
  await expect.poll(laidOut).toBe(720);
  await page.keyboard.press('Control+0');
  await expect.poll(laidOut).toBe(830);

  await app.menu('problem');
  const report = page.getByRole('textbox', { name: 'A report of a problem' });
  await expect(report).toHaveValue(/Electron \d+.*--- Log ---.*Game: leviathan/s);
  await expect(report).not.toHaveValue(/Seed/);
});
