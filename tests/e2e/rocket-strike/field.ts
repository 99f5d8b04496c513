import type { Locator } from '@playwright/test';
import { expect, type App } from '../app.ts';
import { importRecord, position, settled } from '../table.ts';

/** The playing screen of Rocket Strike. */
export class Field {
  readonly #app: App;

  constructor(app: App) {
    this.#app = app;
  }

  get page() {
    return this.#app.page;
  }

  get handover() {
    return this.page.getByTestId('handover');
  }

  byId(id: string) {
    return this.page.getByTestId(id);
  }

  /** Its disc, which is what a player clicks. */
  place(name: string) {
    return this.byId(`place-${name}`).locator('.halo');
  }

  cell(owner: number, name: string) {
    return this.byId(`cell-${owner}-${name}`);
  }

  /** Opens a record as a hotseat game, and confirms the first hand-over. */
  async open(record: string) {
    await importRecord(this.#app, record);
    await this.takeOver();
  }

  async takeOver() {
    await this.handover.getByRole('button').last().click();
    await expect(this.handover).toBeHidden();
    await settled(this.page);
  }

  /** Runs a gesture and waits until it has been played. */
  async act(gesture: () => Promise<unknown>) {
    const before = await position(this.page);
    await gesture();
    await expect.poll(() => position(this.page)).toBeGreaterThan(before);
    await settled(this.page);
  }

  async click(target: Locator) {
    await this.act(() => target.click({ force: true }));
  }

  async walk(squad: number, place: string) {
    await this.byId(`roster-${squad}`).click();
    await this.click(this.place(place));
  }

  /** `warned` is for a turn that leaves something unused. */
  async endTurn({ warned = false } = {}) {
    await this.act(async () => {
      await this.byId('end-turn').click();
      if (warned) await this.byId('confirm').click();
    });
  }

  /** The cells of a grid whose spoken names match. */
  async cellsCalled(owner: number, state: RegExp) {
    const names = await this.byId(`grid-${owner}`)
      .getByRole('gridcell')
      .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel ?? ''));
    return names.filter((name) => state.test(name)).map((name) => name.split(',')[0]);
  }

  /** All that the page holds, drawn, hidden or spoken, without the ids that differ from one mounting to the next. */
  async markup() {
    const html = await this.page.evaluate(() => document.body.outerHTML);
    return html.replace(/<!--.*?-->| (id|aria-activedescendant|aria-controls)="[^"]*"/g, '');
  }
}
