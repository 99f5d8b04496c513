import { app, protocol, session, type Session, type WebContents } from 'electron';
import { join } from 'node:path';
import { developmentServer, SCHEME } from './address.ts';
import { serveAsset } from './assets.ts';

/** The one permission that is granted: a button may copy a record. Nothing may read the clipboard. */
const COPYING = 'clipboard-sanitized-write';
const OUTSIDE_ADDRESSES = ['http', 'https', 'ws', 'wss', 'file'].map((scheme) => `${scheme}://*/*`);

function confine(contents: WebContents): void {
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp');
  contents.on('will-attach-webview', (event) => event.preventDefault());
  contents.on('will-frame-navigate', (event) => {
    const isReload = event.isMainFrame && event.url === contents.getURL();
    if (!isReload) event.preventDefault();
  });
}

function closeOff(browser: Session): void {
  // The spell checker downloads a dictionary for each listed language, even when it is off.
  browser.setSpellCheckerLanguages([]);
  browser.setSpellCheckerEnabled(false);
  browser.setPermissionRequestHandler((_contents, permission, grant) => grant(permission === COPYING));
  browser.setPermissionCheckHandler((_contents, permission) => permission === COPYING);
  browser.setDevicePermissionHandler(() => false);
  browser.on('will-download', (event) => event.preventDefault());
  if (!developmentServer) {
    browser.webRequest.onBeforeRequest({ urls: OUTSIDE_ADDRESSES }, (_request, answer) =>
      answer({ cancel: true }),
    );
  }
}

/** Must run before the app is ready. */
export function lockDown(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ]);
  app.on('session-created', closeOff);
  app.on('web-contents-created', (_event, contents) => confine(contents));
}

export function servePage(): void {
  const root = join(import.meta.dirname, '../renderer');
  session.defaultSession.protocol.handle(SCHEME, (request) => serveAsset(root, request.url));
}
