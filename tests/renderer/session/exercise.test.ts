import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { readAction } from '#worker/core/notation.ts';
import type { StoredDocument } from '#worker/protocol/bridge.ts';
import { SURVIVE } from '#worker/protocol/coach.ts';
import { settings } from '#renderer/app/settings.svelte.ts';
import type { GameUi } from '#renderer/play/game-ui.ts';
import { dayOf } from '#renderer/puzzles/daily.ts';
import { Try } from '#renderer/puzzles/exercise.svelte.ts';
import { loadProgress } from '#renderer/puzzles/progress.ts';
import { midGame } from '#tests/core/positions.ts';

const TEXT = { en: 'Text.', ru: 'Текст.' };
const documents = vi.hoisted((): StoredDocument[] => []);

vi.hoisted(() => vi.stubGlobal('location', { hash: '' }));
vi.mock('#renderer/app/bridge.ts', () => ({
  ask: async (call: string, first: string | StoredDocument, key?: string) => {
    if (typeof first === 'object') return void documents.push(first);
    const ofKind = documents.filter(({ kind }) => kind === first);
    return call === 'listDocuments' ? ofKind : (ofKind.find((each) => each.key === key) ?? null);
  },
}));
vi.mock('#renderer/play/computer/coach-calls.ts', () => ({ rebuttalOf: async () => null }));
vi.mock('#renderer/play/computer/pool.ts', () => ({ pool: {} }));
beforeEach(() => {
  settings.current = { ...settings.current, animation: false, sound: false };
  documents.length = 0;
  vi.setSystemTime(new Date(2027, 0, 1, 12));
});
afterEach(() => vi.useRealTimers());

/** As the puzzle of the day. */
function open(key: string) {
  const match = midGame('battlefield');
  const ui = { game: match.game, cue: () => ({}), seatNames: [TEXT, TEXT] } as unknown as GameUi;
  const words = { title: 'test', label: { phrase: TEXT }, task: { phrase: TEXT }, praise: TEXT };
  const puzzle = { key, ui, match, goal: SURVIVE, solution: [readAction(match.game, match.state, 'end')] };
  const opened = new Try({ ...words, ...puzzle, day: dayOf(new Date()), target: null, next: null });
  opened.session.flow.resume();
  return { opened, solve: () => opened.session.perform(puzzle.solution) };
}

test('a solution that was shown does not count when the puzzle is opened again that day', async () => {
  open('one').opened.showSolution();
  const { opened, solve } = open('one');
  await solve();
  expect([opened.answer, opened.isSolutionShown]).toEqual(['solved', true]);
  expect(await loadProgress()).toEqual({ solved: new Set(), days: new Set() });
});

test('other puzzles still count, and so does that one on a later day', async () => {
  open('one').opened.showSolution();
  await open('other').solve();
  vi.setSystemTime(new Date(2027, 0, 2, 12));
  await open('one').solve();
  const { solved, days } = await loadProgress();
  expect([[...solved], days.size]).toEqual([['other', 'one'], 2]);
});
