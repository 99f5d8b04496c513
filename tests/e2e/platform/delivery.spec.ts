import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { isOnPath } from '#scripts/setup/commands.mjs';
import { installSystemPackages } from '#scripts/setup/system.mjs';
import { SKIRMISH } from '#tests/core/records.ts';
import { expect, test, type App } from '../app.ts';
import { playTurn, storedActions } from '../harness/play.ts';
import { quickStart } from '../table.ts';

const ROOT = resolve(import.meta.dirname, '../../..');

/** What a user's shell has: none of npm's settings for this project, and not its Node or its tools. */
const userEnvironment = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_|INIT_CWD|ELECTRON_)/.test(name)),
  ),
  PATH: process.env
    .PATH!.split(':')
    .filter((folder) => !/node_modules/.test(folder))
    .join(':'),
};

function run(cwd: string, program: string, ...values: string[]) {
  return execFileSync(program, values, { cwd, env: userEnvironment, encoding: 'utf8', stdio: 'pipe' });
}

function folderBeside(app: App, name: string) {
  const folder = join(dirname(app.dataDir), name);
  mkdirSync(folder);
  return folder;
}

/** What Chromium's network stack did, by its own log. */
function eventKindsIn(netLog: string) {
  const { constants, events } = JSON.parse(readFileSync(netLog, 'utf8'));
  const seen = new Set(events.map((event: { type: number }) => event.type));
  return Object.keys(constants.logEventTypes).filter((kind) => seen.has(constants.logEventTypes[kind]));
}

/** Plays two turns against the computer and quits. `inspect` then runs, before a restart finds the game. */
async function playAgainstComputer(app: App, inspect = () => {}) {
  await app.start();
  await quickStart(app.page, 'battlefield');
  await playTurn(app);
  const played = await playTurn(app);
  await app.quit();
  inspect();
  await app.start();
  expect(await storedActions(app, 1)).toHaveLength(played);
}

async function expectWorkingCommand(app: App, source: string) {
  const prefix = folderBeside(app, 'installed');
  run(prefix, 'npm', 'install', '--global', '--prefix', prefix, source);
  const command = join(prefix, 'bin/four-fronts');

  const series = 'arena battlefield script random --games 2 --threads 2 --out records --json'.split(' ');
  expect(JSON.parse(run(prefix, command, ...series))).toMatchObject({ games: 2 });
  const record = join('records', readdirSync(join(prefix, 'records'))[0]);
  expect(JSON.parse(run(prefix, command, 'replay', record, '--json'))).toMatchObject({ over: true });

  app.command = [command];
  app.wrapIn(`exec env PATH='${userEnvironment.PATH}'`);
  await playAgainstComputer(app);
  await app.quit();
  app.command.push(join(prefix, record));
  await app.start();
  await app.page.getByTestId('result').waitFor();
}

test.use({ autoStart: false });
test.skip(
  process.platform !== 'linux',
  'The other systems get installers, which a test cannot click through.',
);

test.beforeAll(async () => {
  if (['gio', 'update-mime-database', 'update-desktop-database'].every(isOnPath)) return;
  await installSystemPackages('There is no desktop to register with.', [
    'libglib2.0-bin',
    'shared-mime-info',
    'desktop-file-utils',
  ]);
});

test('the packaged app plays outside the checkout, saves in the user’s folder and uses no network', async ({
  app,
}) => {
  const folder = folderBeside(app, 'Мои игры');
  const archive = readdirSync(join(ROOT, 'dist')).find((name) => name.endsWith('.tar.gz'))!;
  run(folder, 'tar', '-xzf', join(ROOT, 'dist', archive), '--strip-components=1');
  const credits = readFileSync(join(folder, 'resources/CREDITS.txt'), 'utf8');
  for (const name of ['game-icons.net', 'inter', 'svelte', 'better-sqlite3']) expect(credits).toContain(name);

  const data = folderBeside(app, 'share');
  const inSession = (...values: string[]) => run(folder, 'env', `XDG_DATA_HOME=${data}`, ...values);
  inSession('./add-to-menu.sh');
  expect(inSession('gio', 'mime', 'application/x-four-fronts-record')).toContain('four-fronts.desktop');

  const [configuration, netLog] = [folderBeside(app, 'config'), join(folder, 'net-log.json')];
  app.command = [join(folder, 'four-fronts'), `--log-net-log=${netLog}`];
  app.usesDefaultFolder = true;
  app.wrapIn(`cd /; exec env XDG_CONFIG_HOME=${configuration} LANGUAGE=en LC_ALL=C`);
  await playAgainstComputer(app, () => {
    const kinds = eventKindsIn(netLog);
    expect(kinds.length).toBeGreaterThan(0);
    expect(kinds.filter((kind) => /REQUEST|CONNECT|SOCKET_ALIVE|DNS_TRANSACTION/.test(kind))).toEqual([]);
  });
  expect(await app.electron.evaluate(({ app }) => [app.name, app.isPackaged])).toEqual(['Four Fronts', true]);
  expect(existsSync(join(configuration, 'Four Fronts/saves.db'))).toBe(true);
});

test('the .deb gives an ordinary user a menu entry, a sandbox and a double click', async ({ app }) => {
  test.skip(process.getuid?.() !== 0, 'Only root can install it.');
  const home = folderBeside(app, 'home');
  const record = join(home, 'Моя партия.ffr');
  writeFileSync(record, `Title: Opened by a double click\n${SKIRMISH}`);
  run('/', 'chown', '-R', 'nobody', dirname(home));
  const asUser = ['setpriv', '--reuid=nobody', '--regid=nogroup', '--clear-groups', 'env', `HOME=${home}`];
  const asDesktop = (...values: string[]) =>
    run(home, asUser[0], ...asUser.slice(1), `TMPDIR=${dirname(home)}`, 'LC_ALL=C.UTF-8', ...values);

  const archive = readdirSync(join(ROOT, 'dist')).find((name) => name.endsWith('.deb'))!;
  run('/', 'apt-get', 'install', '-y', '--install-recommends', join(ROOT, 'dist', archive));
  try {
    run('/', 'desktop-file-validate', '/usr/share/applications/four-fronts.desktop');
    expect(asDesktop('gio', 'mime', 'application/x-four-fronts-workshop')).toContain('four-fronts.desktop');

    app.command = ['/usr/bin/four-fronts'];
    app.usesDefaultFolder = true;
    // Playwright turns the sandbox off, and the helper is what Ubuntu 24.04 would use.
    const sandboxed = 'for each; do shift; [ "$each" = --no-sandbox ] || set -- "$@" "$each"; done';
    app.wrapIn(
      `${sandboxed}; set -- "$@" --disable-namespace-sandbox; cd /; exec ${asUser.join(' ')} LANGUAGE=en`,
    );
    await playAgainstComputer(app);
    const pid = await app.electron.evaluate(({ webContents }) =>
      webContents.getAllWebContents()[0].getOSProcessId(),
    );
    const status = readFileSync(`/proc/${pid}/status`, 'utf8');
    for (const fact of [/^Uid:\s+65534/m, /^Seccomp:\s+2/m, /^NSpid:\s+\d+\s+\d+/m])
      expect(status).toMatch(fact);

    asDesktop('gio', 'open', record);
    await expect(app.page.getByRole('heading', { name: 'Opened by a double click' })).toBeVisible();
    await app.quit();
  } finally {
    run('/', 'dpkg', '--purge', 'four-fronts');
  }
});

test('the file from `npm pack` gives the command', async ({ app }) => {
  const folder = folderBeside(app, 'packed');
  run(ROOT, 'npm', 'pack', '--pack-destination', folder);
  await expectWorkingCommand(app, join(folder, readdirSync(folder)[0]));
});

test('the last commit, by its git URL, gives the command', async ({ app }) => {
  await expectWorkingCommand(app, `git+${pathToFileURL(ROOT)}`);
});
