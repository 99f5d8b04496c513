import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { parseRecord } from '#worker/records/record.ts';
import type { Cue } from '#renderer/play/cue.ts';
import { Playback } from '#renderer/play/session/playback.svelte.ts';
import { scriptedMatch, SKIRMISH } from '#tests/core/records.ts';

const settings = vi.hoisted(() => ({ tempo: 1 }));
vi.mock('#renderer/app/settings.svelte.ts', () => ({ settings }));
vi.mock('#renderer/app/sound.ts', () => ({ playSound: () => {} }));
beforeEach(() => {
  vi.useFakeTimers();
  settings.tempo = 1;
});
afterEach(() => vi.useRealTimers());

/** Stands before the last three of a match's actions, each of which is one step of a squad. */
function beforeThreeSteps(cue: Cue) {
  const { match } = parseRecord(`${SKIRMISH}move 34 35\nmove 35 25`, 0);
  const playback = new Playback(match, 0, () => cue);
  const start = match.log.length - 3;
  playback.jumpTo(start);
  return { match, playback, start, played: playback.playTo(match.log.length) };
}

test('each event holds the view for its time', async () => {
  const { match, playback, start, played } = beforeThreeSteps({ milliseconds: 100 });
  await vi.advanceTimersByTimeAsync(150);
  expect([playback.playing, playback.position]).toEqual([true, start + 2]);
  expect([playback.before, playback.view]).toEqual([match.stateAt(start + 1), match.stateAt(start + 2)]);
  await vi.advanceTimersByTimeAsync(150);
  await played;
  expect([playback.playing, playback.isPast, playback.view]).toEqual([false, false, match.state]);
});

test('what a shot does is not shown while it flies', async () => {
  const { playback, start } = beforeThreeSteps({ milliseconds: 100, flight: 60 });
  await vi.advanceTimersByTimeAsync(50);
  expect([playback.position, playback.effects.length]).toEqual([start, 1]);
  await vi.advanceTimersByTimeAsync(20);
  expect(playback.position).toBe(start + 1);
});

test('a jump ends the playback at once, and its timers move nothing later', async () => {
  const { playback, played } = beforeThreeSteps({ milliseconds: 100 });
  playback.jumpTo(1);
  await played;
  await vi.runAllTimersAsync();
  expect([playback.position, playback.isPast, playback.effects]).toEqual([1, true, []]);
});

test('with no motion allowed it is at the end without waiting', () => {
  settings.tempo = 0;
  const { match, playback } = beforeThreeSteps({ milliseconds: 100 });
  expect([playback.position, playback.playing]).toEqual([match.log.length, false]);
});

test('secrets show only in their owner’s view, until all is revealed', () => {
  const match = scriptedMatch('rocket-strike', 1);
  const playback = new Playback(match, 0, () => ({}));
  expect(playback.view).toEqual(match.view(0));
  expect(playback.view).not.toEqual(match.state);
  playback.showAs(0, true);
  expect(playback.view).toEqual(match.state);
});

test.each([
  [1, false, true],
  [1, true, false],
  [0, false, false],
])('at tempo %i, skipped %s, a game’s ending holds the board: %s', async (tempo, isSkipped, isHeld) => {
  settings.tempo = tempo;
  const match = scriptedMatch('battlefield', 1);
  const playback = new Playback(match, 0, () => ({}));
  playback.jumpTo(match.log.length - 1);
  const played = playback.playTo(match.log.length);
  if (isSkipped) playback.skip();
  await vi.advanceTimersByTimeAsync(1000);
  expect([playback.isEnding, playback.playing, playback.view]).toEqual([isHeld, isHeld, match.state]);
  await vi.advanceTimersByTimeAsync(1000);
  await played;
  expect([playback.isEnding, playback.playing]).toEqual([false, false]);
});
