import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, type App } from '../app.ts';
import { call } from '../harness/bridge.ts';

const contentSize = (app: App) => app.page.evaluate(() => [innerWidth, innerHeight]);

const menuLabels = (app: App) =>
  app.electron.evaluate(({ Menu }) =>
    Menu.getApplicationMenu()!
      .items.slice(-4)
      .map((item) => item.label),
  );

test('the window keeps its size, and is never smaller than 1280×720 @platform', async ({ app }) => {
  expect(await contentSize(app)).toEqual([1280, 720]);
  const [size, smallest] = await app.electron.evaluate(({ BrowserWindow }) => {
    const [window] = BrowserWindow.getAllWindows();
    const sizes = [window.getSize(), window.getMinimumSize()];
    window.setContentSize(1300, 740);
    return sizes;
  });
  expect(smallest).toEqual(size);
  await expect.poll(() => contentSize(app)).toEqual([1300, 740]);
  await app.restart();
  expect(await contentSize(app)).toEqual([1300, 740]);
});

test('the menu speaks the language of the settings, and leaves undo’s keys to the page @platform', async ({
  app,
}) => {
  expect(await menuLabels(app)).toEqual(['Game', 'Edit', 'View', 'Help']);
  await call(app.page, 'writeSettings', { ...(await call(app.page, 'readSettings')), language: 'ru' });
  expect(await menuLabels(app)).toEqual(['Игра', 'Правка', 'Вид', 'Справка']);

  const undo = await app.electron.evaluate(({ Menu }) => {
    const { accelerator, registerAccelerator } = Menu.getApplicationMenu()!.getMenuItemById('undo')!;
    return { accelerator, registerAccelerator };
  });
  expect(undo).toEqual({ accelerator: 'CmdOrCtrl+Z', registerAccelerator: false });

  const heard = await app.page.evaluateHandle(() => {
    const commands: string[] = [];
    window.fourFronts.onMenu((command) => commands.push(command));
    return commands;
  });
  await app.menu('undo');
  await app.menu('library');
  await expect.poll(() => heard.jsonValue()).toEqual(['undo', 'library']);
});

test('record files go through the system’s dialogs @platform', async ({ app }) => {
  const save = await app.captureSave();
  expect(await call(app.page, 'saveRecordFile', '../Бой: 1', 'Game: ё')).toBe(true);
  expect([await save.name(), await save.text()]).toEqual(['Бой 1.ffr', 'Game: ё']);

  await app.offerFile(Uint8Array.of(1, 2), 'two.ffr');
  expect(await call(app.page, 'openRecordFile')).toEqual({ name: 'two.ffr', bytes: Uint8Array.of(1, 2) });
  await app.offerFile(null);
  expect(await call(app.page, 'openRecordFile')).toBeNull();
});

test.describe('on a Russian system', () => {
  test.use({ autoStart: false });
  test.skip(process.platform !== 'linux', 'Only Linux takes its language from the environment.');

  test('the first run is in Russian, and asks nothing @platform', async ({ app }) => {
    rmSync(app.dataDir, { recursive: true });
    app.wrapIn('exec env LANGUAGE=ru_RU LANG=ru_RU.UTF-8');
    await app.start();
    expect(await call(app.page, 'readSettings')).toMatchObject({ language: 'ru', theme: 'system' });
    expect(existsSync(join(app.dataDir, 'saves.db'))).toBe(true);
    expect(app.messageBoxes).toEqual([]);
  });
});
