import type { CDPSession, Locator, Page } from '@playwright/test';
import { expect } from '../app.ts';
import { position, settled } from '../table.ts';

const LATIN = 'qwertyuiopasdfghjklzxcvbnm';
const CYRILLIC = 'йцукенгшщзфывапролдячсмить';
const CONTROL = 2;
const MOST_TABS = 100;

/** A keyboard with the Russian layout switched on. Keys are named by their Latin caps. */
export class RussianKeyboard {
  readonly page: Page;
  readonly #session: Promise<CDPSession>;

  constructor(page: Page) {
    this.page = page;
    this.#session = page.context().newCDPSession(page);
  }

  /** Keys are separated by spaces: `n ArrowUp Control+z`. At a table, each waits for its effect. */
  async press(keys: string) {
    for (const key of keys.split(' ').filter(Boolean)) {
      // Each press is meant, and none is the second of a double one.
      if (/^(e|Enter|Space)$/.test(key)) await this.page.keyboard.press('Shift');
      const [, control, letter] = /^(Control\+)?([a-z])$/.exec(key) ?? [];
      if (letter) await this.#pressLetter(letter, control ? CONTROL : 0);
      else await this.page.keyboard.press(key);
      if (!/Arrow|Tab/.test(key) && (await this.page.getByTestId('table').count())) await settled(this.page);
    }
  }

  async tabTo(target: Locator) {
    const element = await target.elementHandle();
    for (let tabs = 0; tabs < MOST_TABS; tabs++) {
      if (await element!.evaluate((each) => each === document.activeElement)) return;
      await this.page.keyboard.press('Tab');
    }
    throw new Error(`Tab does not reach ${target}.`);
  }

  async activate(target: Locator) {
    await this.tabTo(target);
    await this.press('Enter');
  }

  async fill(field: Locator, text: string) {
    await this.tabTo(field);
    await this.page.keyboard.type(text);
    await this.press('Tab');
  }

  /** Presses arrows until the cursor has gone so far. */
  async move(across: number, down: number) {
    await this.press(`${across < 0 ? 'ArrowLeft' : 'ArrowRight'} `.repeat(Math.abs(across)));
    await this.press(`${down < 0 ? 'ArrowUp' : 'ArrowDown'} `.repeat(Math.abs(down)));
  }

  /** Says yes to any warning. */
  async endTurn() {
    const before = await position(this.page);
    const confirm = this.page.getByTestId('confirm');
    await this.press('e');
    if (await confirm.isVisible()) {
      await expect(confirm).toBeFocused();
      await this.press('Enter');
    }
    await expect.poll(() => position(this.page), { intervals: [20] }).toBeGreaterThan(before);
    await settled(this.page);
  }

  async #pressLetter(letter: string, modifiers: number) {
    const [key, cap] = [CYRILLIC[LATIN.indexOf(letter)], letter.toUpperCase()];
    const press = { key, code: `Key${cap}`, windowsVirtualKeyCode: cap.charCodeAt(0), modifiers };
    const session = await this.#session;
    await session.send('Input.dispatchKeyEvent', { ...press, type: 'keyDown', text: modifiers ? '' : key });
    await session.send('Input.dispatchKeyEvent', { ...press, type: 'keyUp' });
  }
}
