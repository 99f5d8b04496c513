import type { Page } from '@playwright/test';
import { expect, type App } from '../app.ts';
import { pressAfresh } from '../harness/slips.ts';
import { importRecord, settled } from '../table.ts';

/** Drives the map as a player does, by hex names. */
export class MapPage {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  get canvas() {
    return this.page.getByTestId('map');
  }

  /** The picture under the map, which may be larger than it. */
  get sheet() {
    return this.page.getByTestId('map-sheet');
  }

  get preview() {
    return this.page.getByTestId('preview');
  }

  get log() {
    return this.page.getByTestId('log');
  }

  async transform() {
    // The camera finds its place only once the canvas has been measured.
    await expect(this.sheet).toHaveAttribute('width');
    await expect(this.canvas).toHaveAttribute('data-zooming', 'false');
    const [x, y, k] = (await this.canvas.getAttribute('data-transform'))!.split(' ').map(Number);
    return { x, y, k };
  }

  /** Where a hex's centre is in the window. The geometry is spelt out here, apart from the product's. */
  async pointOf(name: string) {
    const [column, row] = name.split(',').map(Number);
    const [{ x, y, k }, box] = await Promise.all([this.transform(), this.canvas.boundingBox()]);
    return { x: box!.x + x + k * (column + (row % 2) / 2), y: box!.y + y + (k * row * Math.sqrt(3)) / 2, k };
  }

  async hover(name: string) {
    const { x, y } = await this.pointOf(name);
    await this.page.mouse.move(x, y);
    await expect(this.page.getByTestId('cursor')).toHaveText(name);
  }

  async click(...names: string[]) {
    for (const name of names) {
      await this.hover(name);
      await this.page.mouse.down();
      await this.page.mouse.up();
      await settled(this.page);
    }
  }

  async drag(...names: string[]) {
    const [start, ...rest] = await Promise.all(names.map((name) => this.pointOf(name)));
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    for (const { x, y } of rest) await this.page.mouse.move(x, y);
    await this.page.mouse.up();
  }

  async lasso(from: string, to: string) {
    const [start, end] = [await this.pointOf(from), await this.pointOf(to)];
    await this.page.mouse.move(start.x, start.y);
    await this.page.keyboard.down('Shift');
    await this.page.mouse.down();
    await this.page.mouse.move(end.x, end.y, { steps: 2 });
    await this.page.mouse.up();
    await this.page.keyboard.up('Shift');
  }

  /** Keys are separated by spaces. */
  async press(keys: string) {
    for (const key of keys.split(' ')) {
      await pressAfresh(this.page, key);
      await settled(this.page);
    }
  }

  /** Stock, income, spent and what orders need. */
  async expectLedger(resource: 'fuel' | 'water', figures: string) {
    await expect(this.page.getByTestId(`ledger-${resource}`).getByRole('cell')).toHaveText(
      figures.split(' '),
    );
  }
}

/** Opens a hotseat game. `actions` are separated by semicolons or lines. */
export async function openGame(app: App, headers: string, actions: string) {
  const lines = actions.split(/[;\n]/).map((line) => line.trim());
  await importRecord(app, `Game: steam-diesel\nRules: 1\nSeed: 1\n${headers}\n\n${lines.join('\n')}\n`);
  return new MapPage(app.page);
}
