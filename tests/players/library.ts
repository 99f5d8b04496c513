import { vi } from 'vitest';
import type { Json } from '#worker/protocol/bridge.ts';
import { loadResults } from '#renderer/players/results.ts';
import { roster } from '#renderer/players/roster.svelte.ts';
import { newGame, type Store } from '../main/fixtures.ts';

/** Has the window talk to these saves. */
export async function enter({ calls }: Store) {
  const bridge = Object.entries(calls).map(([name, call]) => [
    name,
    async (...values: unknown[]) => ({ value: await Reflect.apply(call, calls, values) }),
  ]);
  vi.stubGlobal('window', { fourFronts: Object.fromEntries(bridge) });
  await roster.load();
}

export async function nameFirst(name: string) {
  const { player, stored } = roster.rename(roster.first, name);
  await stored;
  return player;
}

export async function addPlayer(name: string) {
  const { player, stored } = roster.add(name);
  await stored;
  return player;
}

/** A game, and a result of it that names nobody unless `fields` do, as release 1 stored them. */
export async function addResult({ calls }: Store, score: number, fields: Record<string, Json> = {}) {
  const id = await calls.createGame(newGame());
  const body = { game: 'battlefield', level: 'hard', score, ...fields };
  await calls.writeDocument({ kind: 'result', key: String(id), version: 1, body });
  return id;
}

/** Each listed player's scores, the earliest first. */
export async function scoresIn(store: Store) {
  await enter(store);
  const results = (await loadResults()).toReversed();
  const scoresOf = (key: string) => results.filter(({ player }) => player === key).map(({ score }) => score);
  return roster.all.map(({ key, name }) => [name, ...scoresOf(key)]);
}
