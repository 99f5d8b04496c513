import { copyFileSync } from 'node:fs';
import { expect, test, type App } from '../app.ts';

const NOON = Date.UTC(2026, 5, 6, 12);
const MINUTE = 60_000;

export const LAYOUTS = ['A1-D1 A3-C3 A5-C5 A7-B7 A9-B9 O9-O10', 'H2-H5 J2-L2 J4-L4 J6-K6 J8-K8 A10-B10'];

/** The organiser of an event, whose clock stands still between calls of `at`. */
export class Tent {
  readonly #app: App;

  constructor(app: App) {
    this.#app = app;
  }

  get page() {
    return this.#app.page;
  }

  get alerts() {
    return this.part('alerts').getByRole('listitem');
  }

  /** The newest first. */
  get log() {
    return this.part('desk-log').getByRole('listitem');
  }

  part(testId: string) {
    return this.page.getByTestId(testId);
  }

  press(name: string) {
    return this.page.getByRole('button', { name, exact: true }).click();
  }

  /** Sets the time of day in every window, in minutes since noon. To the app a jump is like a sleep. */
  at(minute: number) {
    return this.#app.electron.context().clock.setFixedTime(NOON + minute * MINUTE);
  }

  /** Lets time pass in a running match, and tells the desk that it did. */
  async sleepUntil(minute: number) {
    await this.at(minute);
    await this.keepTime();
  }

  async keepTime() {
    await this.part('jump').getByRole('button').first().click();
    await expect(this.part('jump')).toHaveCount(0);
  }

  async choose(item: string) {
    await this.press('More');
    await this.page.getByRole('menuitem', { name: item }).click();
  }

  async openPublicWindow() {
    const opened = this.#app.electron.waitForEvent('window');
    await this.press('Public window');
    const board = await opened;
    board.on('pageerror', (error) => this.#app.errors.push(error.message));
    return board;
  }

  async beginSetup() {
    await this.at(0);
    await this.part('open-desk').click();
    await this.part('shelf-rocket-strike').getByRole('button').first().click();
  }

  async handIn(side: number, layout: string) {
    await this.part(`commander-${side}`).getByRole('button').click();
    await this.page.getByRole('textbox').fill(layout);
    await this.page.keyboard.press('Enter');
    await expect(this.part(`commander-${side}`)).toBeVisible();
  }

  /** From the set-up screen to a running match. */
  async start(layouts = LAYOUTS) {
    await this.part('create').click();
    for (const [side, layout] of layouts.entries()) await this.handIn(side, layout);
    await this.part('start-match').click();
    await expect(this.part('entry')).toBeFocused();
  }

  async type(line: string) {
    await this.part('entry').fill(line);
    await this.page.keyboard.press('Enter');
  }

  /** Types each line, and waits until it is committed. */
  async enter(...lines: string[]) {
    const entries = this.part('desk-log').locator('button');
    for (const line of lines) {
      const count = await entries.count();
      await this.type(line);
      await expect(entries).toHaveCount(count + 1);
    }
  }

  async expectScore(first: number, second: number) {
    await expect(this.page.getByTestId(/^points-/)).toHaveText([String(first), String(second)]);
  }

  /** From the home screen. */
  async reopen() {
    await this.part('open-desk').click();
    await this.part('volume').getByRole('button').first().click();
  }

  /** Saves the pages on show, and returns how many the PDF has. */
  async savePdf(copy: string) {
    const save = await this.#app.captureSave();
    await this.part('save-pdf').click();
    await expect.poll(save.text).toMatch(/^%PDF-.*%%EOF\s*$/s);
    expect(await save.name()).toMatch(/\.pdf$/);
    copyFileSync(save.path, test.info().outputPath(copy));
    return (await save.text()).match(/\/Type \/Page\b/g)?.length;
  }
}
