import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { JOURNAL_VERSION, journalSchema } from '#worker/games/rocket-strike/referee/journal.ts';
import { replay } from '#worker/games/rocket-strike/referee/replay.ts';
import { accountsOf } from '#worker/games/steam-diesel/referee/accounts.ts';
import { LEDGER_VERSION, ledgerSchema } from '#worker/games/steam-diesel/referee/ledger.ts';
import type { Json, StoredDocument } from '#worker/protocol/bridge.ts';
import { playerLike } from '#worker/protocol/former-levels.ts';
import { SEAT_LEVELS } from '#worker/protocol/levels.ts';
import { formatRecord } from '#worker/records/record.ts';
import { exportLibrary, importLibrary } from '#main/library-file.ts';
import { readContents } from '#main/saves/contents.ts';
import { readCampaign } from '#renderer/campaign/store.ts';
import { volumeOf, type Format } from '#renderer/desk/storage.ts';
import { readBest } from '#renderer/games/leviathan/setup/best-results.ts';
import { uiOf } from '#renderer/games/registry.ts';
import { loadResults } from '#renderer/players/results.ts';
import { annotationsIn } from '#renderer/play/coach/review/stored-review.ts';
import { historyOf, statusOf } from '#renderer/play/saves.ts';
import { isTutorialOnOffer } from '#renderer/tutorial/start.ts';
import { newGame, openSample, openSaves, type Store } from '../main/fixtures.ts';

// The router reads the page's address as it loads.
vi.hoisted(() => vi.stubGlobal('location', { hash: '' }));

// The real one would have every screen of every game compiled.
vi.mock('#renderer/games/registry.ts', async () => {
  const campaigns = await Promise.all([
    import('#worker/games/battlefield/campaign/index.ts'),
    import('#worker/games/leviathan/campaign/index.ts'),
  ]);
  const gameUis = campaigns.map(({ campaign: rules }) => ({
    game: rules.game,
    campaign: { rules },
    tutorial: {},
  }));
  return { uiOf: (id: string) => gameUis.find(({ game }) => game.id === id) };
});

/** The day after the samples were saved, so that their deleted games are still kept. */
const NOW = Date.UTC(2026, 11, 30);

beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'], now: NOW }));
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function open<Book extends Json>(format: Format<Book>, document: StoredDocument) {
  const volume = volumeOf(format, document);
  if ('unreadable' in volume) throw new Error(volume.unreadable.phrase.en);
  return volume;
}

/** All that the window's own readers make of a library, with no ids in it. Fails on what they cannot read. */
async function readWhole({ saves, calls }: Store, firstId = 1) {
  const fourFronts = {
    listDocuments: async (kind: string) => ({ value: calls.listDocuments(kind) }),
    readDocument: async (kind: string, key: string) => ({ value: calls.readDocument(kind, key) }),
  };
  vi.stubGlobal('window', { fourFronts });
  const contents = saves.read(readContents);
  const entries = contents.games.filter(({ id }) => id >= firstId);
  const matches = new Map(entries.map(({ id, game }) => [id, historyOf(game).match]));
  const place = (id: number | string | null) => [...matches.keys()].indexOf(Number(id));

  const games = entries.map(({ id, game, playedAt, deletedAt }) => {
    const match = matches.get(id)!;
    expect(statusOf(match)).toEqual(game.status);
    return {
      ...game,
      parentId: place(game.parentId),
      playedAt,
      deletedAt,
      record: formatRecord({ match, title: game.title }),
    };
  });

  async function read(document: StoredDocument) {
    const { kind, key, body } = document;
    if (kind === 'review') {
      // It has no reasons or lines, so its game is reviewed afresh.
      expect(annotationsIn(document, matches.get(Number(key))!)).toBeNull();
      return { game: place(key), findings: Object(body).findings.length };
    }
    if (kind === 'result') return { game: place(key), body };
    if (kind === 'leviathan-best') return (await readBest(key))!.turns;
    if (kind === 'tutorial-offer') {
      expect(await isTutorialOnOffer(uiOf(key)!)).toBe(false);
      return key;
    }
    if (kind === 'campaign') {
      const { progress } = readCampaign(document)!;
      for (const { gameId, mission } of progress.battles) {
        expect(calls.loadGame(gameId)).toMatchObject({ extras: { campaign: { mission } } });
      }
      return {
        ...progress,
        battles: progress.battles.map((battle) => ({ ...battle, gameId: place(battle.gameId) })),
      };
    }
    if (kind === 'rocket-strike-event') {
      const volume = open({ kind, version: JOURNAL_VERSION, schema: journalSchema }, document);
      return { volume, timeline: replay(volume.book, NOW).timeline };
    }
    const volume = open({ kind, version: LEDGER_VERSION, schema: ledgerSchema }, document);
    return { volume, stocks: accountsOf(volume.book).stocks };
  }

  const documents = await Promise.all(contents.documents.map(({ document }) => read(document)));
  const results = (await loadResults()).map((result) => ({ ...result, key: place(result.key) }));
  return { games, documents, results };
}

test.each([
  ['battlefield-campaigns.db', 12, 6],
  ['leviathan-library.db', 29, 12],
  ['referee-events.db', 0, 2],
  ['table-ledger.db', 0, 1],
  ['../format-3/ladder.db', 9, 10],
])('%s opens whole, and is the same after export and import', async (sample, games, documents) => {
  const released = openSample(sample);
  await released.saves.prepare();
  const whole = await readWhole(released);
  expect([whole.games.length, whole.documents.length]).toEqual([games, documents]);

  const file = join(released.folder, 'all.ffl');
  expect(exportLibrary(released.saves, file).damaged).toBe(0);
  const other = openSaves();
  const firstId = (await other.calls.createGame(newGame())) + 1;
  for (let times = 0; times < 2; times++) await importLibrary(other.saves, file);
  expect(await readWhole(other, firstId)).toEqual(whole);
});

test.each([
  ['battlefield-campaigns.db', [playerLike('battlefield', 'easy'), playerLike('battlefield', 'normal')]],
  ['../format-3/ladder.db', SEAT_LEVELS],
])('the computers of %s are at today’s levels', async (sample, levels) => {
  const { games } = await readWhole(openSample(sample));
  const held = games.flatMap(({ seats }) =>
    seats.flatMap((holder) => (holder.kind === 'computer' ? holder.level : [])),
  );
  expect(new Set(held)).toEqual(new Set(levels));
});
