import type { Page } from '@playwright/test';
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type App } from '../app.ts';
import { fixSeeds, settled } from '../table.ts';

/** From the home screen. `source` is the name of a built-in mission, and a blank without it. */
export async function createDesign(
  page: Page,
  kind: 'house-rules' | 'mission' | 'campaign',
  game: string,
  source?: string,
) {
  await fixSeeds(page);
  await page.getByTestId('open-workshop').click();
  await page.getByTestId(`new-${kind}`).click();
  await page.getByRole('radio', { name: game }).click();
  if (source) await page.getByLabel('Start from').selectOption(`Built in: ${source}`);
  await page.getByTestId('create').click();
  await page.getByTestId('editor').waitFor();
}

export async function showTab(
  page: Page,
  name: 'Map' | 'Board' | 'Briefing' | 'Story' | 'Rules' | 'Playtest',
) {
  await page.getByRole('radiogroup', { name: 'Parts of the design' }).getByRole('radio', { name }).click();
}

/** Ten games by Novice. Resolves to the report's summary. */
export async function playtest(page: Page) {
  await showTab(page, 'Playtest');
  await page.getByLabel('Level').selectOption('Novice');
  await page.getByRole('radio', { name: '10' }).click();
  await page.getByTestId('start-playtest').click();
  return page.locator('[data-testid=summary][data-status=done]').innerText({ timeout: 120_000 });
}

/** Exports the open design, empties the library, imports the file and presses Play. Resolves to the file's text. */
export async function shareAndPlay(app: App) {
  const save = await app.captureSave();
  await app.menu('export');
  const text = await save.text();
  await app.quit();
  for (const name of readdirSync(app.dataDir))
    if (!name.endsWith('.json')) rmSync(join(app.dataDir, name), { recursive: true });
  await app.start();
  await fixSeeds(app.page);
  await app.offerFile(Buffer.from(text), 'shared.ffw');
  await app.menu('import');
  await expect(app.page.getByTestId('design')).toHaveCount(1);
  await app.page.getByTestId('design').getByRole('button', { name: /^Play/ }).click();
  return text;
}

export async function closeBriefing(page: Page) {
  await page.getByRole('dialog').getByRole('button', { name: 'To battle' }).click();
  await settled(page);
}
