import { setTimeout } from 'node:timers/promises';
import { Random } from '#worker/core/random.ts';
import { expect, test, type App } from '../app.ts';
import { call } from '../harness/bridge.ts';
import { battle, fillLibrary } from '../harness/library.ts';
import { openSavedGame, playTurn, storedActions } from '../harness/play.ts';
import { position, settled } from '../table.ts';

const KILLS = Number(process.env.FOUR_FRONTS_KILLS ?? 3);
const LONGEST_LIFE_MS = 2500;
/** The game at the table, and one that is written to without a pause, so that kills land inside commits. */
const [PLAYED, HAMMERED] = [1, 2];

/** Appends gestures, each with a document that counts them, and logs each count once it is confirmed. */
async function hammer(id: number) {
  const loaded = await window.fourFronts.loadGame(id);
  if ('fault' in loaded) throw new Error(loaded.fault.detail);
  const { seats, extras, status, cursor } = loaded.value;
  for (let from = cursor; ; from++) {
    const count = from + 1;
    const gestures = [{ seat: 0, actions: [], note: count }];
    const documents = [{ kind: 'test', key: 'count', version: 1, body: count }];
    const reply = await window.fourFronts.saveProgress({
      id,
      seats,
      extras,
      status,
      from,
      gestures,
      cursor: count,
      documents,
    });
    if ('fault' in reply) throw new Error(reply.fault.detail);
    console.debug(`confirmed ${count}`);
  }
}

/** Playwright cannot follow a page through a crash, so the main process looks at it. */
function positionSeenByMain(app: App) {
  const script = `document.querySelector('[data-testid=table][data-settled=true]')?.dataset.position`;
  return app.electron.evaluate(({ webContents }, script) => {
    const [page] = webContents.getAllWebContents();
    return page.isCrashed() || page.isLoading() ? undefined : page.executeJavaScript(script);
  }, script);
}

function crashPage(app: App) {
  return app.electron.evaluate(async ({ webContents }) => {
    const [page] = webContents.getAllWebContents();
    const gone = new Promise((resolve) => page.once('render-process-gone', () => resolve(null)));
    process.kill(page.getOSProcessId(), 'SIGKILL');
    await gone;
  });
}

test.use({ autoStart: false });

test(`every confirmed action survives ${KILLS} kills at random moments @faults`, async ({ app }) => {
  test.setTimeout(KILLS * test.info().timeout);
  const random = new Random(test.info().repeatEachIndex);
  const game = battle('Ford');
  await fillLibrary(app.dataDir, [game, battle('Anvil')]);
  const confirmed = { position: game.cursor, count: 0, turns: 0 };

  for (let kills = 0; kills <= KILLS; kills++) {
    await app.start();
    expect(app.messageBoxes).toEqual([]);
    await openSavedGame(app, 'Ford');
    expect(await position(app.page)).toBeGreaterThanOrEqual(confirmed.position);
    const { gestures } = await call(app.page, 'loadGame', HAMMERED);
    expect(gestures.length).toBeGreaterThanOrEqual(confirmed.count);
    expect((await call(app.page, 'readDocument', 'test', 'count'))?.body).toBe(gestures.at(-1)?.note);
    if (kills === KILLS) break;

    const { status, seats, extras } = await call(app.page, 'loadGame', PLAYED);
    if (status.turn > 3) {
      // Back to the start, so that a long run never reaches the battle's end.
      const rewind = { seats, extras, status: game.status, from: game.cursor, cursor: game.cursor };
      await call(app.page, 'saveProgress', { id: PLAYED, ...rewind, gestures: [], documents: [] });
      await app.page.reload();
      await settled(app.page);
      confirmed.position = game.cursor;
    }

    app.page.on(
      'console',
      (line) => (confirmed.count = Number(/^confirmed (\d+)/.exec(line.text())?.[1] ?? confirmed.count)),
    );
    const takeTurn = async () => {
      confirmed.position = await playTurn(app);
      confirmed.turns++;
    };
    const play = async () => {
      for (;;) await takeTurn();
    };
    // One turn at least, however slow the machine.
    await takeTurn();
    // Only the kill may end these.
    const activity = Promise.race([play(), app.page.evaluate(hammer, HAMMERED)]);
    await Promise.race([
      activity,
      app.page.waitForEvent('console').then(() => setTimeout(random.below(LONGEST_LIFE_MS))),
    ]);
    await app.kill();
  }
  expect(confirmed.count).toBeGreaterThan(game.cursor);
  console.log(
    `${KILLS} kills: ${confirmed.turns} turns and ${confirmed.count - game.cursor} other commits confirmed, none lost`,
  );
});

test('a crashed page comes back at the same position, until it keeps crashing @faults', async ({ app }) => {
  await fillLibrary(app.dataDir, [battle('Ford')]);
  await app.start();
  await openSavedGame(app, 'Ford');
  const played = await playTurn(app);
  // However slow the machine, all four crashes fall within the app's one minute.
  await app.electron.evaluate((_electron, now) => void (Date.now = () => now), Date.now());
  for (let crashes = 0; crashes < 3; crashes++) {
    await crashPage(app);
    await expect.poll(() => positionSeenByMain(app)).toBe(String(played));
  }
  expect(app.messageBoxes).toEqual([]);

  await Promise.allSettled([crashPage(app)]);
  await expect.poll(() => app.isRunning).toBe(false);
  expect(app.messageBoxes).toMatchObject([{ message: 'The window keeps crashing.' }]);
});

test('a second launch raises the first window, and leaves its game alone @faults', async ({ app }) => {
  await fillLibrary(app.dataDir, [battle('Ford')]);
  await app.start();
  await openSavedGame(app, 'Ford');
  await app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].hide());

  expect(await app.runToExit()).toBe(0);
  const visibility = () =>
    app.electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows().map((each) => each.isVisible()),
    );
  await expect.poll(visibility).toEqual([true]);
  const played = await playTurn(app);
  expect(await storedActions(app, PLAYED)).toHaveLength(played);
});
