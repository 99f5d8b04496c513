import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { afterEach, expect, test, vi } from 'vitest';
import { DIFFICULTIES } from '#worker/campaign/missions.ts';
import { beginCampaign, readProgress } from '#worker/campaign/progress.ts';
import { campaign } from '#worker/games/battlefield/campaign/index.ts';
import { leviathan } from '#worker/games/leviathan/rules/index.ts';
import type { ComputerSeat } from '#worker/protocol/bridge.ts';
import { workshopFor } from '#worker/games/workshop-registry.ts';
import { playerLike } from '#worker/protocol/former-levels.ts';
import { exportLibrary, importLibrary } from '#main/library-file.ts';
import { readContents } from '#main/saves/contents.ts';
import { MIGRATIONS } from '#main/saves/migrations.ts';
import { opponentIn } from '#worker/campaign/opponent.ts';
import { challengeFor } from '#renderer/campaign/challenge.ts';
import { loadResults } from '#renderer/players/results.ts';
import { newGame, openSaves, type Store } from '../main/fixtures.ts';

vi.mock('#renderer/app/language.ts', () => ({}));
afterEach(() => vi.unstubAllGlobals());

const FORMER = ['easy', 'normal', 'hard', 'custom'] as const;
const MOVED = FORMER.map((level) => (level === 'custom' ? level : playerLike('battlefield', level)));

const seatAt = (level: ComputerSeat['level']) =>
  ({ kind: 'computer', level, engine: 'mcts', seconds: 2 }) as const;
const seatsAt = (level: ComputerSeat['level']) => [{ kind: 'person' } as const, seatAt(level)];
const resultAt = (key: number, level: string, version: number, game = 'battlefield') => ({
  kind: 'result',
  key: String(key),
  version,
  body: { game, level, score: 1 },
});

/** A game and a result at each former level, in the last format that had them. The first game is deleted. */
function formerLibrary() {
  const store = openSaves(undefined, MIGRATIONS.slice(0, 2));
  for (const [index, level] of FORMER.entries()) {
    store.calls.createGame(newGame({ seats: seatsAt(level) }));
    // The second result's game is gone.
    store.calls.writeDocument(resultAt(index === 1 ? 99 : index + 1, level, 1));
  }
  store.calls.deleteGame(1);
  return store;
}

function upgraded({ saves, folder }: Store) {
  saves.close();
  return openSaves(folder);
}

function formerFile({ saves, folder }: Store) {
  const path = join(folder, 'former.ffl');
  exportLibrary(saves, path);
  const file = JSON.parse(gunzipSync(readFileSync(path)).toString());
  writeFileSync(path, gzipSync(JSON.stringify({ ...file, version: 1 })));
  return path;
}

async function levelsInRecord({ calls }: Store) {
  const fourFronts = { listDocuments: async (kind: string) => ({ value: calls.listDocuments(kind) }) };
  vi.stubGlobal('window', { fourFronts });
  return (await loadResults()).flatMap((result) => ('level' in result ? result.level : [])).reverse();
}

async function expectMoved(store: Store) {
  expect(store.saves.read(readContents).games.map(({ game }) => game.seats)).toEqual(MOVED.map(seatsAt));
  expect(await levelsInRecord(store)).toEqual(MOVED);
}

test('games and results move to the level of the same strength, once, and even while nothing is written', async () => {
  expect(MOVED).not.toEqual(FORMER);
  const store = upgraded(formerLibrary());
  await expectMoved(store);
  await store.saves.prepare();
  await expectMoved(upgraded(store));
});

test('so do those of a backup that is restored', async () => {
  const store = upgraded(formerLibrary());
  await store.saves.prepare();
  store.calls.createGame(newGame());
  await store.saves.restore(store.calls.listBackups().find(({ reason }) => reason === 'migration')!.name);
  await expectMoved(store);
});

test('so do those of a former library file, and a present one is taken as it is', async () => {
  const [first, second] = [openSaves(), openSaves()];
  await importLibrary(first.saves, formerFile(formerLibrary()));
  await expectMoved(first);
  exportLibrary(first.saves, join(first.folder, 'all.ffl'));
  await importLibrary(second.saves, join(first.folder, 'all.ffl'));
  await expectMoved(second);
});

test('a former file adds nothing to the library that it came from', async () => {
  const former = formerLibrary();
  const file = formerFile(former);
  const store = upgraded(former);
  expect(await importLibrary(store.saves, file)).toMatchObject({ added: { games: 0 }, present: 3 });
  await expectMoved(store);
});

test('damaged seats do not stop the others from moving', async () => {
  const former = formerLibrary();
  former.saves.write((database) => database.exec(`UPDATE games SET seats = '[{' WHERE id = 3`));
  const { saves, calls } = upgraded(former);
  await saves.prepare();
  expect(calls.loadGame(2).seats).toEqual(seatsAt(MOVED[1]));
  expect(calls.listGames({ offset: 0, limit: 9 }).games.filter(({ damaged }) => damaged)).toHaveLength(1);
});

test('a solo result follows its set-up, and a new result stays where it is', async () => {
  const store = openSaves();
  for (const [key, level] of DIFFICULTIES.entries())
    store.calls.writeDocument(resultAt(key, level, 1, 'leviathan'));
  store.calls.writeDocument(resultAt(3, 'normal', 2));
  expect(await levelsInRecord(store)).toEqual(['novice', 'easy', 'casual', 'normal']);
});

test('a campaign’s difficulty keeps its opponent’s strength', () => {
  expect(DIFFICULTIES.map((each) => opponentIn(beginCampaign(campaign, '', each), {}))).toEqual(
    MOVED.slice(0, 3),
  );
});

test('a newcomer’s campaign starts against the novice, which victories raise to a level below Easy’s opponent', () => {
  const after = (...stars: number[]) => {
    const begun = beginCampaign(campaign, '', 'easy');
    const battle = { mission: campaign.story.missions[0].id, gameId: 1, company: begun.company };
    const battles = stars.map((each) => ({ ...battle, stars: each }));
    return opponentIn(readProgress(campaign, { ...begun, isGentle: true, battles }), {});
  };
  expect([after(), after(0, 1, 0), after(1, 3)]).toEqual(['novice', 'novice', 'easy']);
  expect(after(...Array(20).fill(1))).toBe('easy');
  const offered = (['novice', ...DIFFICULTIES.map((each) => campaign.meantFor[each])] as const).map((level) =>
    challengeFor(campaign, level),
  );
  expect(offered).toEqual(['gentle', 'easy', 'normal', 'hard']);
  expect(challengeFor(workshopFor(leviathan).campaign, 'novice')).toBe('easy');
});
