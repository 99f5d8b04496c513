import type { Page } from '@playwright/test';
import type { Json } from '#worker/protocol/bridge.ts';
import { expect, test } from './app.ts';
import { endTurn, record } from './battlefield/field.ts';
import { call } from './harness/bridge.ts';
import { expectScreen } from './looks.ts';
import { chooseFromGameMenu, chooseSeat, quickStart, settled } from './table.ts';

const tag = '@computer';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const gameId = (page: Page) => Number(page.url().split('/').at(-1));

async function goTo(page: Page, address: string) {
  await page.evaluate((hash) => history.replaceState(null, '', hash), `#/${address}`);
  await page.reload();
  await settled(page);
}

/** A person's whole army holds the field against two clubmen at their camp, who have just passed. */
async function openWonGame(page: Page, extras: Record<string, Json> = {}, turn = 2) {
  const text = record('swordsmen 13, spearmen 20, riders 11, archers 16', 'clubmen 2', '');
  const headers = Object.fromEntries(
    text
      .trim()
      .split('\n')
      .map((line) => line.split(': ')),
  );
  const turns = [
    ['place 1 33', 'place 2 30', 'place 3 23', 'place 4 42', 'end'],
    ['place 1 39', 'end'],
    ['move 33 34', 'end'],
    ...Array.from({ length: 2 * turn - 3 }, () => ['end']),
  ];
  const id = await call(page, 'createGame', {
    game: 'battlefield',
    title: 'Won',
    parentId: null,
    headers,
    seats: [{ kind: 'person' }, { kind: 'computer', level: 'novice', engine: 'best', seconds: 5 }],
    extras,
    gestures: turns.map((actions, index) => ({ seat: index % 2, actions })),
    cursor: turns.length,
    status: { turn, outcome: null },
  });
  await goTo(page, `play/${id}`);
  await page.getByTestId('surrender').waitFor();
  return id;
}

test(
  'a first game is against the novice, and a win by resignation leads up the ladder',
  { tag },
  async ({ app }) => {
    const { page } = app;
    const level = page.getByTestId('level');
    await quickStart(page, 'battlefield');
    await expect(level).toContainText('Novice');

    await openWonGame(page);
    await expect(page.locator('body')).toBeFocused();
    await expectScreen(app, 'dialogs/surrender', { part: page.getByTestId('surrender') });
    await button(page, 'Accept').click();
    await expect(page.getByTestId('result')).toContainText('surrendered its camp');
    await page.getByTestId('take-advice').click();
    await expect(level).toContainText('Easy');
    await settled(page);
    await chooseFromGameMenu(page, 'Resign');
    await page.getByTestId('confirm').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Home' }).click();

    await page.getByTestId('set-up-battlefield').click();
    await expect(page.getByRole('radio', { name: 'Easy' })).toBeChecked();
    await chooseSeat(page, 1, 'Master');
    await expect(page.getByTestId('level-note')).toHaveText(/^Rating \d+\. Thinks longest/);
  },
);

test(
  'an offer that is declined is not made again, and can still be taken from the menu',
  { tag },
  async ({ app: { page } }) => {
    const id = await openWonGame(page);
    await button(page, 'Play on').click();
    await expect(page.getByTestId('surrender')).toBeHidden();
    await expect.poll(async () => (await call(page, 'loadGame', id)).extras).toEqual({ surrender: false });
    await goTo(page, `play/${id}`);
    await endTurn(page);
    await button(page, 'Game menu').click();
    const accept = page.getByRole('menuitem', { name: 'Accept the computer’s resignation' });
    await accept.waitFor();
    await expect(page.getByTestId('surrender')).toBeHidden();
    await accept.click();
    await expect(page.getByRole('dialog')).toContainText('Victory');
  },
);

test('a first campaign meets the novice, and says what accepting a resignation would miss @campaign', async ({
  app: { page },
}) => {
  await page.getByTestId('campaign-battlefield').click();
  await expect(page.getByTestId('opponent')).toContainText('starts at the level “Novice”');
  await page.getByTestId('begin-campaign').click();
  await page.getByTestId('to-battle').click();
  await expect(page.getByTestId('level')).toContainText('Novice');
  await settled(page);

  // The campaign's battle is swapped for one that is as good as won.
  const { extras } = await call(page, 'loadGame', gameId(page));
  const [document] = await call(page, 'listDocuments', 'campaign');
  const body = JSON.parse(JSON.stringify(document.body));
  body.battles[0].gameId = gameId(page) + 1;
  await call(page, 'writeDocument', { ...document, body });
  await openWonGame(page, extras, 10);
  await button(page, 'Accept').click();
  await expect(page.getByRole('dialog')).toContainText('2 of 3 stars. The objective itself stays unmet');
  await page.getByTestId('confirm').click();
  await page.getByTestId('onward').first().click();
  await expect(page.getByRole('heading', { name: 'Load the carts' })).toBeVisible();
});
