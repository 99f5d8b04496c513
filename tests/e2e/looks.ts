import { AxeBuilder } from '@axe-core/playwright';
import type { Locator, Page } from '@playwright/test';
import { existsSync, readFileSync } from 'node:fs';
import { expect, test, type App } from './app.ts';
import { call } from './harness/bridge.ts';
import { clippedText } from './harness/clipping.ts';
import { PICTURED } from './pictured.ts';

/** As `sayTime` writes it in either language. */
const DATE_AND_TIME = /([A-Z][a-z]{2} \d+, \d{4}|\d+ [а-я]+\.? \d{4}\sг\.), \d\d:\d\d/g;

const STILL_READS = 20;

const isUpdating = () => ['all', 'changed'].includes(test.info().config.updateSnapshots);

interface Options {
  /** Another window than the main one. */
  page?: Page;
  /** What to check, if not the open dialog or else the whole page. */
  part?: Locator;
  /** Opens a dialog that keeps the language that it was opened in. Escape closes it again. */
  open?: () => Promise<unknown>;
}

/** Anything that axe rates serious or critical. */
async function accessibilityFaults(page: Page) {
  // Halfway through a change of theme, the colours are those of neither.
  await page.evaluate(() => {
    for (const animation of document.getAnimations())
      if (animation instanceof CSSTransition) animation.finish();
  });
  // Sending axe to the page takes longer than running it, so that is done once.
  const axeSource = (await page.evaluate(() => 'axe' in window)) ? ';' : undefined;
  // Electron cannot open the blank page in which axe otherwise gathers its results.
  const axe = new AxeBuilder({ page, axeSource }).setLegacyMode().options({ resultTypes: ['violations'] });
  const { violations } = await axe.analyze();
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
}

/** Every role, name and number on show, exactly, less what depends on the day or on the system. */
async function expectAria(subject: Locator, look: string) {
  const read = async () =>
    `${await subject.ariaSnapshot()}\n`
      .replace(DATE_AND_TIME, '(date)')
      .replace(/⌘(?=\w)/g, 'Ctrl+')
      .replaceAll('⌘', 'Ctrl');
  const name = `aria/${look}.yml`.split('/');
  const path = test.info().snapshotPath(...name);
  const expected = existsSync(path) ? readFileSync(path, 'utf8') : null;
  // Parts of a screen fill in late, so it is read until it fits, or else has long stood still.
  let text = await read();
  for (let still = 0; text !== expected && still < (isUpdating() ? 2 : STILL_READS);) {
    await subject.page().waitForTimeout(250);
    const next = await read();
    [text, still] = [next, next === text ? still + 1 : 0];
  }
  expect.soft(text).toMatchSnapshot(name);
}

/** Each system and each Chromium draws text a little differently, so each has a folder of pictures. */
async function expectPicture(page: Page, subject: Locator | Page, look: string) {
  const version = await page.evaluate(() => /Electron\/(\d+)/.exec(navigator.userAgent)?.[1]);
  const system = `${process.platform}-${process.arch}-electron-${version}`;
  if (!isUpdating() && !existsSync(test.info().snapshotPath(system, 'shell'))) {
    test.info().annotations.push({ type: 'no pictures for this system', description: system });
    return;
  }
  const mask = subject === page ? [page.getByTestId('played-at')] : [];
  await expect.soft(subject).toHaveScreenshot(`${system}/${look}.png`.split('/'), { mask, scale: 'css' });
}

async function switchLook(app: App, page: Page) {
  const { language, theme } = await call(app.page, 'readSettings');
  await app.menu('language');
  await app.menu('theme');
  await page.locator(`html:not([lang=${language}])`).waitFor();
  await page.waitForFunction((theme) => !matchMedia(`(prefers-color-scheme: ${theme})`).matches, theme);
}

/**
 * Checks what is on show in English on dark and in Russian on light: by axe, for clipped text, and against its
 * ARIA snapshot and any picture in tests/e2e/baselines/. It ends in the look that it started in.
 */
export async function expectScreen(app: App, name: string, { page = app.page, part, open }: Options = {}) {
  // A toast leaves by the clock, so it would be in one run's picture and not in the next.
  await page.evaluate(() => {
    for (const close of document.querySelectorAll<HTMLElement>('[data-testid=toast] button:last-child'))
      close.click();
  });
  for (let looks = 0; looks < 2; looks++) {
    const { language, theme } = await call(app.page, 'readSettings');
    const look = `${name}.${language}-${theme}`;
    await open?.();
    const dialog = page.getByRole('dialog');
    const shown = part ?? ((await dialog.count()) > 0 ? dialog : null);
    if (PICTURED.includes(look)) await expectPicture(page, shown ?? page, look);
    await expectAria(shown ?? page.locator('body'), look);
    expect.soft(await accessibilityFaults(page), `axe on ${look}`).toEqual([]);
    expect.soft(await clippedText(page), `clipped text on ${look}`).toEqual([]);
    if (open) await page.keyboard.press('Escape');
    await switchLook(app, page);
  }
}
