import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { RESIGN } from '#worker/core/game.ts';
import type { Match } from '#worker/core/match.ts';
import { SIDES } from '#worker/games/rocket-strike/rules/range/range.ts';
import type { State } from '#worker/games/rocket-strike/rules/state.ts';
import type { SeatHolder } from '#worker/protocol/bridge.ts';
import { settings } from '#renderer/app/settings.svelte.ts';
import { isLaidOpen } from '#renderer/games/rocket-strike/board/ending/finale.ts';
import { BORROWED_EXTRA } from '#renderer/play/borrowed-secrets.ts';
import { Replay } from '#renderer/play/coach/replay.svelte.ts';
import type { GameUi } from '#renderer/play/game-ui.ts';
import { historyOf, newGameOf } from '#renderer/play/saves.ts';
import { COMPUTER, PERSON } from '#renderer/play/seats.ts';
import { GameSession } from '#renderer/play/session/game-session.svelte.ts';
import { mission } from '#tests/games/rocket-strike/rules/scene.ts';

const TEXT = { en: 'Text.', ru: 'Текст.' };
const EVENT_MILLISECONDS = 100;

vi.mock('#renderer/app/bridge.ts', () => ({ ask: async () => null }));
vi.mock('#renderer/play/computer/pool.ts', () => ({ pool: { surrender: async () => null } }));
const animate = (animation: boolean) =>
  void (settings.current = { ...settings.current, animation, sound: false });
beforeEach(() => {
  vi.useFakeTimers();
  animate(false);
});
afterEach(() => vi.useRealTimers());

const unfinished = () => mission({}).play('walk 1 red-wood').match;
const finished = () => mission({}).play('walk 1 red-wood; resign').match;

function open(match: Match, seats: SeatHolder[] = [PERSON, COMPUTER], lender: number | null = null) {
  const saved = {
    ...newGameOf(match, { title: 'test', seats, extras: { [BORROWED_EXTRA]: lender } }),
    id: 1,
  };
  const cue = () => ({ milliseconds: EVENT_MILLISECONDS });
  const ui = { game: match.game, cue, seatNames: [TEXT, TEXT] } as unknown as GameUi;
  const session = new GameSession(ui, saved, historyOf(saved));
  session.flow.resume();
  return session;
}

const openGrids = ({ playback }: GameSession) =>
  SIDES.filter((side) => isLaidOpen(playback.view as State, side));

/** The view is exactly what its viewer may know. */
function expectClosed({ playback, match }: GameSession) {
  const past = match.fork();
  past.rewind(playback.position);
  expect(playback.view).toEqual(past.view(playback.viewer));
}

async function resigning() {
  animate(true);
  const session = open(unfinished());
  session.stored.history.perform([RESIGN]);
  void session.flow.advance();
  await vi.advanceTimersByTimeAsync(EVENT_MILLISECONDS / 2);
  return session;
}

test('the grids open with the ending, after the last event', async () => {
  const session = await resigning();
  expectClosed(session);
  await vi.advanceTimersByTimeAsync(EVENT_MILLISECONDS);
  expect([session.playback.isEnding, openGrids(session)]).toEqual([true, SIDES]);
  await vi.runAllTimersAsync();
  expect([session.playback.playing, openGrids(session)]).toEqual([false, SIDES]);
});

test.each(['skip', 'stop'] as const)('they open too if %s cuts the last event short', async (cut) => {
  const session = await resigning();
  session.playback[cut]();
  expect(openGrids(session)).toEqual(SIDES);
});

test('a saved match is laid open only if it is over', () => {
  expect(openGrids(open(finished()))).toEqual(SIDES);
  expect(openGrids(open(finished(), [PERSON, PERSON]))).toEqual(SIDES);
  expectClosed(open(unfinished()));
  expectClosed(open(unfinished(), [PERSON, PERSON]));
});

test('a replay is open in its last position alone', () => {
  const session = open(finished());
  const replay = new Replay(session, () => {});
  replay.stepAction(-1);
  expectClosed(session);
  replay.stepAction(1);
  expect(openGrids(session)).toEqual(SIDES);
});

test.each([unfinished, finished])('a line that ends the match opens nothing', async (start) => {
  const session = open(start());
  const line = { start: unfinished().log.length, seat: 0, actions: [RESIGN], caption: TEXT };
  new Replay(session, () => {}).showLine(line);
  await vi.runAllTimersAsync();
  expect([session.screen.outcome?.winner, openGrids(session)]).toEqual([1, [0]]);
});

test('a finished branch shows a borrowed layout to its owner alone', () => {
  expect(openGrids(open(finished(), [PERSON, COMPUTER], 0))).toEqual(SIDES);
  expectClosed(open(finished(), [COMPUTER, PERSON], 0));
  expectClosed(open(finished(), [PERSON, PERSON], 0));
});

test('an ending that is taken back closes the grids again', () => {
  const session = open(finished());
  session.takeBackTo(session.stored.history.cursor - 1);
  expect(session.match.outcome).toBeNull();
  expectClosed(session);
});
