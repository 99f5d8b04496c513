import { expect, type App } from '../app.ts';
import { chooseFromGameMenu, position, settled } from '../table.ts';
import { call } from './bridge.ts';
import { savedGame } from './library.ts';

const MOVE_NOW = 'm';

export async function openSavedGame(app: App, title: string) {
  await app.menu('library');
  await savedGame(app.page, title).getByRole('button').first().click();
  await settled(app.page);
}

/** Has the adviser play the player's turn, and returns the position once the window has confirmed it. */
export async function playTurn({ page }: App) {
  const before = await position(page);
  await chooseFromGameMenu(page, 'Let the computer play this turn');
  await expect(async () => {
    await page.keyboard.press(MOVE_NOW);
    expect(await position(page)).toBeGreaterThan(before);
  }).toPass({ intervals: [100] });
  await settled(page);
  return position(page);
}

/** The actions of a game as the database has them. */
export async function storedActions({ page }: App, id: number) {
  const { gestures, cursor } = await call(page, 'loadGame', id);
  return gestures.slice(0, cursor).flatMap((gesture) => gesture.actions);
}
