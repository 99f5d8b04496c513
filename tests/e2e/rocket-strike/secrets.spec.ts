import { BLUE_LAYOUT, RED_LAYOUT } from '#tests/games/rocket-strike/rules/scene.ts';
import { expect, test, type App } from '../app.ts';
import { expectScreen } from '../looks.ts';
import { changeSeat, importRecord } from '../table.ts';
import { Field } from './field.ts';
import { recordOf } from './records.ts';

const tag = '@rocket-strike';
const TURNS_IN_THREE_HOURS = 36;
const PRIVATE_PARTS = '[role=grid], [role=log], [data-testid=object]';

interface Secrets {
  readonly layout: string;
  readonly asked: string;
}

const RED: Secrets = { layout: RED_LAYOUT, asked: 'h5' };
const OTHER_RED: Secrets = {
  layout: 'hide f2-i2; hide f4-h4; hide f6-h6; hide f8-g8; hide k8-l8; hide m2-m3',
  asked: 'c9',
};

/** Blue to move at 0:25, a turn before Red's radar answer. */
const gameWith = ({ layout, asked }: Secrets) =>
  recordOf(
    `${layout}; ${BLUE_LAYOUT}; lot red; walk 1 red-wood; end; end; lot red; roll 6; walk 1 radar; ask ${asked}`,
    25,
  );

/** The whole page at each hand-over and on Blue's turns, before and after a restart, and Red's own page. */
async function pagesSeen(field: Field, app: App, red: Secrets) {
  const others: string[] = [];
  const handOver = async () => {
    await expect(field.handover).toBeVisible();
    await expect(field.page.locator(PRIVATE_PARTS)).toHaveCount(0);
    others.push(await field.markup());
    await field.takeOver();
  };
  await importRecord(app, gameWith(red));
  await handOver();
  others.push(await field.markup());
  await field.endTurn();
  await handOver();
  const own = await field.markup();
  await field.endTurn({ warned: true });

  await app.restart();
  const thumbnail = field.byId('thumbnail');
  await expect(thumbnail.getByTestId('object')).toHaveCount(0);
  others.push(await thumbnail.innerHTML());
  await field.byId('continue').click();
  await handOver();
  await expect(field.byId('log')).toContainText('Red gets an answer from the radar.');
  others.push(await field.markup());
  return { others, own };
}

test(
  'only Red’s own page depends on Red’s secrets, at each hand-over and after a load',
  { tag },
  async ({ app }) => {
    const field = new Field(app);
    const one = await pagesSeen(field, app, RED);
    await app.restart();
    await field.byId('continue').waitFor();
    const other = await pagesSeen(field, app, OTHER_RED);
    expect(other.others).toEqual(one.others);
    expect(one.own).toContain('The radar says that H5 is occupied.');
    expect(other.own).toContain('The radar says that C9 is empty.');
  },
);

test('a whole hotseat match shows each side its own layout alone', { tag }, async ({ app }) => {
  const field = new Field(app);
  const { page } = app;
  await field.open(recordOf(''));
  await field.endTurn();
  await expectScreen(app, 'rocket-strike/handover');
  await field.takeOver();
  await expect(field.byId('object')).toHaveCount(6);
  await field.endTurn();

  for (let turn = 0; turn < TURNS_IN_THREE_HOURS; turn++) {
    // Blue keeps the screen if it wins the lot straight after hiding.
    if (turn > 0 || (await field.handover.isVisible())) {
      await expect(page.locator(PRIVATE_PARTS)).toHaveCount(0);
      await field.takeOver();
    }
    const seat = (await field.byId('status').innerText()).includes('Red') ? 0 : 1;
    expect(await field.cellsCalled(1 - seat, /not fired at/)).toHaveLength(150);
    await expect(field.byId(`grid-${1 - seat}`).getByTestId('object')).toHaveCount(0);
    if (turn === 0) {
      await app.menu('export');
      await expect(field.byId('confirm')).toBeVisible();
      await page.keyboard.press('Escape');
      await expect(field.byId('confirm')).toBeHidden();
    }
    await field.act(() => page.keyboard.press('e'));
  }
  await expect(page.getByRole('dialog')).toContainText('Time ran out at 0 points each.');
  await expect(field.byId('object')).toHaveCount(12);
  await expect(field.byId('flag-draw')).toHaveCount(2);
});

test('giving one’s seat to the computer does not show the other side unasked', { tag }, async ({ app }) => {
  const field = new Field(app);
  await importRecord(app, gameWith(RED));
  await field.takeOver();
  await changeSeat(app.page, 1, 'Computer', 'Easy');
  await expect(field.handover).toContainText('Red');
  await expect(app.page.locator(PRIVATE_PARTS)).toHaveCount(0);
});
