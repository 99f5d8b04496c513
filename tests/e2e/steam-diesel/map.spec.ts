import { expect, test } from '../app.ts';
import { pressAfresh } from '../harness/slips.ts';
import { expectScreen } from '../looks.ts';
import { settled } from '../table.ts';
import { MapPage, openGame } from './map.ts';
import { LARGEST, LARGEST_ARMIES } from './positions.ts';

/** The middle of the red pixels within half a hex of a point of the window: where a West piece is really drawn. */
function middleOfRed(map: MapPage, near: { x: number; y: number; k: number }) {
  return map.sheet.evaluate((canvas: HTMLCanvasElement, { x, y, k }) => {
    const box = canvas.getBoundingClientRect();
    const ratio = canvas.width / box.width;
    const side = Math.round(1.5 * k * ratio);
    const [left, top] = [x - box.x, y - box.y].map((middle) => Math.round(middle * ratio - side / 2));
    const { data } = canvas.getContext('2d')!.getImageData(left, top, side, side);
    const red = [...Array(side * side).keys()].filter(
      (at) => data[4 * at] > 110 && data[4 * at] > 2.5 * data[4 * at + 1],
    );
    const middle = (values: number[]) => (Math.min(...values) + Math.max(...values) + 1) / 2;
    return {
      ratio,
      x: box.x + (left + middle(red.map((at) => at % side))) / ratio,
      y: box.y + (top + middle(red.map((at) => Math.floor(at / side)))) / ratio,
    };
  }, near);
}

test.describe('The map of Steam and Diesel', { tag: '@steam-diesel' }, () => {
  test('standing orders on the largest map outlast a restart, and run by themselves', async ({ app }) => {
    let map = await openGame(app, LARGEST, LARGEST_ARMIES);
    await map.lasso('43,30', '46,33');
    await expect(app.page.getByTestId('selection')).toContainText('A group of 3');
    await map.hover('52,30');
    await expect(map.preview).toContainText('Standing order: capture this site');
    await map.click('52,30', '46,31');
    await expectScreen(app, 'steam-diesel/orders');
    await map.press('Control+z');
    await expect(app.page.getByTestId('order')).toHaveCount(0);
    await map.press('Control+y e g');
    await expect(app.page.getByTestId('refusal')).toHaveText('Select a unit that can do that.');
    await map.press('n g');

    await app.restart();
    const { page } = app;
    await page.getByTestId('continue').click();
    await settled(page);
    map = new MapPage(page);
    await map.press('a');
    await expect(page.getByTestId('order')).toHaveCount(3);
    await pressAfresh(page, 'a');
    await expect(page.getByTestId('alarm')).toHaveText('The order to 52,30 is carried out.');
    await expect(map.log).toContainText('West captures the mine on 52,30.');
    await map.expectLedger('fuel', '36 +8 0 0');
  });

  test('a drag, a swipe, the keys and the minimap all pan', async ({ app }) => {
    const { page } = app;
    const map = await openGame(app, LARGEST, LARGEST_ARMIES);
    const start = await map.transform();
    const expectShift = (x: number, y: number) =>
      expect
        .poll(map.transform.bind(map))
        .toEqual({ k: start.k, x: expect.closeTo(start.x + x), y: expect.closeTo(start.y + y) });
    await map.hover('45,31');
    const { x, y } = await map.pointOf('45,31');
    await page.mouse.down();
    await page.mouse.move(x - 100, y + 50, { steps: 3 });
    await page.mouse.up();
    await expectShift(-100, 50);
    await expect(page.getByTestId('selection')).toBeHidden();
    await page.mouse.wheel(20, 10);
    await expectShift(-120, 40);
    await page.keyboard.press('Shift+ArrowLeft');
    await expectShift(40, 40);
    await page.getByTestId('minimap').click();
    await map.canvas.hover();
    await expect(page.getByTestId('cursor')).toHaveText(/^6[34],3[56]$/);
  });

  test('a notch of the wheel zooms as much with Ctrl as without, and a pinch still zooms', async ({
    app,
  }) => {
    const { page } = app;
    const map = await openGame(app, LARGEST, LARGEST_ARMIES);
    await map.hover('45,31');
    const zoomOf = async (wheel: number) => {
      const { k } = await map.transform();
      await page.mouse.wheel(0, wheel);
      await expect.poll(async () => (await map.transform()).k).not.toBe(k);
      return (await map.transform()).k / k;
    };
    const plain = await zoomOf(-100);
    await page.keyboard.down('Control');
    expect(await zoomOf(-100)).toBeCloseTo(plain);
    expect(await zoomOf(10)).toBeCloseTo(2 ** -0.2);
  });

  for (const scale of [1, 1.5, 2.5]) {
    test.describe(`at ${scale * 100}%`, () => {
      test.use({ scale });

      test('a click picks the hex that is drawn under it, at every zoom', async ({ app }) => {
        const { page } = app;
        const map = await openGame(app, LARGEST, LARGEST_ARMIES);
        const widths = [];
        for (const wheel of [2000, -500, -2000]) {
          const before = await map.transform();
          await map.hover('44,35');
          await page.mouse.wheel(0, wheel);
          await expect.poll(async () => (await map.transform()).k).not.toBe(before.k);
          const { k } = await map.transform();
          widths.push(Math.round(k));

          await page.mouse.move(5, 5);
          const drawn = await middleOfRed(map, await map.pointOf('44,35'));
          expect(drawn.ratio).toBeCloseTo(scale);
          const probes = {
            '44,35': [0.38, 0],
            '45,35': [0.62, 0],
            '44,34': [-0.32, -0.55],
            '45,36': [0.32, 0.55],
          };
          for (const [name, [across, down]] of Object.entries(probes)) {
            await page.mouse.move(drawn.x + across * k, drawn.y + down * k);
            await expect(page.getByTestId('cursor')).toHaveText(name);
          }
          await page.mouse.click(drawn.x - 0.38 * k, drawn.y);
          await expect(page.getByTestId('selection')).toContainText('Diesel light tank');
          await page.keyboard.press('Escape');
        }
        expect([widths[0], widths[2], new Set(widths).size]).toEqual([15, 110, 3]);
      });
    });
  }
});
