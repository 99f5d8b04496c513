import { expect, test } from './app.ts';
import { record } from './battlefield/field.ts';
import { hold, pressTwice } from './harness/slips.ts';
import { Field } from './rocket-strike/field.ts';
import { ARMED, LAID_OUT, recordOf } from './rocket-strike/records.ts';
import { openGame } from './steam-diesel/map.ts';
import { SKIRMISH } from './steam-diesel/positions.ts';
import { chooseFromGameMenu, importRecord, position, settled } from './table.ts';

const tag = '@slips';

test('one gesture does one thing', { tag }, async ({ app }) => {
  const { page } = app;

  await test.step('a double click disbands one squad, and counts twice on a stepper', async () => {
    await page.getByTestId('set-up-battlefield').click();
    const army = page.getByTestId('army-0');
    const squads = await army.getByRole('listitem').count();
    await army.getByRole('listitem').first().getByRole('button').last().dblclick();
    await expect(army.getByRole('listitem')).toHaveCount(squads - 1);
    const men = army.getByRole('spinbutton').first();
    const before = Number(await men.inputValue());
    await army.getByRole('listitem').first().getByRole('button').first().dblclick();
    await expect(men).toHaveValue(String(before - 2));

    await page.keyboard.press('Escape');
    await page.getByTestId('set-up-battlefield').click();
    await expect(men, 'the army outlasts a stray Escape').toHaveValue(String(before - 2));
  });

  await importRecord(app, record('clubmen 10', 'clubmen 10', 'place 1 30; end; place 1 39; end'));
  const start = await position(page);
  const played = (actions: number) => async () => {
    await expect.poll(() => position(page)).toBe(start + actions);
    await settled(page);
  };

  await test.step('E twice, or held, ends one hotseat turn', async () => {
    await pressTwice(page, 'e', played(1));
    await hold(page, 'e', played(2));
    await played(2)();
  });

  await test.step('a clicked button does not keep the focus', async () => {
    await page.getByTestId('end-turn').dblclick();
    await played(3)();
    await expect(page.getByTestId('end-turn')).not.toBeFocused();
    await chooseFromGameMenu(page, 'last turn');
    await expect(page.getByRole('menu')).toBeHidden();
    await settled(page);
    await page.keyboard.press('ArrowDown');
    await expect(page.locator('[role=gridcell]:focus')).toHaveCount(1);
  });

  await test.step('a double click leaves open the dialog that it opens', async () => {
    await page.getByRole('button', { name: /rules/i }).dblclick({ delay: 100 });
    await expect(page.getByRole('dialog')).toBeVisible();
    await page.mouse.click(5, 5);
    await expect(page.getByRole('dialog')).toBeHidden();
  });

  await test.step('and the menu, whose question does not outlast the screen', async () => {
    await page.getByRole('button', { name: 'Game menu' }).dblclick({ delay: 100 });
    await page.getByRole('menuitem', { name: 'Resign' }).click();
    await expect(page.getByRole('dialog')).toContainText('Resign?');
    await app.menu('home');
    await expect(page.getByRole('dialog')).toBeHidden();
  });

  await test.step('Ctrl+Z brings back a squad disbanded in camp', async () => {
    await page.getByTestId('campaign-battlefield').click();
    await page.getByTestId('begin-campaign').click();
    await page.getByRole('radio', { name: 'Camp' }).click();
    const disband = page.getByRole('button', { name: /^Disband/ });
    const squads = await disband.count();
    await disband.first().dblclick();
    await expect(disband).toHaveCount(squads - 1);
    await page.keyboard.press('Control+z');
    await expect(disband).toHaveCount(squads);
  });
});

test('Enter on End turn, held or twice, stops at the hand-over', { tag }, async ({ app }) => {
  const field = new Field(app);
  const confirm = field.handover.getByRole('button').last();
  await field.open(recordOf(LAID_OUT, 10));
  for (const slip of [hold, pressTwice]) {
    await field.byId('end-turn').focus();
    await slip(app.page, 'Enter', () => expect(confirm).toBeFocused());
    await expect(field.handover).toBeVisible();
    await field.takeOver();
  }
});

test('a hotseat match keeps its secrets from a branch and from undo', { tag }, async ({ app }) => {
  const field = new Field(app);
  await field.open(recordOf(ARMED));
  const match = app.page.url();
  await app.page.keyboard.press('v');
  await app.page.getByRole('button', { name: 'What if…' }).click();
  await app.page.getByRole('button', { name: 'Play from here' }).click();
  await expect.poll(() => app.page.url()).not.toBe(match);

  await app.restart();
  await field.byId('continue').click();
  await expect(field.handover).toContainText('They belong to Red');
  await expect(field.byId('object')).toHaveCount(0);
  await field.takeOver();
  await expect(field.byId('grid-0').getByTestId('object')).toHaveCount(6);

  await chooseFromGameMenu(app.page, 'Resign');
  await field.byId('confirm').click();
  await app.page.getByRole('dialog').getByRole('button', { name: 'Review' }).click();
  await app.page.getByRole('radio', { name: 'Everything' }).click();
  const end = await position(app.page);
  await app.page.keyboard.press('Control+z');
  await expect(field.byId('refusal')).toContainText('A finished game stays as it ended');
  expect(await position(app.page)).toBe(end);

  await app.menu('export');
  await expect(app.page.getByRole('dialog')).toContainText('a match that is not over');
});

test('a layout and an army in the making outlast a replay and a restart', { tag }, async ({ app }) => {
  const field = new Field(app);
  const objects = () =>
    field
      .byId('layout-editor')
      .getByRole('button')
      .evaluateAll((all) => all.map((each) => each.ariaLabel));
  await field.open(recordOf(''));
  await field.byId('shuffle').click();
  const arranged = await objects();
  expect(arranged).toHaveLength(6);
  await app.page.keyboard.press('v');
  await expect(field.byId('layout-editor')).toBeHidden();
  await app.page.keyboard.press('v');
  await expect.poll(objects).toEqual(arranged);
  await app.page.reload();
  await field.takeOver();
  await expect.poll(objects).toEqual(arranged);

  await openGame(app, SKIRMISH, 'lots west');
  await app.page
    .getByTestId(/^preset-/)
    .last()
    .click();
  await app.page
    .getByTestId(/^recruit-/)
    .getByRole('button', { name: /^Remove/, disabled: false })
    .first()
    .click();
  const army = await field.byId('army-builder').innerText();
  await app.restart();
  await field.byId('continue').click();
  await expect(field.byId('army-builder')).toHaveText(army, { useInnerText: true });
});
