import { ipcMain, type BrowserWindow, type IpcMainInvokeEvent } from 'electron';
import log from 'electron-log/node';
import type { Reply } from '#worker/protocol/bridge.ts';
import { isAppAddress } from '../window/address.ts';
import { CALL_CHANNEL } from './channels.ts';
import { dispatch, type Handlers } from './dispatch.ts';

function isFromApp({ sender, senderFrame }: IpcMainInvokeEvent, window: BrowserWindow): boolean {
  if (window.isDestroyed() || sender !== window.webContents) return false;
  return senderFrame !== null && senderFrame.parent === null && isAppAddress(senderFrame.url);
}

/** Answers the app's own page in `window`, and no other frame or window. */
export function answerCalls(window: BrowserWindow, handlers: Handlers): void {
  ipcMain.handle(CALL_CHANNEL, async (event, name: unknown, values: unknown) => {
    const reply: Reply<unknown> = isFromApp(event, window)
      ? await dispatch(handlers, name, values)
      : { fault: { kind: 'invalid', detail: 'Only the app’s own page may call.' } };
    if ('fault' in reply) log.warn('A call failed:', reply.fault);
    return reply;
  });
}
