import type { Page } from '@playwright/test';
import { formatRecord } from '../../src-worker/rules/record.ts';
import { midGame } from '../rules/positions.ts';
import { GAME_IDS } from '../rules/records.ts';
import { expect, expectAccessible, expectScreenshot, test } from './app.ts';
import { importRecord } from './table.ts';

/** Text that runs out of its own box or of the window. Titles that are cut on purpose are `truncated`. */
function clippedText(page: Page) {
  return page.evaluate(() =>
    [...document.querySelectorAll<HTMLElement>('button, p, h1, h2, th, td, li, dt')]
      .filter((element) => element.innerText?.trim() && !element.closest('.truncated, .spoken-only, svg'))
      .filter(
        (element) =>
          element.scrollWidth > element.clientWidth + 1 ||
          element.getBoundingClientRect().right > innerWidth + 1,
      )
      .map((element) => element.innerText),
  );
}

for (const settings of [
  { language: 'en', theme: 'dark' },
  { language: 'ru', theme: 'light' },
] as const) {
  test.describe(`in ${settings.language}, ${settings.theme}`, () => {
    test.use({ settings });

    async function check(page: Page, name: string) {
      await expectAccessible(page);
      expect.soft(await clippedText(page), name).toEqual([]);
      const mask = ['played-at', 'backups'].map((id) => page.getByTestId(id));
      await expectScreenshot(page, `screens/${name}-${settings.language}`, { mask });
    }

    test('the shell looks right @screens', async ({ app }) => {
      const { page } = app;
      await expect(page.getByRole('heading', { level: 2 })).toHaveCount(5);
      await check(page, 'welcome');
      await page.getByTestId('campaign-battlefield').click();
      await page.getByTestId('begin-campaign').waitFor();
      await check(page, 'new-campaign');
      await page.getByTestId('begin-campaign').click();
      await page.getByTestId('briefing').waitFor();

      for (const id of GAME_IDS.toReversed())
        await importRecord(app, formatRecord({ match: midGame(id), title: '' }));
      await app.menu('home');
      await expect(page.getByTestId('thumbnail')).toBeVisible();
      await check(page, 'home');
      await page.getByTestId('open-desk').click();
      await expect(page.getByTestId('open-desk')).toBeHidden();
      await check(page, 'desks');
      await app.menu('library');
      await expect(page.getByTestId('thumbnail')).toHaveCount(4);
      await expect(page.getByTestId('saved-campaign')).toBeVisible();
      await check(page, 'library');
      await app.menu('settings');
      await expect(page.getByRole('switch')).toHaveCount(2);
      await check(page, 'settings');
    });

    // Each game's own tests have these screens in English.
    if (settings.language === 'en') return;

    test('each game’s set-up and campaign look right @screens', async ({ app }) => {
      const { page } = app;
      // The set-up screens preview what a fresh seed gives.
      await page.evaluate(
        () => Object.assign(crypto, { getRandomValues: (seeds: Uint32Array) => seeds.fill(7) }) && null,
      );
      for (const id of GAME_IDS) {
        await page.getByTestId(`set-up-${id}`).click();
        await page.getByRole('button', { name: 'Пройти обучение' }).waitFor();
        await check(page, `${id}-set-up`);
        await app.menu('home');
        await page.getByTestId(`campaign-${id}`).click();
        await page.getByTestId('begin-campaign').click();
        await page.getByTestId('briefing').waitFor();
        await check(page, `${id}-campaign`);
        await app.menu('home');
      }
    });
  });
}
