import type { Page } from '@playwright/test';
import { expect, type App } from './app.ts';

const THINKING_TIMEOUT = 90_000;

/** Waits until the last gesture is committed and shown, and the computer has answered it. */
export async function settled(page: Page) {
  // An assertion would look again only after 100 ms, and the tests wait here thousands of times.
  await page.waitForFunction(() => document.querySelector('[data-settled=true]') !== null, null, {
    polling: 10,
    timeout: THINKING_TIMEOUT,
  });
}

/** How many actions of the log are on show. */
export async function position(page: Page) {
  return Number(await page.getByTestId('table').getAttribute('data-position'));
}

/** Makes every fresh seed of this page the same: those of new games, of previews and of shuffles. */
export async function fixSeeds(page: Page, seed = 5) {
  await page.evaluate((seed) => {
    crypto.getRandomValues = <List>(list: List) => (list as Uint32Array).fill(seed) as List;
  }, seed);
}

/** "Play" on the home screen, declining the tutorial. */
export async function quickStart(page: Page, game: string) {
  await page.getByTestId(`play-${game}`).click();
  const decline = page.getByTestId('decline-tutorial');
  await decline.or(page.getByTestId('table')).waitFor();
  if (await decline.isVisible()) await decline.click();
  await settled(page);
}

/** On the set-up screen or in the players' dialog, clicks the named choices: `'Computer', 'Hard', 'MCTS'`. */
export async function chooseSeat(page: Page, seat: number, ...choices: string[]) {
  for (const name of choices)
    await page.getByTestId(`seat-${seat}`).getByRole('radio', { name, exact: true }).click();
}

/** Opens a record, with a person in every seat. */
export async function importRecord(app: App, record: string) {
  const before = app.page.url();
  await app.offerFile(Buffer.from(record));
  await app.menu('import');
  await expect.poll(() => app.page.url()).not.toBe(before);
  await settled(app.page);
}

export async function chooseFromGameMenu(page: Page, name: string) {
  await page.getByRole('button', { name: 'Game menu' }).click();
  await page.getByRole('menuitem', { name }).click();
}

/** Gives a seat of the open game to a person or the computer. */
export async function changeSeat(page: Page, seat: number, ...choices: string[]) {
  await chooseFromGameMenu(page, 'Change the players');
  await chooseSeat(page, seat, ...choices);
  await page.getByRole('button', { name: 'Apply' }).click();
}

/** The record of the open game. An unfinished game with secrets asks first. */
export async function exportedRecord(app: App, { hasSecrets = false } = {}) {
  const save = await app.captureSave();
  await app.menu('export');
  if (hasSecrets) await app.page.getByTestId('confirm').click();
  return save.text();
}

/** Asks for a hint, and goes through its stages to the steps. */
export async function showHintSteps(page: Page) {
  await page.getByTestId('ask-hint').click();
  const [more, step] = [page.getByTestId('hint-more'), page.getByTestId('hint-step')];
  await more.waitFor();
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press('h');
  await step.waitFor();
}

export async function playWholeHint(page: Page) {
  await page
    .getByTestId(/^hint-(step|all)$/)
    .last()
    .click();
}
