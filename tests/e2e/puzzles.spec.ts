import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import type { Puzzle } from '#worker/protocol/coach.ts';
import { puzzleOfDay } from '#renderer/puzzles/daily.ts';
import { GAME_IDS } from '../core/records.ts';
import { expect, test } from './app.ts';
import { cell, click } from './battlefield/field.ts';
import { call } from './harness/bridge.ts';
import { expectScreen } from './looks.ts';
import { changeSeat, importRecord, position, settled } from './table.ts';

const tag = '@puzzles';
const read = (path: string) => readFileSync(`${import.meta.dirname}/../../${path}`, 'utf8');
const puzzlesOf = (gameId: string): Puzzle[] => JSON.parse(read(`resources/puzzles/${gameId}.json`)).puzzles;

const OPEN_CAMP = read('tests/coach/open-camp.ffr');
/** A defence by two steps, and the first day since 2027 that has it. */
const DEFENCE = puzzlesOf('battlefield').find(({ solution }) =>
  /^(move \d+ \d+,){2}end$/.test(solution.join()),
)!;
const ALL = GAME_IDS.flatMap(puzzlesOf);
const ITS_DAY = [...Array(2 * ALL.length).keys()].find(
  (day) => puzzleOfDay(ALL, Date.UTC(2027, 0, 1 + day) / 86_400_000).id === DEFENCE.id,
)!;

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const exercise = (page: Page) => page.getByTestId('exercise');
const setDay = (page: Page, day: number) => page.clock.setFixedTime(new Date(2027, 0, 1 + day, 12));

/** Whatever End turn asks first. */
async function endTurn(page: Page, until = page.locator('[data-answer=failed], [data-answer=solved]')) {
  await page.getByTestId('end-turn').click();
  await page.getByTestId('confirm').or(until).waitFor();
  if (await page.getByTestId('confirm').isVisible()) await page.getByTestId('confirm').click();
  await until.waitFor();
}

async function solveDefence(page: Page) {
  await settled(page);
  for (const move of DEFENCE.solution.slice(0, -1)) await click(page, move.slice('move '.length));
  await endTurn(page);
  await expect(exercise(page)).toContainText('Solved!');
}

test(
  'a wrong try is answered on the board, a right one is saved, and neither is a game',
  { tag },
  async ({ app }) => {
    let { page } = app;
    await setDay(page, ITS_DAY + 1);
    await page.getByTestId('open-puzzles').click();
    await page
      .getByTestId('puzzle')
      .nth(ALL.findIndex(({ id }) => id === DEFENCE.id))
      .click();
    await settled(page);
    const start = await position(page);
    await app.menu('undo');
    await expect(page.getByTestId('refusal')).toContainText('The puzzle begins here.');
    await endTurn(page);
    await expect(exercise(page)).toContainText('That can lose before your next turn.');
    await expect.poll(() => position(page)).toBeGreaterThan(start + 1);
    await button(page, 'Try again').click();
    await settled(page);
    expect(await position(page)).toBe(start);
    await expectScreen(app, 'puzzles/puzzle');
    await solveDefence(page);

    await app.restart();
    ({ page } = app);
    await setDay(page, ITS_DAY + 1);
    await page.getByTestId('open-puzzles').click();
    await expect(page.getByTestId('solved-count')).toHaveText('1 of 60 solved');
    await expectScreen(app, 'puzzles/list');
    expect((await call(page, 'listGames', { offset: 0, limit: 9 })).games).toEqual([]);
  },
);

test('the puzzle of the day makes a streak, which a missed day ends', { tag }, async ({ app }) => {
  const { page } = app;
  const streakOn = async (day: number) => {
    await setDay(page, day);
    await app.menu('home');
    await page.getByTestId('open-puzzles').click();
    return page.getByTestId('streak');
  };
  await expect(await streakOn(ITS_DAY)).toContainText('begin a streak');
  await button(page, 'Solve it').click();
  await solveDefence(page);
  await button(page, 'To the puzzles').click();
  await expect(page.getByTestId('daily-puzzle')).toContainText('A new one comes tomorrow.');
  await expect(await streakOn(ITS_DAY + 1)).toContainText('Streak: 1 day.');
  await expect(await streakOn(ITS_DAY + 2)).toContainText('begin a streak');
});

test('a puzzle of each game opens and shows a solution, which does not count', { tag }, async ({ app }) => {
  const { page } = app;
  for (const [index, gameId] of GAME_IDS.entries()) {
    await app.menu('home');
    await page.getByTestId('open-puzzles').click();
    await page.getByRole('radio').nth(index).click();
    await button(page, 'Next unsolved').click();
    await settled(page);
    await expect(page.getByTestId('table')).toHaveAttribute('data-can-act', 'true');
    await button(page, 'Show a solution').click();
    await expect(page.getByTestId('status')).toContainText(`of ${puzzlesOf(gameId)[0].solution.length}`);
  }
  await page.evaluate((id) => (location.hash = `#/puzzle/${id}`), DEFENCE.id);
  await page.reload();
  await button(page, 'Show a solution').click();
  await button(page, 'Start again').click();
  await solveDefence(page);
  await expect(exercise(page)).toContainText('it will count only on another day');
  expect(await call(page, 'listDocuments', 'puzzle-solved')).toEqual([]);
});

test(
  'a reviewed mistake is set again: the same turn is refuted, and a good one accepted',
  { tag },
  async ({ app }) => {
    const { page } = app;
    await importRecord(app, OPEN_CAMP);
    await page.getByRole('dialog').getByRole('button', { name: 'Review' }).click();
    await button(page, 'Learn from your mistakes').click();
    await settled(page);
    await click(page, '30 32');
    await endTurn(page);
    await expect(exercise(page)).toContainText(
      'The spearmen left the camp, and the riders on 24 can reach it.',
    );
    await expectScreen(app, 'puzzles/practice', { part: exercise(page) });
    await expect(cell(page, '30')).toHaveAccessibleName(/Riders/);

    await button(page, 'Try again').click();
    await settled(page);
    await click(page, '63 64 24');
    await endTurn(page);
    await expect(exercise(page)).toContainText('that is a good turn');
    await button(page, 'To the puzzles').click();
    await expect(page.getByTestId('own-mistakes').getByRole('button')).toHaveAccessibleName(/solved$/);
  },
);

test.describe('with the coach in play', () => {
  test.use({ settings: { coach: 'gentle' } });

  test('a turn that throws the game away is stopped, shown and taken back @coach', async ({ app }) => {
    const { page } = app;
    const objection = page.getByTestId('objection');
    await importRecord(app, OPEN_CAMP.slice(0, OPEN_CAMP.indexOf('move')));
    await changeSeat(page, 1, 'Computer');
    await settled(page);
    await click(page, '30 32');
    await endTurn(page, objection);
    await expect(objection).toContainText('The spearmen left the camp');
    await expectScreen(app, 'dialogs/objection', { part: objection });
    await button(page, 'Show why').click();
    await expect(cell(page, '30')).toHaveAccessibleName(/Riders/);
    await page.keyboard.press('Escape');
    await button(page, 'Take it back').click();
    await expect(cell(page, '30')).toHaveAccessibleName(/Spearmen/);
    await expect(objection).toBeHidden();
  });
});
