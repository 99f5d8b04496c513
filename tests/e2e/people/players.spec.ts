import type { Page } from '@playwright/test';
import { expect, test } from '../app.ts';
import { call } from '../harness/bridge.ts';
import { expectScreen } from '../looks.ts';
import { chooseFromGameMenu, chooseSeat, exportedRecord, fixSeeds, settled } from '../table.ts';

const tag = '@people';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

async function typeName(page: Page, name: string) {
  await page.getByTestId('player-name').fill(name);
  await page.keyboard.press('Enter');
}

async function seatNewPlayer(page: Page, seat: number, name: string) {
  await page.getByTestId(`seat-${seat}`).getByTestId('add-player').click();
  await typeName(page, name);
}

async function resign(page: Page) {
  await settled(page);
  await chooseFromGameMenu(page, 'Resign');
  await page.getByTestId('confirm').click();
  await page.getByTestId('result').waitFor();
}

test('two named players keep a running score, change sides, and can be renamed', { tag }, async ({ app }) => {
  const { page } = app;
  await fixSeeds(page);
  await page.getByTestId('set-up-battlefield').click();
  await chooseSeat(page, 1, 'Person');
  await seatNewPlayer(page, 0, 'Anna');
  await seatNewPlayer(page, 1, 'Boris');
  await page.getByRole('textbox', { name: 'Title' }).fill('Friday');
  await page.getByTestId('start').click();
  await expect(page.getByTestId('status')).toContainText('Anna');
  await resign(page);
  await expect(page.getByRole('dialog', { name: 'Boris wins' })).toContainText('Anna surrendered the camp.');
  await expect(page.getByTestId('rematch-order')).toContainText('Boris attacks');

  await button(page, 'Rematch').click();
  await expect(page.getByTestId('series')).toContainText('1 : 0');
  expect(await exportedRecord(app)).toContain('Title: "Friday"\nPlayer-A: "Boris"\nPlayer-B: "Anna"');
  await resign(page);
  await expect(page.getByTestId('running-score')).toHaveText('Boris 1 : 1 Anna');
  await expectScreen(app, 'players/series');

  await page.getByRole('dialog').getByRole('button', { name: 'Home' }).click();
  await page.getByTestId('open-record').click();
  await page.getByRole('radio', { name: 'Boris' }).click();
  await button(page, 'Rename').click();
  await typeName(page, 'Borya');
  await button(page, 'Delete').click();
  await expect(page.getByRole('radio')).toHaveText(['Anna']);
  await button(page, 'Undo').click();
  await app.menu('library');
  await expect(page.getByTestId('saved-game').last()).toContainText('Borya wins · Anna v Borya');
});

test('a rating moves with a player’s own game, once, and with no other', { tag }, async ({ app }) => {
  const { page } = app;
  const body = { game: 'battlefield', level: 'easy', score: 1 };
  await call(page, 'writeDocument', { kind: 'result', key: 'released', version: 1, body });
  const card = page.getByTestId('record-battlefield');
  await page.getByTestId('open-record').click();
  await page.getByTestId('add-player').click();
  await typeName(page, 'Anna');
  const before = Number(await card.getByTestId('rating').textContent());
  await expect(card.getByRole('row', { name: 'Casual: beaten' })).toBeVisible();
  await card.getByTestId('next-opponent').click();
  await expect(page.getByTestId('level')).toContainText('Normal');
  await resign(page);
  const after = await page.getByTestId('rating-change').locator('b').innerText();
  expect(Number(after)).toBeLessThan(before);
  await page.reload();
  await expect(page.getByTestId('rating-change')).toContainText(after);

  await button(page, 'Rematch').click();
  await page.getByTestId('ask-hint').click();
  await page.getByTestId('hint-more').waitFor();
  await resign(page);
  await expect(page.getByTestId('unrated')).toContainText('a hint');
  await page.getByRole('dialog').getByRole('button', { name: 'Home' }).click();
  await page.getByTestId('open-record').click();
  await expect(card.getByTestId('rating')).toHaveText(after);
  await page.getByTestId('add-player').click();
  await typeName(page, 'Boris');
  await expect(card.getByTestId('rating')).toHaveCount(0);
  await expect(card.getByTestId('next-opponent')).toContainText('Novice');
});

test('a clock waits for a hand-over, and its flag ends a game with a handicap', { tag }, async ({ app }) => {
  const { page } = app;
  await page.getByTestId('set-up-rocket-strike').click();
  await chooseSeat(page, 1, 'Person');
  await seatNewPlayer(page, 1, 'Boris');
  await page.getByRole('combobox', { name: 'Game clock' }).selectOption({ index: 1 });
  await page.getByRole('combobox', { name: 'Handicap' }).selectOption({ index: 2 });
  await page.getByRole('radiogroup', { name: 'It helps' }).getByRole('radio', { name: 'Boris' }).click();
  await expectScreen(app, 'players/terms', { part: page.locator('.card.side') });
  await page.getByTestId('start').click();
  await page.getByTestId('handover').waitFor();

  // Red has less time left than the hand-over will take.
  const { id, seats, extras, status } = await call(page, 'loadGame', 1);
  const gameClock = { minutes: 3, increment: 5, used: [179_700, 0] };
  const progress = { id, seats, status, cursor: 0, from: 0, gestures: [], documents: [] };
  await call(page, 'saveProgress', { ...progress, extras: { ...extras, gameClock } });
  await page.reload();
  await page.getByTestId('handover').waitFor();
  await page.waitForTimeout(700);
  expect((await call(page, 'loadGame', id)).status.outcome).toBeNull();
  await button(page, 'Show my side').click();
  await expect(page.getByRole('dialog', { name: 'Boris wins' })).toContainText('Red ran out of time.');
  await expect(page.getByRole('timer')).toHaveText(['0:00', '3:00']);
  await expect(page.getByTestId('unrated')).toContainText('handicap');
  await expect(page.getByTestId('log')).not.toContainText('resigns');
  expect(await exportedRecord(app)).toMatch(/Points-Blue: 40\n.*Result: lost on time\n\nresign\n$/s);
});
