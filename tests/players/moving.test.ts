import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { exportLibrary, importLibrary } from '#main/library-file.ts';
import { roster } from '#renderer/players/roster.svelte.ts';
import { openSaves, type Store } from '../main/fixtures.ts';
import { addPlayer, addResult, enter, nameFirst, scoresIn } from './library.ts';

vi.mock('#renderer/app/language.ts', () => ({}));
afterEach(() => vi.unstubAllGlobals());

async function move(from: Store, to: Store) {
  const file = join(from.folder, 'all.ffl');
  exportLibrary(from.saves, file);
  await importLibrary(to.saves, file);
}

async function libraryOf(name: string, ...scores: number[]) {
  const store = openSaves();
  await enter(store);
  for (const score of scores) await addResult(store, score);
  if (name) await nameFirst(name);
  return store;
}

test('the first name takes over the results that name nobody, and rewrites none', async () => {
  const store = await libraryOf('', 1, 0);
  const before = store.calls.listDocuments('result');
  await addPlayer('Boris');
  expect(await scoresIn(store)).toEqual([['', 1, 0], ['Boris']]);
  await nameFirst('Anna');
  expect(await scoresIn(store)).toEqual([['Anna', 1, 0], ['Boris']]);
  expect(store.calls.listDocuments('result')).toEqual(before);
});

test('two first players keep their own results and games, there and back and twice', async () => {
  const [here, there] = [await libraryOf('Anna', 1), await libraryOf('Boris', 0)];
  const gameGone = { game: 'battlefield', level: 'hard', score: 0.5 };
  there.calls.writeDocument({ kind: 'result', key: '99', version: 1, body: gameGone });
  for (let times = 0; times < 2; times++) {
    await move(there, here);
    await move(here, there);
  }
  expect(await scoresIn(there)).toEqual([
    ['Boris', 0, 0.5],
    ['Anna', 1],
  ]);
  expect(await scoresIn(here)).toEqual([
    ['Anna', 1],
    ['Boris', 0, 0.5],
  ]);
  const seated = await Promise.all(
    [1, 2].map(async (id) => roster.nameAt((await here.calls.loadGame(id)).seats, 0)),
  );
  expect(seated).toEqual(['Anna', 'Boris']);
});

test('a new computer takes the first player as its own, but a nameless player with results stays apart', async () => {
  const [there, empty, used] = [await libraryOf('Anna', 1), await libraryOf(''), await libraryOf('', 0)];
  await move(there, empty);
  await move(there, used);
  expect(await scoresIn(empty)).toEqual([['Anna', 1]]);
  expect(await scoresIn(used)).toEqual([
    ['', 0],
    ['Anna', 1],
  ]);
});

test('a nameless library that was named on another computer is still one person’s', async () => {
  const [home, away] = [await libraryOf('', 1), await libraryOf('Anna')];
  await move(home, away);
  await addResult(home, 0);
  await move(away, home);
  expect(await scoresIn(home)).toEqual([['Anna', 1, 0]]);
});

test('one name in two libraries is one player, also after a renaming', async () => {
  const [here, there] = [await libraryOf('Алёна', 1), await libraryOf('алена')];
  await addResult(there, 0, { player: roster.first.key });
  await move(there, here);
  await nameFirst('Lena');
  await move(there, here);
  expect(await scoresIn(here)).toEqual([['Алёна', 1, 0]]);
});

test('a deleted player’s results go to nobody else, and come back with them from any library', async () => {
  const [here, there, third] = [await libraryOf('Anna', 1), await libraryOf('Boris', 0), openSaves()];
  await move(there, here);
  await enter(here);
  const boris = roster.called('Boris')!;
  await roster.remove(boris);
  await move(here, third);
  expect(await scoresIn(third)).toEqual([['Anna', 1]]);
  third.calls.restoreDocument('player', boris.key);
  await move(there, here);
  for (const store of [here, third])
    expect(await scoresIn(store)).toEqual([
      ['Anna', 1],
      ['Boris', 0],
    ]);
});
