import { contextBridge, ipcRenderer } from 'electron';
import type { Bridge, Calls, MenuCommand } from './bridge.ts';
import { CALL_CHANNEL, MENU_CHANNEL } from './channels.ts';

function call<Name extends keyof Calls>(name: Name): Bridge[Name] {
  return ((...values: unknown[]) => ipcRenderer.invoke(CALL_CHANNEL, name, values)) as Bridge[Name];
}

const bridge: Bridge = {
  listGames: call('listGames'),
  loadGame: call('loadGame'),
  createGame: call('createGame'),
  saveProgress: call('saveProgress'),
  renameGame: call('renameGame'),
  deleteGame: call('deleteGame'),
  restoreGame: call('restoreGame'),
  listDocuments: call('listDocuments'),
  readDocument: call('readDocument'),
  writeDocument: call('writeDocument'),
  deleteDocument: call('deleteDocument'),
  listBackups: call('listBackups'),
  restoreBackup: call('restoreBackup'),
  readSettings: call('readSettings'),
  writeSettings: call('writeSettings'),
  openRecordFile: call('openRecordFile'),
  saveRecordFile: call('saveRecordFile'),
  onMenu(listener) {
    // The event stays here: it would hand the page `ipcRenderer` itself.
    ipcRenderer.on(MENU_CHANNEL, (_event, command: MenuCommand) => listener(command));
  },
};

contextBridge.exposeInMainWorld('fourFronts', bridge);
