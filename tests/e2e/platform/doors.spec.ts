import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { battlefield } from '#worker/games/battlefield/rules/index.ts';
import { formatRecord, parseRecord } from '#worker/records/record.ts';
import { expect, test as base, type App } from '../app.ts';
import { scriptedMatch } from '../harness/library.ts';
import { exportedRecord, importRecord } from '../table.ts';

const PRELOAD = resolve(import.meta.dirname, '../../../out/preload/index.cjs');

/** `outside` stands for the network: a server of the test's own, which nothing may reach. */
const test = base.extend<{ outside: string }>({
  outside: async ({ app }, use) => {
    let connections = 0;
    const server = createServer((_request, response) => response.end('outside'));
    server.on('connection', () => connections++);
    await once(server.listen(0, '127.0.0.1'), 'listening');
    await use(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
    await app.quit();
    server.close();
    expect(connections, 'connections to the outside').toBe(0);
  },
});

const windowAddresses = (app: App) =>
  app.electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows().map((each) => each.webContents.getURL()),
  );

test('the page is sandboxed, with no Node and nothing but the bridge @doors', async ({ app }) => {
  const preferences = await app.electron.evaluate(({ webContents }) => {
    const [contents] = webContents.getAllWebContents();
    return Reflect.get(contents, 'getLastWebPreferences').call(contents);
  });
  expect(preferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    webSecurity: true,
    webviewTag: false,
  });
  const reachable = await app.page.evaluate(() =>
    ['require', 'process', 'Buffer', 'ipcRenderer', 'fourFronts'].filter((name) => name in window),
  );
  expect(reachable).toEqual(['fourFronts']);
});

test('injected markup runs no script, and loads nothing from outside @doors', async ({ app, outside }) => {
  const blocked = await app.page.evaluateHandle((outside) => {
    const directives = new Set<string>();
    addEventListener('securitypolicyviolation', (event) => directives.add(event.effectiveDirective));
    const markup = `<script>window.ran = true</script> <img src="${outside}" onerror="window.ran = true">
      <iframe src="${outside}"></iframe> <link rel="stylesheet" href="${outside}">`;
    document.body.append(document.createRange().createContextualFragment(markup));
    fetch(outside).catch(() => {});
    setTimeout('window.ran = true');
    return directives;
  }, outside);
  await expect
    .poll(() => blocked.evaluate((directives) => [...directives].sort()))
    .toEqual([
      'connect-src',
      'frame-src',
      'img-src',
      'script-src',
      'script-src-attr',
      'script-src-elem',
      'style-src-elem',
    ]);
  expect(await app.page.evaluate(() => 'ran' in window)).toBe(false);
});

test('requests are cancelled even where the page’s policy does not reach @doors', async ({
  app,
  outside,
}) => {
  const addresses = [outside, pathToFileURL(join(app.dataDir, 'settings.json')).href];
  for (const address of addresses) {
    const result = await app.electron.evaluate(async ({ BrowserWindow }, address) => {
      const bare = new BrowserWindow({ show: false });
      const result = await bare.loadURL(address).then(() => 'loaded', String);
      bare.destroy();
      return result;
    }, address);
    expect(result).toContain('ERR_BLOCKED_BY_CLIENT');
  }
});

test('the protocol serves the page’s files and no others @doors', async ({ app }) => {
  const statuses = await app.page.evaluate(() => {
    const paths = ['/index.html', '/../main/index.js', '/..%2fmain/index.js', '/%2e%2e%5cmain%5cindex.js'];
    return Promise.all(paths.map(async (path) => (await fetch(path)).status));
  });
  expect(statuses).toEqual([200, 404, 403, 403]);
});

test('the page can neither leave nor open a window @doors', async ({ app, outside }) => {
  const before = await windowAddresses(app);
  const attempts = await app.electron.evaluateHandle(({ webContents }) => {
    const prevented: boolean[] = [];
    webContents
      .getAllWebContents()[0]
      .on('will-frame-navigate', (event) => prevented.push(event.defaultPrevented));
    return prevented;
  });
  expect(await app.page.evaluate((outside) => window.open(outside), outside)).toBeNull();
  await app.page.evaluate((outside) => location.assign(outside), outside);
  await expect
    .poll(() => app.electron.evaluate((_electron, prevented) => prevented, attempts))
    .toEqual([true]);
  expect(await windowAddresses(app)).toEqual(before);
});

test('permissions are denied, and the spell checker has nothing to download @doors', async ({ app }) => {
  const states = await app.page.evaluate(async () => {
    const names = [
      'camera',
      'microphone',
      'geolocation',
      'notifications',
      'clipboard-read',
      'midi',
    ] as PermissionName[];
    const answers = await Promise.all(names.map((name) => navigator.permissions.query({ name })));
    return [...answers.map((answer) => answer.state), await Notification.requestPermission()];
  });
  expect(new Set(states)).toEqual(new Set(['denied']));
  const spelling = await app.electron.evaluate(({ session: { defaultSession } }) => ({
    isOn: defaultSession.isSpellCheckerEnabled(),
    languages: defaultSession.getSpellCheckerLanguages(),
  }));
  expect(spelling.isOn).toBe(false);
  // macOS has its own checker, which downloads nothing and whose languages an app cannot set.
  if (process.platform !== 'darwin') expect(spelling.languages).toEqual([]);
});

test('a call with bad arguments, or from another window, is refused @doors', async ({ app }) => {
  expect(await app.page.evaluate(() => window.fourFronts.loadGame(-1))).toMatchObject({
    fault: { kind: 'invalid' },
  });
  const reply = await app.electron.evaluate(async ({ BrowserWindow }, preload) => {
    const other = new BrowserWindow({ show: false, webPreferences: { preload } });
    await other.loadURL('app://four-fronts/credits.txt');
    const reply = await other.webContents.executeJavaScript('fourFronts.readSettings()');
    other.destroy();
    return reply;
  }, PRELOAD);
  expect(reply).toEqual({ fault: { kind: 'invalid', detail: 'Only the app’s own page may call.' } });
});

test('a call from a foreign page in the app’s own window is refused @doors', async ({ app }) => {
  const reply = await app.electron.evaluate(async ({ webContents }) => {
    const [contents] = webContents.getAllWebContents();
    await contents.loadURL('data:text/html,foreign');
    return contents.executeJavaScript('fourFronts.readSettings()');
  });
  expect(reply).toMatchObject({ fault: { kind: 'invalid' } });
});

test('a hostile title stays text on every screen, in the saves and in an export @doors', async ({ app }) => {
  const title = `<img src=x onerror=alert(1)>'; DROP TABLE games; --\nresign`;
  await importRecord(app, formatRecord({ match: scriptedMatch(battlefield, 1), title }));
  const exported = parseRecord(await exportedRecord(app), 0);
  expect([exported.title, exported.match.outcome]).toEqual([title, null]);
  for (const screen of ['home', 'library'] as const) {
    await app.menu(screen);
    await expect(app.page.getByTestId(screen === 'home' ? 'continue' : 'saved-game')).toBeVisible();
    await expect(app.page.getByText(title)).toBeVisible();
    await expect(app.page.locator('img[src=x]')).toHaveCount(0);
  }
});
