import { AxeBuilder } from '@axe-core/playwright';
import type { Locator, Page } from '@playwright/test';
import { expect, test, type App } from './app.ts';
import { call } from './harness/bridge.ts';
import { clippedText } from './harness/clipping.ts';

/** Text is drawn a little differently by each system and each Chromium. */
const BASELINES_MADE_ON = 'linux x64, Electron 41';

interface Options {
  /** Another window than the main one. */
  page?: Page;
  /** What to picture, if not the open dialog or else the whole page. */
  part?: Locator;
  /** What differs from run to run. */
  mask?: Locator[];
  /** Opens a dialog that keeps the language that it was opened in. Escape closes it again. */
  open?: () => Promise<unknown>;
}

/** Anything that axe rates serious or critical. */
async function accessibilityFaults(page: Page) {
  // Sending axe to the page takes longer than running it, so that is done once.
  const axeSource = (await page.evaluate(() => 'axe' in window)) ? ';' : undefined;
  // Electron cannot open the blank page in which axe otherwise gathers its results.
  const axe = new AxeBuilder({ page, axeSource }).setLegacyMode().options({ resultTypes: ['violations'] });
  const { violations } = await axe.analyze();
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
}

async function expectBaseline(page: Page, file: string, { part, mask = [] }: Options) {
  const version = await page.evaluate(() => /Electron\/(\d+)/.exec(navigator.userAgent)?.[1]);
  const system = `${process.platform} ${process.arch}, Electron ${version}`;
  if (system !== BASELINES_MADE_ON) {
    test.info().annotations.push({ type: 'screenshot not compared', description: `${file} on ${system}` });
    return;
  }
  const dialog = page.getByRole('dialog');
  const subject = part ?? ((await dialog.count()) > 0 ? dialog : page);
  const timesOfPlay = subject === page ? [page.getByTestId('played-at')] : [];
  await expect
    .soft(subject)
    .toHaveScreenshot(file.split('/'), { mask: [...timesOfPlay, ...mask], scale: 'css' });
}

async function switchLook(app: App, page: Page) {
  const { language, theme } = await call(app.page, 'readSettings');
  await app.menu('language');
  await app.menu('theme');
  await page.locator(`html:not([lang=${language}])`).waitFor();
  await page.waitForFunction((theme) => !matchMedia(`(prefers-color-scheme: ${theme})`).matches, theme);
}

/**
 * Checks what is on show in English on dark and in Russian on light: by axe, for clipped text, and against
 * tests/e2e/baselines/<name>.<look>.png. It ends in the look that it started in.
 */
export async function expectScreen(app: App, name: string, options: Options = {}) {
  const { page = app.page, open } = options;
  // A toast leaves by the clock, so it would be in one run's picture and not in the next.
  await page.evaluate(() => {
    for (const close of document.querySelectorAll<HTMLElement>('[data-testid=toast] button:last-child'))
      close.click();
  });
  for (let looks = 0; looks < 2; looks++) {
    const { language, theme } = await call(app.page, 'readSettings');
    const look = `${name}.${language}-${theme}`;
    await open?.();
    await expectBaseline(page, `${look}.png`, options);
    expect.soft(await accessibilityFaults(page), `axe on ${look}`).toEqual([]);
    expect.soft(await clippedText(page), `clipped text on ${look}`).toEqual([]);
    if (open) await page.keyboard.press('Escape');
    await switchLook(app, page);
  }
}
