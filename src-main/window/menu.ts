import {
  BrowserWindow,
  Menu,
  type BaseWindow,
  type MenuItemConstructorOptions,
  type WebContents,
} from 'electron';
import type { Language } from '#worker/core/phrase.ts';
import type { MenuCommand } from '#worker/protocol/bridge.ts';
import { isPublicWindow } from '../desk/public-window.ts';
import { MENU_CHANNEL } from '../ipc/channels.ts';
import { menuWords } from '../words.ts';
import { developmentServer } from './address.ts';

type Item = MenuItemConstructorOptions;
type Role = Item['role'] & keyof typeof menuWords;

const separator: Item = { type: 'separator' };
const isMac = process.platform === 'darwin';

/** The app's own page. On macOS all windows share the menu, and the public one must not command it. */
function pageFor(focused: BaseWindow | undefined): WebContents | undefined {
  if (isPublicWindow(focused)) return undefined;
  return BrowserWindow.getAllWindows().find((window) => !isPublicWindow(window))?.webContents;
}

function roleItem(language: Language, role: Role): Item {
  return { role, label: menuWords[role][language] };
}

function commandItem(language: Language, id: MenuCommand, accelerator?: string): Item {
  const click: Item['click'] = (_item, window) => pageFor(window)?.send(MENU_CHANNEL, id);
  return { id, label: menuWords[id][language], accelerator, click };
}

/** The page handles these keys itself, so the menu only shows them. */
function historyItem(language: Language, id: 'undo' | 'redo', accelerator: string): Item {
  const click: Item['click'] = (_item, window, event) => {
    // macOS registers every key regardless, and passes on those that the page left to a text field.
    if (event.triggeredByAccelerator) pageFor(window)?.[id]();
    else pageFor(window)?.send(MENU_CHANNEL, id);
  };
  return { ...commandItem(language, id, accelerator), registerAccelerator: false, click };
}

function clipboardItems(language: Language): Item[] {
  return (['cut', 'copy', 'paste', 'selectAll'] as const).map((role) => roleItem(language, role));
}

export function showMenuBar(language: Language): void {
  const command = (id: MenuCommand, accelerator?: string): Item => commandItem(language, id, accelerator);
  /** The page handles the key, in any layout. */
  const shown = (id: MenuCommand, key: string): Item => ({ ...command(id, key), registerAccelerator: false });
  const menus: [keyof typeof menuWords, Item[]][] = [
    [
      'game',
      [
        command('home', 'CmdOrCtrl+N'),
        command('library', 'CmdOrCtrl+L'),
        separator,
        command('import', 'CmdOrCtrl+O'),
        command('export', 'CmdOrCtrl+S'),
        separator,
        command('settings', 'CmdOrCtrl+,'),
        separator,
        roleItem(language, isMac ? 'close' : 'quit'),
      ],
    ],
    [
      'edit',
      [
        historyItem(language, 'undo', 'CmdOrCtrl+Z'),
        historyItem(language, 'redo', isMac ? 'Shift+Cmd+Z' : 'Ctrl+Y'),
        separator,
        ...clipboardItems(language),
      ],
    ],
    [
      'view',
      [
        command('language'),
        command('theme'),
        separator,
        shown('larger', 'CmdOrCtrl+Plus'),
        shown('smaller', 'CmdOrCtrl+-'),
        shown('usualSize', 'CmdOrCtrl+0'),
        separator,
        roleItem(language, 'togglefullscreen'),
        roleItem(language, 'minimize'),
        ...(developmentServer ? [roleItem(language, 'toggleDevTools')] : []),
      ],
    ],
    ['help', [command('rules'), command('keys'), separator, command('problem'), command('about')]],
  ];
  const template = menus.map(([name, submenu]): Item => ({ label: menuWords[name][language], submenu }));
  Menu.setApplicationMenu(Menu.buildFromTemplate(isMac ? [{ role: 'appMenu' }, ...template] : template));
  // That gives every window the menu, even one whose menu was removed.
  for (const window of BrowserWindow.getAllWindows().filter(isPublicWindow)) window.removeMenu();
}

/** Gives text fields the right-click menu that Electron leaves out. */
export function offerFieldMenu(window: BrowserWindow, language: () => Language): void {
  window.webContents.on('context-menu', (_event, { isEditable }) => {
    if (isEditable) Menu.buildFromTemplate(clipboardItems(language())).popup({ window });
  });
}
