import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { Gesture } from '#worker/protocol/bridge.ts';
import { parseRecord } from '#worker/records/record.ts';
import { newGameOf } from '#renderer/play/saves.ts';
import { Saver } from '#renderer/play/session/saver.svelte.ts';
import { SKIRMISH } from '#tests/core/records.ts';

const ask = vi.hoisted(() => vi.fn());
vi.mock('#renderer/app/bridge.ts', () => ({ ask }));
beforeEach(() => {
  vi.useFakeTimers();
  ask.mockReset();
});
afterEach(() => vi.useRealTimers());

const gesture = (text: string): Gesture => ({ seat: 0, actions: [text] });
const lastSent = () => ask.mock.lastCall![1];

function open(id: number | null = 1) {
  const game = newGameOf(parseRecord(SKIRMISH, 0).match, { title: 'test', seats: [] });
  const gestures = [...game.gestures];
  const saver = new Saver({ ...game, id }, () => ({
    ...game,
    gestures,
    cursor: gestures.length,
    documents: [],
  }));
  return { saver, gestures, stored: gestures.length };
}

test('only the gestures that the library lacks are sent, from the first that differs', async () => {
  const { saver, gestures, stored } = open();
  gestures.push(gesture('end'));
  await saver.save();
  expect(lastSent()).toMatchObject({ id: 1, from: stored, gestures: [gesture('end')] });
  gestures.splice(2, Infinity, gesture('lift 33'));
  await saver.save();
  expect(lastSent()).toMatchObject({ from: 2, gestures: [gesture('lift 33')] });
});

test('after a failure it tries again by itself, with all that was missed', async () => {
  const { saver, gestures, stored } = open();
  ask.mockRejectedValue(new Error('The disk is full.'));
  for (const text of ['move 34 35', 'end']) {
    gestures.push(gesture(text));
    await saver.save();
  }
  expect(saver.failure).toEqual(new Error('The disk is full.'));
  ask.mockResolvedValue(null);
  await vi.runAllTimersAsync();
  expect(saver.failure).toBeNull();
  expect(lastSent()).toMatchObject({ from: stored, gestures: gestures.slice(stored) });
});

test('once closed, it stops trying', async () => {
  const { saver } = open();
  ask.mockRejectedValue(new Error('The disk is full.'));
  await saver.save();
  saver.close();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(ask).toHaveBeenCalledTimes(1);
});

test('a game that never reached the library is created once, however many saves wait', async () => {
  const { saver } = open(null);
  ask.mockResolvedValue(12);
  await Promise.all([saver.save(), saver.save()]);
  expect(ask.mock.calls.map(([name]) => name)).toEqual(['createGame', 'saveProgress', 'saveProgress']);
  expect(lastSent().id).toBe(12);
});
