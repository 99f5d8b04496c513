import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { MIGRATIONS, versionOf } from '#main/saves/migrations.ts';
import { recoverSaves } from '#main/window/recovery.ts';
import {
  newGame,
  openSaves,
  PAGE_BYTES,
  player,
  progress,
  scratchFolder,
  spoil,
  titlesIn,
} from './fixtures.ts';

const HOUR_MS = 60 * 60_000;

/** Closed saves with a game of each title, and a backup made after each. */
async function playedFolder(...titles: string[]) {
  const { folder, saves, calls } = openSaves();
  for (const title of titles) {
    calls.createGame(newGame({ title }));
    await saves.backUpChanges();
  }
  saves.close();
  return folder;
}

afterEach(() => vi.useRealTimers());

describe('at the start', () => {
  test('a first run and sound saves ask nothing', async () => {
    const dialogs = player('quit');
    expect(await recoverSaves(openSaves().saves, dialogs)).toBe(true);
    expect(await recoverSaves(openSaves(await playedFolder('one')).saves, dialogs)).toBe(true);
    expect(dialogs.offerBackup).not.toHaveBeenCalled();
  });

  test.each([
    ['empty', (bytes: Buffer) => bytes.subarray(0, 0)],
    ['cut short', (bytes: Buffer) => bytes.subarray(0, 2.5 * PAGE_BYTES)],
    ['not a database', () => Buffer.from('Dear diary. '.repeat(999))],
    ['spoilt inside', undefined],
  ])(
    'a file that is %s is moved aside with its WAL, and the newest backup offered',
    async (_name, change) => {
      const folder = await playedFolder('one', 'two');
      const path = join(folder, 'saves.db');
      spoil(path, change);
      writeFileSync(`${path}-wal`, 'the last moves');
      const damaged = readFileSync(path);

      const store = openSaves(folder);
      const dialogs = player('restore');
      expect(await recoverSaves(store.saves, dialogs)).toBe(true);
      const [{ aside, backup }] = dialogs.offerBackup.mock.calls[0];
      expect(backup).toMatchObject({ games: 2 });
      expect(readFileSync(join(aside, 'saves.db')).equals(damaged)).toBe(true);
      expect(readFileSync(join(aside, 'saves.db-wal'), 'utf8')).toBe('the last moves');
      expect(await titlesIn(store)).toEqual(['two', 'one']);
    },
  );

  test.each([
    ['restore', ['new', 'kept', 'spoilt']],
    ['carry-on', ['new', 'kept']],
  ] as const)('one spoilt page costs only its own game: %s', async (choice, titles) => {
    const store = openSaves(await playedFolder('spoilt', 'kept'));
    const { saves, calls } = store;
    const campaign = { kind: 'campaign', key: 'one', version: 1, body: 5 };
    calls.saveProgress(
      progress(
        1,
        0,
        Array.from({ length: 2000 }, (_, index) => `move ${index}`),
      ),
    );
    calls.saveProgress(progress(2, 0, ['after the backup'], { documents: [campaign] }));
    calls.createGame(newGame({ title: 'new', parentId: 2 }));
    const kept = [calls.loadGame(2), calls.loadGame(3)];
    saves.close();
    spoil(saves.path, (bytes) => {
      const page = Math.floor(bytes.indexOf('"move 1000"') / PAGE_BYTES);
      return bytes.fill(0xa5, page * PAGE_BYTES, (page + 1) * PAGE_BYTES);
    });

    const dialogs = player(choice);
    await recoverSaves(saves, dialogs);
    expect(dialogs.offerBackup.mock.calls).toMatchObject([[{ rescued: 2 }]]);
    expect(await titlesIn(store)).toEqual(titles);
    expect([calls.loadGame(2), calls.loadGame(3)]).toEqual(kept);
    expect(calls.listDocuments('campaign')).toEqual([campaign]);
  });

  test('a rescued game replaces a longer copy from the backup', async () => {
    const { saves, calls } = openSaves();
    calls.createGame(newGame());
    calls.saveProgress(progress(1, 0, ['a', 'b']));
    await saves.backUpChanges();
    calls.saveProgress(progress(1, 0, ['c']));
    const index = saves.read((database) =>
      database.prepare("SELECT rootpage FROM sqlite_schema WHERE name = 'branches'").pluck().get(),
    ) as number;
    saves.close();
    spoil(saves.path, (bytes) => bytes.fill(0xa5, (index - 1) * PAGE_BYTES, index * PAGE_BYTES));
    await recoverSaves(saves, player('restore'));
    expect(saves.examine()).toBe('sound');
    expect(calls.loadGame(1)).toMatchObject({ gestures: [{ actions: ['c'] }] });
  });

  test('a damaged backup is passed over', async () => {
    const store = openSaves(await playedFolder('one', 'two'));
    spoil(store.saves.path);
    spoil(join(store.folder, 'backups', store.saves.backups.list()[0].name));
    await recoverSaves(store.saves, player('restore'));
    expect(await titlesIn(store)).toEqual(['one']);
  });

  test('a player who quits is asked again, and one who carries on keeps the backups', async () => {
    const store = openSaves(await playedFolder('one'));
    spoil(store.saves.path);
    expect(await recoverSaves(store.saves, player('quit'))).toBe(false);
    const dialogs = player('carry-on');
    expect(await recoverSaves(store.saves, dialogs)).toBe(true);
    expect(dialogs.offerBackup).toHaveBeenCalledWith({
      aside: null,
      rescued: 0,
      backup: expect.objectContaining({ games: 1 }),
    });
    expect(await titlesIn(store)).toEqual([]);
    expect(store.saves.backups.list()).toHaveLength(1);
  });

  test('a newer database is refused untouched, even if only its WAL says so', async () => {
    const newer = openSaves(await playedFolder('one'), [...MIGRATIONS, 'CREATE TABLE later (id)']);
    await newer.saves.prepare();
    const killed = scratchFolder();
    cpSync(newer.folder, killed, { recursive: true });
    const contents = () =>
      ['saves.db', 'saves.db-wal'].map((name) => readFileSync(join(killed, name), 'hex'));
    const before = contents();

    const dialogs = player('restore');
    expect(await recoverSaves(openSaves(killed).saves, dialogs)).toBe(false);
    expect(dialogs.refuseNewerSaves).toHaveBeenCalledOnce();
    expect(contents()).toEqual(before);
  });
});

describe('a migration', () => {
  test('runs after a backup, and one that fails is rolled back', async () => {
    const steps = [...MIGRATIONS, 'CREATE TABLE later (id)', 'DELETE FROM games; nonsense'];
    const store = openSaves(await playedFolder('one'), steps);
    await expect(store.saves.prepare()).rejects.toThrow('syntax error');
    expect(store.saves.read(versionOf)).toBe(MIGRATIONS.length + 1);
    expect(store.saves.backups.list()).toHaveLength(2);
    expect(await titlesIn(store)).toEqual(['one']);
    expect(() => store.calls.createGame(newGame())).toThrow('format');
  });
});

describe('backups', () => {
  test('are made only of changes, those of a killed run included', async () => {
    const { folder, saves, calls } = openSaves(await playedFolder('one'));
    await saves.backUpChanges();
    expect(saves.backups.list()).toHaveLength(1);
    calls.createGame(newGame());
    const killed = scratchFolder();
    cpSync(folder, killed, { recursive: true });
    const next = openSaves(killed).saves;
    await next.backUpChanges();
    expect(next.backups.list().map((backup) => backup.games)).toEqual([2, 1]);
  });

  test('roll: the newest five stay, and the last of each of seven days', async () => {
    vi.useFakeTimers({ toFake: ['Date'], now: Date.UTC(2030, 0, 1) });
    const { folder, saves, calls } = openSaves();
    for (let count = 0; count < 27; count++) {
      calls.createGame(newGame());
      await saves.backUpChanges();
      vi.setSystemTime(Date.now() + 8 * HOUR_MS);
    }
    expect(saves.backups.list().map((backup) => backup.games)).toEqual([
      27, 26, 25, 24, 23, 21, 18, 15, 12, 9,
    ]);
    expect(readdirSync(join(folder, 'backups'))).toHaveLength(10);
  });

  test('can be restored, and the restore taken back', async () => {
    const store = openSaves(await playedFolder('one'));
    const { saves, calls } = store;
    calls.createGame(newGame({ title: 'two' }));
    await saves.restore(saves.backups.list()[0].name);
    expect(await titlesIn(store)).toEqual(['one']);
    await saves.restore(saves.backups.list()[0].name);
    expect(await titlesIn(store)).toEqual(['two', 'one']);
  });

  test('that are damaged, gone or elsewhere are refused, and change nothing', async () => {
    const store = openSaves(await playedFolder('one', 'two'));
    const [damaged, gone] = store.saves.backups.list().map((backup) => backup.name);
    spoil(join(store.folder, 'backups', damaged));
    rmSync(join(store.folder, 'backups', gone));
    await expect(store.saves.restore(damaged)).rejects.toMatchObject({ kind: 'damaged' });
    await expect(store.saves.restore(gone)).rejects.toMatchObject({ kind: 'missing' });
    await expect(store.saves.restore('../saves.db')).rejects.toMatchObject({ kind: 'missing' });
    expect(await titlesIn(store)).toEqual(['two', 'one']);
    expect(existsSync(join(store.folder, 'damaged'))).toBe(false);
  });
});
