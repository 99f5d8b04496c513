import { app, type WebContents } from 'electron';
import log from 'electron-log/node';
import { readFile } from 'node:fs/promises';
import { homedir, release } from 'node:os';
import type { Diagnostics } from '#worker/protocol/bridge.ts';

const TAIL_LINES = 40;

/** The home folder is left out, since its name is usually the player's. */
export async function readDiagnostics(): Promise<Diagnostics> {
  const { electron, chrome, node } = process.versions;
  // There is no log until something has been written to it.
  const text = await readFile(log.transports.file.getFile().path, 'utf8').catch(() => '');
  return {
    versions: [
      `${app.name} ${app.getVersion()}`,
      `Electron ${electron}, Chromium ${chrome}, Node ${node}`,
      `${process.platform} ${release()} ${process.arch}`,
    ],
    logTail: text.trimEnd().split('\n').slice(-TAIL_LINES).join('\n').replaceAll(homedir(), '~'),
  };
}

export function logPageErrors(page: WebContents): void {
  page.on('console-message', ({ level, message, sourceId, lineNumber }) => {
    if (level === 'error') log.error(`The page: ${message} (${sourceId}:${lineNumber})`);
  });
}
