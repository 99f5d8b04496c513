import type { Page } from '@playwright/test';

const SECONDS_BETWEEN_PRESSES = 0.25;
const REPEATS_WHILE_HELD = 20;

/** For a press that is meant, though the same key may have been pressed a moment ago. */
export async function pressAfresh(page: Page, key: string) {
  await page.keyboard.press('Shift');
  await page.keyboard.press(key);
}

/**
 * A double press of Enter or of a letter. Both carry their own time, so they stay one gesture however long
 * `between` waits for the first to take effect.
 */
export async function pressTwice(page: Page, key: string, between: () => Promise<unknown> = async () => {}) {
  const session = await page.context().newCDPSession(page);
  const press =
    key === 'Enter'
      ? { key, code: key, windowsVirtualKeyCode: 13, text: '\r' }
      : { key, code: `Key${key.toUpperCase()}`, windowsVirtualKeyCode: key.toUpperCase().charCodeAt(0) };
  const pressAt = async (timestamp: number) => {
    await session.send('Input.dispatchKeyEvent', { ...press, timestamp, type: 'keyDown' });
    await session.send('Input.dispatchKeyEvent', { ...press, timestamp, type: 'keyUp' });
  };
  await page.keyboard.press('Shift');
  const start = Date.now() / 1000;
  await pressAt(start);
  await between();
  await pressAt(start + SECONDS_BETWEEN_PRESSES);
  await session.detach();
}

/** Holds a key down through `between`, and then for as many repeats as half a second brings. */
export async function hold(page: Page, key: string, between: () => Promise<unknown> = async () => {}) {
  await page.keyboard.press('Shift');
  await page.keyboard.down(key);
  await between();
  for (let repeat = 0; repeat < REPEATS_WHILE_HELD; repeat++) await page.keyboard.down(key);
  await page.keyboard.up(key);
}
