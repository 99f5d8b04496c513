import type { Page } from '@playwright/test';
import { BUILDABLE, KIND_NAMES } from '#worker/games/leviathan/rules/kinds.ts';
import { expect, test, type App } from './app.ts';
import { RussianKeyboard } from './harness/keyboard.ts';
import { recordOf as colonyRecord } from './leviathan/colony.ts';
import { READY_TO_SLAY, WINNING_ORDERS } from './leviathan/positions.ts';
import { ARMED, recordOf as rangeRecord } from './rocket-strike/records.ts';
import { openGame } from './steam-diesel/map.ts';
import { CLASH, SKIRMISH } from './steam-diesel/positions.ts';
import { exportedRecord, fixSeeds, importRecord, settled } from './table.ts';

const tag = '@keyboard';

test.use({ settings: { language: 'ru' } });

/** From the home screen through the set-up to the board, with a person in every seat. */
async function setUp(page: Page, game: string, choose?: (keys: RussianKeyboard) => Promise<void>) {
  const keys = new RussianKeyboard(page);
  await fixSeeds(page);
  await keys.activate(page.getByTestId(`set-up-${game}`));
  await page.getByTestId('start').waitFor();
  await choose?.(keys);
  if (await page.getByTestId('seat-1').count()) {
    await keys.tabTo(page.getByTestId('seat-1').getByRole('radio', { name: 'Компьютер' }));
    await keys.press('ArrowLeft');
  }
  await keys.activate(page.getByTestId('start'));
  await settled(page);
  return keys;
}

async function actionsPlayed(app: App, options = {}) {
  return (await exportedRecord(app, options)).split('\n\n')[1].trim().split('\n');
}

/** Takes the cursor of a square board to each named cell in turn, and presses Enter there. */
function cellPicker(keys: RussianKeyboard, placeOf: (name: string) => [column: number, row: number]) {
  const cursor = keys.page.locator('[role=gridcell][tabindex="0"]');
  return async (names: string) => {
    for (const name of names.split(' ')) {
      const [from, to] = [(await cursor.getAttribute('data-testid'))!.slice(-2), name].map(placeOf);
      await keys.move(to[0] - from[0], to[1] - from[1]);
      await keys.press('Enter');
    }
  };
}

test('Battlefield: every kind of order, until the camp falls', { tag }, async ({ app }) => {
  const { page } = app;
  const keys = await setUp(page, 'battlefield', async (keys) => {
    for (const [side, name] of ['Набег', 'Дружина'].entries())
      await keys.activate(page.getByTestId(`army-${side}`).getByRole('button', { name }));
  });
  const pick = cellPicker(keys, ([row, column]) => [Number(column), Number(row)]);

  await pick('22 22');
  await keys.press('w');
  await pick('23 33');
  await keys.press('n');
  await pick('13');
  await keys.endTurn();
  await pick('26 16');
  await keys.endTurn();

  await pick('23 24 13 14');
  await keys.press('Escape');
  await pick('14 16 33 36');
  await keys.activate(page.getByTestId('squad-a3'));
  await keys.press('ArrowUp');
  await pick('30');
  await keys.endTurn();
  await pick('26 25');
  await keys.endTurn();
  await pick('30');
  await keys.press('w');
  await pick('24 25 36 39');

  await expect(page.getByTestId('result')).toContainText('лагерь');
  const verbs = (await actionsPlayed(app)).map((line) => line.split(' ')[0]);
  expect(new Set(verbs)).toEqual(
    new Set(['place', 'lift', 'end', 'move', 'shoot', 'withdraw', 'enter', 'strike']),
  );
});

test.describe('Leviathan', { tag }, () => {
  const colonyPicker = (keys: RussianKeyboard) =>
    cellPicker(keys, ([column, row]) => [column.charCodeAt(0), Number(row)]);

  test('a colony is built until it sleeps, and its result is kept', async ({ app: { page } }) => {
    const keys = await setUp(page, 'leviathan', async (keys) => {
      await keys.fill(page.getByRole('textbox').first(), '5');
      await keys.fill(page.getByRole('spinbutton'), '9');
    });
    const pick = colonyPicker(keys);
    for (const action of WINNING_ORDERS.trim().split(/\s*[,\n]\s*/)) {
      const [verb, ...rest] = action.split(' ');
      if (verb === 'build')
        await keys.press(`${1 + BUILDABLE.findIndex((kind) => KIND_NAMES[kind] === rest[0])}`);
      if (verb === 'end') await keys.endTurn();
      else await pick(rest.at(-1)!);
    }
    await expect(page.getByTestId('best-result')).toContainText('8 ходов');

    await keys.activate(page.getByRole('dialog').getByRole('button', { name: 'На главную' }));
    await keys.activate(page.getByTestId('set-up-leviathan'));
    await expect(page.getByRole('radio', { name: 'Лёгкий' })).toContainText('8 ходов');
  });

  test('guns guard, aim and fire until the monster dies', async ({ app }) => {
    await importRecord(app, colonyRecord('', READY_TO_SLAY));
    const keys = new RussianKeyboard(app.page);
    const pick = colonyPicker(keys);
    await keys.press('r');
    await pick('d2');
    await keys.press('g');
    expect((await actionsPlayed(app)).at(-1)).toBe('guard d2');
    await keys.press('Control+z Escape');
    for (let volley = 0; volley < 3; volley++) {
      await pick('e2 d2 e1');
      for (const gun of ['f2', 'e3']) {
        await pick(gun);
        await keys.press('f');
      }
    }
    await expect(app.page.getByTestId('result')).toContainText('25');
  });
});

test.describe('Steam and Diesel', { tag }, () => {
  test('an army is raised, takes a site by a standing order, and wins on points', async ({ app }) => {
    const { page } = app;
    const keys = await setUp(page, 'steam-diesel', (keys) =>
      keys.fill(page.getByRole('spinbutton').nth(2), '4'),
    );
    await keys.activate(page.getByTestId('preset-steam'));
    await keys.press('ArrowLeft ArrowLeft Enter');
    await keys.move(0, 2);
    await keys.press('Enter a');
    await keys.endTurn();
    await keys.endTurn();

    await keys.press('Control+a');
    do await keys.press('s');
    while (!/Нич/.test(await page.getByTestId('hex-contents').innerText()));
    await keys.press('Enter');
    const result = page.getByTestId('result');
    while (!(await result.isVisible())) await keys.endTurn();
    await expect(result).toContainText('Ходы закончились при счёте 30 : 20');
  });

  test('every kind of work is done, and the last enemy is destroyed', async ({ app }) => {
    await openGame(app, SKIRMISH, CLASH);
    const { page } = app;
    const keys = new RussianKeyboard(page);
    const pointAt = async (hex: string) => {
      const names = [await page.getByTestId('cursor').innerText(), hex];
      const [from, to] = names.map((name) => name.split(',').map(Number));
      await keys.move(to[0] - from[0], to[1] - from[1]);
    };
    const order = async (hex: string, then: string) => {
      await keys.press('Escape');
      await pointAt(hex);
      await keys.press(`Enter ${then}`);
    };
    const round = async () => {
      await keys.endTurn();
      await keys.endTurn();
    };

    await keys.press('n ArrowDown ArrowDown ArrowLeft w ArrowDown ArrowDown ArrowRight Enter');
    await keys.press('n x Enter n n s Enter n y Enter n d n r Enter');
    await round();
    await order('5,8', 'k Enter');
    await order('6,8', 'ArrowUp ArrowRight Enter');
    await round();
    await order('5,8', 'j Enter');
    await order('6,6', 'b Enter');
    await round();
    await order('6,7', 'u Enter');
    await order('7,7', 'g');
    await order('7,11', 'f s s Enter');
    await expect(page.getByTestId('order')).toHaveCount(2);
    await keys.press('Control+a q');
    await expect(page.getByTestId('order')).toHaveCount(0);

    await round();
    await order('6,7', '');
    await pointAt('13,7');
    await keys.press('Enter');
    await round();
    await order('13,7', 'x Enter');
    const verbs = (await actionsPlayed(app)).map((line) => line.split(' ')[0]);
    expect(verbs).toEqual(
      expect.arrayContaining('move fire capture turret dig repair block clear board unload'.split(' ')),
    );
    await expect(page.getByTestId('result')).toContainText('потерял последний юнит');
  });
});

test.describe('Rocket Strike', { tag }, () => {
  async function takeOver(keys: RussianKeyboard) {
    const handover = keys.page.getByTestId('handover');
    if (await handover.isVisible()) await keys.activate(handover.getByRole('button').last());
  }

  test('objects are hidden, and shells are run and fired until time is up', async ({ app }) => {
    const { page } = app;
    const keys = await setUp(page, 'rocket-strike', (keys) => keys.fill(page.getByRole('spinbutton'), '3'));
    for (let side = 0; side < 2; side++) {
      await takeOver(keys);
      await keys.tabTo(page.getByTestId('piece-1'));
      const shuffled = await page.getByTestId('piece-1').getAttribute('aria-label');
      await keys.press('r ArrowDown');
      await expect(page.getByTestId('piece-1')).not.toHaveAccessibleName(shuffled!);
      await keys.press('s');
      await keys.endTurn();
    }

    let [hasOrders, shots] = [false, 0];
    while (!(await page.getByTestId('result').isVisible())) {
      await takeOver(keys);
      const isRed = await page.getByTestId('grid-0').getByTestId('object').count();
      if (isRed && !hasOrders) {
        await keys.press('1');
        await keys.activate(page.getByTestId('errand-shells'));
        hasOrders = true;
      }
      if (
        isRed &&
        shots < 2 &&
        (await page.getByTestId('tool-shell').getAttribute('aria-disabled')) === 'false'
      ) {
        await keys.press('s');
        await keys.move(-6, shots++ - 4);
        await keys.press('Enter');
      }
      await keys.endTurn();
    }
    await expect(page.getByTestId('points-0')).toHaveText('20');
    await expect(page.getByTestId('result')).toContainText('Время вышло');
  });

  test('squads walk, carry and assemble, and every weapon is used', async ({ app }) => {
    const { page } = app;
    await importRecord(app, rangeRecord(ARMED));
    const keys = new RussianKeyboard(page);
    await takeOver(keys);
    await keys.press('1 ArrowUp Enter 3 ArrowRight ArrowDown Enter t r ArrowRight Enter');
    await keys.press('a ArrowDown ArrowDown ArrowDown Enter 2 ArrowDown Enter s');
    await keys.activate(page.getByTestId('strike-launcher'));
    expect((await actionsPlayed(app, { hasSecrets: true })).slice(-8).join('; ')).toBe(
      'walk 1 launcher; walk 3 launcher; assemble 3; rocket i5; fall blue-wood; ask i8; walk 2 mortar; shell launcher',
    );
  });
});
