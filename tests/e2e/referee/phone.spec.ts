import { expect, test } from '@playwright/test';
import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { PAGE_FILE, withGame } from '#renderer/games/steam-diesel/referee/phone/page-file.ts';
import { writeWebApp } from '#scripts/phone/web-app.ts';
import { host, openHandset } from './handset.ts';

test('the counter works on a phone, from a file and offline', { tag: '@referee' }, async () => {
  const built = readFileSync(`out/renderer/${PAGE_FILE}`, 'utf8');
  const [file, folder] = [test.info().outputPath('saved.html'), test.info().outputPath('web-app')];
  writeFileSync(file, withGame(built, readFileSync('tests/renderer/desk/ledger-1.json', 'utf8')));
  writeWebApp(built, folder);
  const { page, tap, expectFit, close } = await openHandset(test.info().outputPath('profile'));
  const site = await host(folder);
  const [errors, requests]: string[][] = [[], []];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('request', (request) => request.url().startsWith('data:') || requests.push(request.url()));

  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const choice = (name: string) => page.getByRole('radio', { name, exact: true });
  const expectStocks = (...stocks: number[]) =>
    expect(page.getByTestId(/^(fuel|water)-\d$/)).toHaveText(stocks.map(String));

  try {
    await test.step('the saved file carries the desk’s game, and asks before replacing it', async () => {
      await page.goto(pathToFileURL(file).href);
      await expectFit();
      await tap(button('Carry on with this game'));
      await expectStocks(5, 12, 20, 4);
      await tap(button('New game'));
      await page.getByLabel('First player').fill('<b>Ann');
      await tap(button('Open the ledger'));
      await tap(button('Replace'));
      await expect(page.getByTestId('ledger-turn')).toHaveText('Turn 1: <b>Ann to move');
    });

    await test.step('a double tap does one thing, and the game outlasts a reload', async () => {
      await tap(choice('2'));
      await tap(button('Pay for the move'), 2);
      await tap(choice('Capture'));
      await tap(button('Well (centre): Neutral'));
      await expectStocks(2, 4, 10, 10);
      await expectFit();
      await tap(button('End turn'), 2);
      await expectStocks(2, 4, 14, 14);
      await page.reload();
      await expectStocks(2, 4, 14, 14);
      await tap(button('Undo'), 2);
      await expect(page.getByTestId('latest')).toContainText('2 hexes');
      await page.emulateMedia({ colorScheme: 'light' });
      await tap(button('Русский'));
      await tap(button('Повторить'));
      await expect(page.getByTestId('latest')).toContainText('Колодец (центр): захват');
      await expectFit();
      expect(new Set(requests)).toEqual(new Set([pathToFileURL(file).href]));
    });

    await test.step('the web app takes an update, and opens with its host gone', async () => {
      const cacheNames = () => page.evaluate(() => caches.keys());
      await page.goto(site.address);
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      await tap(button('Open the ledger'));
      await expectStocks(4, 4, 10, 10);
      const [former] = await cacheNames();
      writeWebApp(built.replace('<html', '<html data-updated'), folder);
      await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
      await expect.poll(cacheNames).not.toContain(former);
      site.close();
      await page.goto(`${site.address}index.html`);
      await expectStocks(4, 4, 10, 10);
      await expect(page.locator('html')).toHaveAttribute('data-updated');
    });
    expect(errors).toEqual([]);
  } finally {
    site.close();
    await close();
  }
});
