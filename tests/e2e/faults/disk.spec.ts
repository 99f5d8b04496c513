import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseRecord } from '#worker/records/record.ts';
import { expect, test, type App } from '../app.ts';
import { battle, fillLibrary } from '../harness/library.ts';
import { openSavedGame, playTurn, storedActions } from '../harness/play.ts';
import { expectScreen } from '../looks.ts';
import { position, quickStart } from '../table.ts';

/** Mounts made in here are seen by no other process, and go when it ends. */
const PRIVATE_MOUNTS = 'unshare --map-root-user --mount';
/** Root ignores file permissions, so it runs the app as a user with no privileges. */
const AS_PLAIN_USER = process.getuid?.() === 0 ? 'unshare --map-user=65534 --map-group=65534' : 'env';

function canRun(command: string) {
  return process.platform === 'linux' && spawnSync('sh', ['-c', command]).status === 0;
}

async function expectExportOffered(app: App, cause: string) {
  await expect(app.page.getByTestId('not-saved')).toContainText(cause);
  const save = await app.captureSave();
  await app.page.getByTestId('not-saved-export').click();
  expect(parseRecord(await save.text(), 0).match.log).toHaveLength(await position(app.page));
}

async function expectRecovery(app: App) {
  // The game also tries again by itself, so the button may have gone already.
  await app.page.getByTestId('not-saved-retry').evaluateAll((buttons: HTMLElement[]) => buttons[0]?.click());
  await expect(app.page.getByTestId('not-saved')).toBeHidden();
  expect(await storedActions(app, 1)).toHaveLength(await position(app.page));
}

test.use({ autoStart: false });

test('on a full disk the game says so, offers export, asks before closing, and recovers @faults', async ({
  app,
}) => {
  const mountSmallDisk = `mount -t tmpfs -o size=16m small ${app.dataDir}`;
  test.skip(!canRun(`${PRIVATE_MOUNTS} ${mountSmallDisk}`), 'A small disk needs Linux user namespaces.');
  await fillLibrary(app.dataDir, [battle('Ford')]);
  // The shell stays in the folder that the mount covers, and so can copy from it.
  app.wrapIn(
    `cd ${app.dataDir}; exec ${PRIVATE_MOUNTS} sh -c '${mountSmallDisk} && cp -r . ${app.dataDir} && cd / && exec "$0" "$@"'`,
  );
  app.messageBoxAnswer = 'Stay';
  await app.start();
  await openSavedGame(app, 'Ford');
  const confirmed = await playTurn(app);

  const ballast = join(`/proc/${app.electron.process().pid}/root`, app.dataDir, 'ballast');
  expect(() => writeFileSync(ballast, Buffer.alloc(2 ** 25))).toThrow('ENOSPC');
  await playTurn(app);
  await expectExportOffered(app, 'The disk is full');
  expect(await storedActions(app, 1)).toHaveLength(confirmed);

  await app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
  await expect
    .poll(() => app.messageBoxes)
    .toMatchObject([{ message: 'The latest moves could not be saved.' }]);

  rmSync(ballast);
  await expectRecovery(app);
});

test.describe('in a read-only folder', () => {
  test.skip(!canRun(`${AS_PLAIN_USER} true`), 'It needs Linux, and a user whom permissions bind.');

  const permit = (app: App, mode: string) => execFileSync('chmod', ['-R', mode, app.dataDir]);
  test.beforeEach(({ app }) => app.wrapIn(`exec ${AS_PLAIN_USER}`));
  test.afterEach(({ app }) => void permit(app, 'u+w'));

  test('a saved game opens, says that it is not saved, offers export, and recovers @faults', async ({
    app,
  }) => {
    await fillLibrary(app.dataDir, [battle('Ford')]);
    const untouched = readFileSync(join(app.dataDir, 'saves.db'));
    permit(app, 'a-w');
    await app.start();
    await openSavedGame(app, 'Ford');
    const played = await playTurn(app);
    await expectExportOffered(app, 'cannot be written to');
    expect(readFileSync(join(app.dataDir, 'saves.db')).equals(untouched)).toBe(true);

    permit(app, 'u+w');
    await expectRecovery(app);
    await app.restart();
    expect(await storedActions(app, 1)).toHaveLength(played);
  });

  test('a second launch gives way, before and after the folder recovers @faults', async ({ app }) => {
    permit(app, 'a-w');
    await app.start();
    expect(await app.runToExit()).toBe(0);
    permit(app, 'u+w');
    expect(await app.runToExit()).toBe(0);
    await quickStart(app.page, 'battlefield');
    await expectRecovery(app);
  });

  test('a first game can be played, and reaches the library later @faults', async ({ app }) => {
    permit(app, 'a-w');
    await app.start();
    await quickStart(app.page, 'battlefield');
    await expectExportOffered(app, 'cannot be written to');
    await expectScreen(app, 'shell/not-saved', { part: app.page.getByTestId('not-saved') });
    permit(app, 'u+w');
    await expectRecovery(app);
  });
});
