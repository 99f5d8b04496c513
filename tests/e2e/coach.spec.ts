import type { Page } from '@playwright/test';
import { formatRecord, parseRecord } from '#worker/records/record.ts';
import { blunderIn, midGame, sampleRecord } from '../core/positions.ts';
import { GAME_IDS, SKIRMISH } from '../core/records.ts';
import { expect, test, type App } from './app.ts';
import {
  chooseSeat,
  exportedRecord,
  importRecord,
  playWholeHint,
  position,
  settled,
  showHintSteps,
} from './table.ts';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

async function openMidGame(app: App, gameId: string) {
  const match = midGame(gameId);
  await importRecord(app, formatRecord({ match, title: 'Original' }));
  if (match.game.secrets) await button(app.page, 'Show my side').click();
  await settled(app.page);
  return match;
}

test('a hint comes in stages and can be played, in every game @coach', async ({ app }) => {
  const { page } = app;
  for (const gameId of GAME_IDS) {
    const { log } = await openMidGame(app, gameId);
    await showHintSteps(page);
    await expect(page.getByTestId('hint').getByRole('listitem').first()).toHaveText(/\w+ \w+/);
    expect(await position(page)).toBe(log.length);
    await playWholeHint(page);
    // Whether End turn's question comes up depends on the plan.
    await expect(async () => {
      if (await page.getByTestId('confirm').isVisible()) await page.getByTestId('confirm').click();
      expect(await position(page)).toBeGreaterThan(log.length);
    }).toPass();
    await expect(page.getByTestId('hint')).toBeHidden();
  }
});

test('a replay scrubs by action and by turn, plays, and leaves the game as it was @coach', async ({
  app,
}) => {
  const { page } = app;
  await importRecord(app, `${SKIRMISH}move 34 24\nend\nmove 36 26\n`);
  const record = await exportedRecord(app);
  const after = async (key: string, expected: number) => {
    await page.keyboard.press(key);
    await expect.poll(() => position(page)).toBe(expected);
  };
  await after(',', 7);
  await after('<', 4);
  await after('.', 5);
  await after('>', 7);
  await page.getByRole('slider').focus();
  await after('Home', 0);
  await after('p', 8);
  await page.getByRole('button', { name: 'Back to the game' }).click();
  await settled(page);
  expect(await exportedRecord(app)).toBe(record);
});

test('a review marks the blunder, is stored, and offers another try @coach', async ({ app }) => {
  const { record, turn } = blunderIn('battlefield');
  await importRecord(app, record);
  await app.page.getByRole('dialog').getByRole('button', { name: 'Review' }).click();
  await expect(app.page.getByTestId('marked-turn').first()).toContainText(`Round ${turn}`);
  await app.restart();

  const { page } = app;
  const workers = () => page.workers().length;
  await app.menu('library');
  await page.getByTestId('thumbnail').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Review' }).click();
  const worst = page.getByTestId('marked-turn').first();
  await worst.getByRole('button', { name: 'See what follows' }).click();
  await expect(page.getByTestId('status')).toHaveText(/The turn and the best reply: action (\d+) of \1$/);
  await worst.getByRole('button', { name: 'See the better turn' }).click();
  await expect(page.getByTestId('status')).toContainText('The better turn and the reply');
  await button(page, 'The game as played').click();
  expect(workers(), 'a stored review needs no search').toBe(0);
  await expect(page.getByTestId('turn')).toContainText(`Round ${turn}`);
  await expect(page.getByTestId('luck')).toHaveText('Luck played no part.');

  const start = await position(page);
  await worst.getByRole('button', { name: 'Try again from here' }).click();
  await button(page, 'Give it to the computer').click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('What if');
  await settled(page);
  expect(await position(page)).toBe(start);
});

test('a review shows its progress, and can be cancelled @coach', async ({ app }) => {
  const { page } = app;
  await importRecord(app, sampleRecord('rocket-strike'));
  await page.getByRole('dialog').getByRole('button', { name: 'Review' }).click();
  await expect
    .poll(async () => Number(await page.getByRole('progressbar').getAttribute('aria-valuenow')))
    .toBeGreaterThan(0);
  await button(page, 'Cancel').click();
  await expect(button(page, 'Analyse the game')).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(0);

  const boards = new Set();
  for (const name of ['Red', 'Blue', 'Everything']) {
    await page.getByTestId('replay').getByRole('radio', { name }).click();
    await expect(page.getByTestId('replay').getByRole('radio', { name })).toBeChecked();
    boards.add(
      await page.getByRole('main').evaluate((main) => main.querySelectorAll('*').length + main.innerHTML),
    );
  }
  expect(boards.size).toBe(3);
});

test('a branch is played apart, and listed under its game @coach', async ({ app }) => {
  const { page } = app;
  const { log } = await openMidGame(app, 'battlefield');
  const record = await exportedRecord(app);
  await page.keyboard.press('<');
  await button(page, 'What if…').click();
  await button(page, 'Play from here').click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('What if');
  await settled(page);
  await expect(page.getByTestId('table')).toHaveAttribute('data-can-act', 'true');

  await app.menu('library');
  await expect(page.getByTestId('saved-game')).toHaveCount(1);
  await expect(page.getByTestId('saved-game').getByTestId('branch')).toContainText('What if');
  await page.getByTestId('thumbnail').click();
  await settled(page);
  expect(await position(page)).toBe(log.length);
  expect(await exportedRecord(app)).toBe(record);
});

test('no hint, replay or branch of an unfinished match tells a secret @coach', async ({ app }) => {
  const { page } = app;
  const match = await openMidGame(app, 'rocket-strike');
  const posted = await page.evaluateHandle(() => {
    const messages: unknown[] = [];
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message: {
      path: string[];
      argumentList: { value: unknown }[];
    }) {
      const [first, second] = message.argumentList.map(({ value }) => value as object);
      if (message.path[0] === 'begin') messages.push(first);
      if (message.path[0] === 'explain') messages.push({ headers: first, ...second });
      post.call(this, message);
    };
    return messages;
  });
  await page.keyboard.press('h');
  await expect(page.getByTestId('hint')).toBeVisible();
  const messages = JSON.parse(await posted.evaluate((messages) => JSON.stringify(messages)));
  expect(messages.length).toBeGreaterThan(1);
  for (const told of messages) {
    expect(told.view).toEqual(JSON.parse(JSON.stringify(match.view(0))));
    expect(told.headers).not.toHaveProperty('Seed');
  }

  await page.keyboard.press('v');
  await expect(page.getByTestId('replay')).toBeVisible();
  await expect(page.getByTestId('replay').getByRole('radio')).toHaveCount(0);
  await expect(button(page, 'Review')).toHaveCount(0);

  await button(page, 'What if…').click();
  await chooseSeat(page, 1, 'Person');
  await button(page, 'Play from here').click();
  await button(page, 'Show my side').click();
  const branch = parseRecord(await exportedRecord(app, { hasSecrets: true }), 0).match;
  expect(branch.view(0)).toEqual(match.view(0));
  expect(branch.view(1)).not.toEqual(match.view(1));
  expect(branch.opening.seed).not.toBe(match.opening.seed);
});
