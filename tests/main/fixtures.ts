import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { Gesture, NewGame, Progress } from '../../src-main/bridge.ts';
import { saveHandlers } from '../../src-main/save-handlers.ts';
import { Saves } from '../../src-main/saves/saves.ts';

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'four-fronts-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The saves in a folder, and the calls that the window would make on them. */
export function openSaves(folder = scratchFolder(), migrations?: string[]) {
  const saves = new Saves(folder, migrations);
  onTestFinished(() => saves.close());
  return { folder, saves, calls: saveHandlers(saves) };
}

export async function titlesIn({ calls }: ReturnType<typeof openSaves>, query = {}) {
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
  changes: Partial<Progress> = {},
): Progress {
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
