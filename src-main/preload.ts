import { contextBridge, ipcRenderer, webFrame } from 'electron';
import {
  NOTICE_CHANNEL,
  PUBLIC_SWITCH,
  type Bridge,
  type Calls,
  type PublicBridge,
} from '#worker/protocol/bridge.ts';
import { CALL_CHANNEL, MENU_CHANNEL, OPENED_CHANNEL } from './ipc/channels.ts';

function call<Name extends keyof Calls>(name: Name): Bridge[Name] {
  return ((...values: unknown[]) => ipcRenderer.invoke(CALL_CHANNEL, name, values)) as Bridge[Name];
}

/** The event stays here: it would hand the page `ipcRenderer` itself. */
function listen<Message>(channel: string, listener: (message: Message) => void): void {
  ipcRenderer.on(channel, (_event, message: Message) => listener(message));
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
  restoreDocument: call('restoreDocument'),
  listDeleted: call('listDeleted'),
  listBackups: call('listBackups'),
  restoreBackup: call('restoreBackup'),
  takeRestoreReport: call('takeRestoreReport'),
  exportLibrary: call('exportLibrary'),
  importLibrary: call('importLibrary'),
  readSettings: call('readSettings'),
  writeSettings: call('writeSettings'),
  readDiagnostics: call('readDiagnostics'),
  openRecordFile: call('openRecordFile'),
  takeOpenedFile: call('takeOpenedFile'),
  saveRecordFile: call('saveRecordFile'),
  saveDesignFile: call('saveDesignFile'),
  saveWebPage: call('saveWebPage'),
  postNotice: call('postNotice'),
  openPublicWindow: call('openPublicWindow'),
  keepAwake: call('keepAwake'),
  printPage: call('printPage'),
  savePdf: call('savePdf'),
  onMenu: (listener) => listen(MENU_CHANNEL, listener),
  onFileOpened: (listener) => listen(OPENED_CHANNEL, listener),
  zoom: () => webFrame.getZoomFactor(),
  setZoom: (factor) => webFrame.setZoomFactor(factor),
};

const publicBridge: PublicBridge = { onNotice: (listener) => listen(NOTICE_CHANNEL, listener) };

if (process.argv.includes(PUBLIC_SWITCH)) contextBridge.exposeInMainWorld('fourFrontsPublic', publicBridge);
else contextBridge.exposeInMainWorld('fourFronts', bridge);
