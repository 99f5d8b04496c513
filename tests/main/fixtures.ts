import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import type { GameUpdate, Gesture, NewGame, StoredDocument } from '#worker/protocol/bridge.ts';
import { saveHandlers } from '#main/ipc/save-handlers.ts';
import type { Migration } from '#main/saves/migrations.ts';
import { Saves } from '#main/saves/saves.ts';

export const DAY_MS = 24 * 60 * 60_000;
export const PAGE_BYTES = 4096;
/** These files are what players already have. If one stops loading, mend the code, never the file. */
export const SAMPLES = join(import.meta.dirname, 'samples/format-1');

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'four-fronts-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The saves in a folder, and the calls that the window would make on them. */
export function openSaves(folder = scratchFolder(), migrations?: Migration[]) {
  const saves = new Saves(folder, migrations);
  onTestFinished(() => saves.close());
  return { folder, saves, calls: saveHandlers(saves) };
}

export type Store = ReturnType<typeof openSaves>;

/** Frozen saves, not yet migrated. `name` is a path from the folder of format 1. */
export function openSample(name: string) {
  const folder = scratchFolder();
  copyFileSync(join(SAMPLES, name), join(folder, 'saves.db'));
  return openSaves(folder);
}

export function spoil(
  path: string,
  change = (bytes: Buffer) => bytes.fill(0xa5, PAGE_BYTES, 3 * PAGE_BYTES),
) {
  writeFileSync(path, change(readFileSync(path)));
}

/** Answers the dialogs of a recovery. */
export function player(choice: 'restore' | 'carry-on' | 'quit') {
  return {
    refuseNewerSaves: vi.fn(async () => {}),
    offerBackup: vi.fn().mockResolvedValue(choice),
  };
}

export function campaignOf(key: string, gameIds: number[], playedAt = 1): StoredDocument {
  const battles = gameIds.map((gameId) => ({ mission: 'ford', gameId }));
  return { kind: 'campaign', key, version: 1, body: { battles, playedAt } };
}

export async function titlesIn({ calls }: Store, query = {}) {
  return (await calls.listGames({ offset: 0, limit: 200, ...query })).games.map((game) => game.title);
}

export function gestures(...actions: string[]): Gesture[] {
  return actions.map((action) => ({ seat: 0, actions: [action] }));
}

export function newGame(changes: Partial<NewGame> = {}): NewGame {
  return {
    game: 'battlefield',
    title: 'A battle',
    parentId: null,
    headers: { Game: 'battlefield', Rules: '1', Seed: '7' },
    seats: [{ kind: 'person' }, { kind: 'computer', level: 'hard', engine: 'best', seconds: 2 }],
    extras: {},
    gestures: [],
    cursor: 0,
    status: { turn: 0, outcome: null },
    ...changes,
  };
}

export function progress(
  id: number,
  from: number,
  actions: string[],
  changes: Partial<GameUpdate> = {},
): GameUpdate {
  const { seats, extras, status } = newGame();
  const cursor = from + actions.length;
  return {
    id,
    seats,
    extras,
    status,
    from,
    gestures: gestures(...actions),
    cursor,
    documents: [],
    ...changes,
  };
}
