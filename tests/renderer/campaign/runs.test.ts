import { beforeEach, expect, test, vi } from 'vitest';
import { beginRun, type CampaignProgress } from '#worker/campaign/progress.ts';
import { campaign } from '#worker/games/battlefield/campaign/index.ts';
import type { StoredDocument } from '#worker/protocol/bridge.ts';
import { playerDocument } from '#worker/protocol/players.ts';
import { bestRuns, documentsAfterBattle } from '#renderer/campaign/endless/runs.ts';
import { roster } from '#renderer/players/roster.svelte.ts';

let stored: StoredDocument[] = [];
vi.mock('#renderer/games/registry.ts', () => ({}));
vi.mock('#renderer/app/bridge.ts', () => ({
  ask: async (name: string, kind: string) =>
    name === 'listDocuments' ? stored.filter((each) => each.kind === kind) : null,
}));

beforeEach(async () => {
  stored = ['Anna', 'Boris'].map((name) =>
    playerDocument({ key: name, name, isFirst: name === 'Anna', aliases: [] }),
  );
  await roster.load();
});

/** Stores a run of victories, each of which is the player's own or not. */
function win(key: string, player: string, ...ownPlay: boolean[]) {
  let progress = beginRun(campaign, '', 7, player);
  for (const isOwn of ownPlay) {
    const battles = [...progress.battles, { mission: 'battle-1', gameId: 1, company: null, stars: 1 }];
    const documents = documentsAfterBattle(key, { ...progress, battles }, isOwn);
    stored.push(...documents);
    progress = documents[0].body as CampaignProgress;
  }
}

const best = async () =>
  (await bestRuns('battlefield')).map(({ player, run }) => [player.name, run.victories]);

test('each player’s longest run is their best, and one from before there were names is the first player’s', async () => {
  win('a', '', true, true);
  win('b', 'Anna', true);
  win('c', 'Boris', true, true, true);
  expect(await best()).toEqual([
    ['Boris', 3],
    ['Anna', 2],
  ]);
});

test('a run stops counting once the computer has played for the player', async () => {
  win('a', 'Anna', true, false, true);
  expect(await best()).toEqual([['Anna', 1]]);
});
