import { readFileSync } from 'node:fs';
import type { Match } from '#worker/core/match.ts';
import { decisionsOf } from '#worker/core/turns.ts';
import { annotationOf } from '#worker/protocol/annotations.ts';
import { formatRecord, parseRecord } from '#worker/records/record.ts';
import { reviewDocument } from '#renderer/play/coach/review/stored-review.ts';
import { midGame, sampleRecord } from '../core/positions.ts';
import { GAME_IDS, SKIRMISH } from '../core/records.ts';
import { expect, test } from './app.ts';
import { call } from './harness/bridge.ts';
import { expectScreen } from './looks.ts';
import { chooseFromGameMenu, fixSeeds, importRecord } from './table.ts';

const tag = '@screens';

/** Made-up figures, so that the picture of a review does not change whenever the computer players do. */
function sampleAnnotations(match: Match) {
  const decisions = decisionsOf(match);
  const own = decisions.filter(({ seat }) => seat === 0);
  const marked = [0.3, 0.5, 0.8].map((along) => own[Math.floor(along * own.length)]);
  const reason = {
    en: 'This is what went wrong, and what follows.',
    ru: 'Вот в чём ошибка и что за ней следует.',
  };
  const remedy = { en: 'This is what to do.', ru: 'Вот как надо.' };
  return decisions.map((decision, index) => {
    const along = index / decisions.length;
    const after = 0.45 + 0.4 * along * Math.sin(8 * along);
    const rank = marked.indexOf(decision);
    const mistake = {
      idea: '',
      reason: { en: `${reason.en} ${rank}`, ru: `${reason.ru} ${rank}` },
      remedy,
      refutation: [],
      better: [...decision.actions],
      betterReply: [],
    };
    return annotationOf(decision, {
      before: after + (rank > 0 ? 0.15 * rank : 0),
      after,
      luck: decision === own[0] ? 0.12 : 0,
      mistake: rank > 0 ? mistake : null,
      praise: rank === 0 ? { gain: 0.3, reason: remedy, reply: [] } : null,
    });
  });
}

test('the home screen, the library, the desks and the settings', { tag }, async ({ app }) => {
  const { page } = app;
  await expect(page.getByRole('heading', { level: 2 })).toHaveCount(5);
  await expectScreen(app, 'shell/welcome');
  await page.getByTestId('campaign-battlefield').click();
  await page.getByTestId('begin-campaign').click();
  await page.getByTestId('briefing').waitFor();
  for (const id of GAME_IDS.toReversed())
    await importRecord(app, formatRecord({ match: midGame(id), title: '' }));
  await app.menu('home');
  await expect(page.getByTestId('thumbnail')).toBeVisible();
  await expectScreen(app, 'shell/home');

  const ledger = readFileSync(`${import.meta.dirname}/../renderer/desk/ledger-1.json`, 'utf8');
  await call(page, 'writeDocument', JSON.parse(ledger));
  await page.getByTestId('open-desk').click();
  await page.getByTestId('volume').waitFor();
  await expectScreen(app, 'shell/desk');
  await app.menu('library');
  await expect(page.getByTestId('thumbnail')).toHaveCount(4);
  await expect(page.getByTestId(/^(saved-campaign|volume)$/)).toHaveCount(2);
  await expectScreen(app, 'shell/library');
  // Settings shows the machine's cores.
  await page.evaluate(() => Object.defineProperty(navigator, 'hardwareConcurrency', { value: 2 }));
  await app.menu('settings');
  await expect(page.getByTestId('backups')).toContainText('None yet');
  await expectScreen(app, 'shell/settings');

  await page.evaluate(() => (location.hash = '#/play/404'));
  await page.reload();
  await page.getByTestId('failure').waitFor();
  await expectScreen(app, 'shell/failure');
});

test('the dialogs that every game shares', { tag }, async ({ app }) => {
  const { page } = app;
  const dialog = page.getByRole('dialog');
  const expectDialog = async (name: string) => {
    await dialog.waitFor();
    await expectScreen(app, `dialogs/${name}`);
    await page.keyboard.press('Escape');
    await dialog.waitFor({ state: 'hidden' });
  };
  await app.menu('about');
  await expectDialog('about');
  await page.getByTestId('play-steam-diesel').click();
  await expectDialog('tutorial-offer');

  await importRecord(app, SKIRMISH);
  await chooseFromGameMenu(page, 'Change the players');
  await expectDialog('players');
  const gameMenu = page.locator('[aria-haspopup=menu]');
  await gameMenu.click();
  await expectScreen(app, 'dialogs/game-menu', { part: page.getByRole('menu') });
  await page.keyboard.press('Escape');
  await expectScreen(app, 'dialogs/confirmation', {
    open: async () => {
      await gameMenu.click();
      await page.getByRole('menuitem').last().click();
      await dialog.waitFor();
    },
  });
  await page.keyboard.press('h');
  const hint = page.getByTestId('hint');
  await hint.waitFor();
  await expectScreen(app, 'dialogs/hint', { part: hint.getByRole('button').last() });
  await page.keyboard.press('v');
  await page.getByRole('button', { name: 'What if…' }).click();
  await expectDialog('what-if');

  await app.menu('library');
  await page.getByRole('button', { name: 'Options for' }).click();
  await page.getByRole('menuitem', { name: 'Rename' }).click();
  await expectDialog('rename');
});

// Each game's own tests reach its board, its tutorial and its first mission.
for (const id of GAME_IDS) {
  test(`${id}: set-up, rulebook, campaign, result and review`, { tag }, async ({ app }) => {
    const { page } = app;
    await fixSeeds(page, 7);
    await page.getByTestId(`set-up-${id}`).click();
    await page.getByRole('button', { name: 'Teach me' }).waitFor();
    await expectScreen(app, `${id}/set-up`);
    await page.keyboard.press('F1');
    await page.getByRole('dialog').waitFor();
    await expectScreen(app, `${id}/rulebook`);

    await app.menu('home');
    await page.getByTestId(`campaign-${id}`).click();
    await page.getByTestId('begin-campaign').waitFor();
    await expectScreen(app, `${id}/new-campaign`);
    await page.getByTestId('begin-campaign').click();
    await page.getByTestId('briefing').waitFor();
    await expectScreen(app, `${id}/campaign`);

    const { match } = parseRecord(sampleRecord(id), 0);
    await importRecord(app, sampleRecord(id));
    await call(
      page,
      'writeDocument',
      reviewDocument(page.url().split('/').at(-1)!, match, sampleAnnotations(match)),
    );
    await page.getByTestId('result').waitFor();
    await expectScreen(app, `${id}/result`);
    await page.getByRole('dialog').getByRole('button', { name: 'Review' }).click();
    await page.getByTestId('marked-turn').getByRole('button').first().click();
    await expect(page.getByTestId('luck')).toContainText('+12% for');
    await expectScreen(app, `${id}/review`);
  });
}
