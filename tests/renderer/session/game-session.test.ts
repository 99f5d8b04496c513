import { beforeEach, describe, expect, test, vi } from 'vitest';
import { CHANCE, RESIGN, SPECTATOR } from '#worker/core/game.ts';
import type { Match } from '#worker/core/match.ts';
import { readAction } from '#worker/core/notation.ts';
import type { GameUpdate, SeatHolder } from '#worker/protocol/bridge.ts';
import { parseRecord } from '#worker/records/record.ts';
import { settings } from '#renderer/app/settings.svelte.ts';
import { MISSION_EXTRA } from '#renderer/campaign/extra.ts';
import { pool } from '#renderer/play/computer/pool.ts';
import type { GameUi } from '#renderer/play/game-ui.ts';
import { historyOf, newGameOf } from '#renderer/play/saves.ts';
import { COMPUTER, PERSON } from '#renderer/play/seats.ts';
import { GameSession } from '#renderer/play/session/game-session.svelte.ts';
import { playWords } from '#renderer/play/words.ts';
import { confirmation } from '#renderer/ui/confirmation.svelte.ts';
import { linesOf, scriptedMatch, SKIRMISH } from '#tests/core/records.ts';

let commits: GameUpdate[] = [];
vi.mock('#renderer/app/bridge.ts', () => ({
  ask: async (_name: string, update: GameUpdate) => void commits.push(update),
}));
settings.current = { ...settings.current, animation: false, sound: false, coach: 'never' };
beforeEach(() => void (commits = []));

function uiOf({ game }: Match) {
  const side = { en: 'Side', ru: 'Сторона' };
  return { game, cue: () => ({}), seatNames: [side, side] } as unknown as GameUi;
}

function open(match: Match, seats: SeatHolder[]) {
  const saved = { ...newGameOf(match, { title: 'test', seats }), id: 1 };
  const session = new GameSession(uiOf(match), saved, historyOf(saved));
  session.flow.resume();
  return session;
}

const skirmish = (seats: SeatHolder[]) => open(parseRecord(SKIRMISH, 0).match, seats);
const actionOf = ({ game, match }: GameSession, text: string) => readAction(game, match.state, text);
const settled = (session: GameSession) => vi.waitFor(() => expect(session.flow.isSettled).toBe(true));

describe('a gesture', () => {
  test('is one commit and one undo step', async () => {
    const session = skirmish([PERSON, PERSON]);
    const before = linesOf(session.match);
    expect(await session.perform([actionOf(session, 'move 34 35'), actionOf(session, 'end')])).toBe(true);
    expect(commits.map(({ gestures }) => gestures)).toEqual([[{ seat: 0, actions: ['move 34 35', 'end'] }]]);
    expect(session.screen.viewer).toBe(1);
    session.undo();
    await settled(session);
    expect(linesOf(session.match)).toEqual(before);
    expect(session.canRedo).toBe(true);
  });

  test('that waited behind the one that ended the turn is not played for the other side', async () => {
    const session = skirmish([PERSON, PERSON]);
    const end = [actionOf(session, 'end')];
    expect(await Promise.all([session.perform(end), session.perform(end)])).toEqual([true, false]);
    expect(session.match.actor).toBe(1);
  });

  test('that turns illegal halfway plays nothing, stores nothing, and says why', async () => {
    const session = skirmish([PERSON, PERSON]);
    const before = linesOf(session.match);
    const step = actionOf(session, 'move 34 35');
    expect(await session.perform([step, step])).toBe(false);
    expect([linesOf(session.match), commits]).toEqual([before, []]);
    expect(session.refusal).not.toBeNull();
  });

  test('that resigns is asked about first, and then stands', async () => {
    const session = skirmish([PERSON, PERSON]);
    for (const answer of [false, true]) {
      const performed = session.perform([RESIGN]);
      await vi.waitFor(() => expect(confirmation.question).not.toBeNull());
      confirmation.answer(answer);
      expect(await performed).toBe(answer);
    }
    session.undo();
    expect(session.refusal?.phrase).toBe(playWords.endingStands);
    expect(session.match.outcome?.winner).toBe(1);
  });
});

describe('the computer', () => {
  async function thinking() {
    const session = skirmish([PERSON, COMPUTER]);
    const reply = Promise.withResolvers<number[]>();
    const takeTurn = vi.spyOn(session.computer, 'takeTurn').mockReturnValue(reply.promise);
    const end = actionOf(session, 'end');
    await session.perform([end]);
    return { session, end, answer: () => reply.resolve([end]), signal: takeTurn.mock.calls[0][2] };
  }

  test('keeps the person waiting, and then hands the turn back', async () => {
    const { session, end, answer } = await thinking();
    expect(await session.perform([end])).toBe(false);
    expect(session.refusal?.phrase).toBe(playWords.notYourTurn);
    answer();
    await settled(session);
    expect([session.screen.canAct, session.match.turn, session.stored.isOwnPlay]).toEqual([true, 2, true]);
  });

  test('is cancelled by undo, and its late answer is dropped', async () => {
    const { session, answer, signal } = await thinking();
    session.undo();
    answer();
    await settled(session);
    expect(signal.aborted).toBe(true);
    expect(linesOf(session.match).at(-1)).toBe('move 33 34');
  });
});

describe('the computer’s offer to resign', () => {
  const judge = vi.spyOn(pool, 'surrender');
  beforeEach(() => void judge.mockClear().mockResolvedValue(null));

  /** The person passes, and so does the computer. */
  async function passRound(session: GameSession) {
    const end = actionOf(session, 'end');
    vi.spyOn(session.computer, 'takeTurn').mockResolvedValue([end]);
    await session.perform([end]);
    await vi.waitFor(() => expect(session.surrender.offer).not.toBeNull());
    return session;
  }

  function offered() {
    const session = skirmish([PERSON, COMPUTER]);
    judge.mockClear().mockResolvedValue(RESIGN);
    return passRound(session);
  }

  async function reopened({ stored }: GameSession) {
    await stored.saver.idle;
    const { extras, cursor } = commits.at(-1)!;
    const saved = { ...stored.saved, extras, cursor, gestures: stored.history.gestures };
    const session = new GameSession(uiOf(stored.match), saved, historyOf(saved));
    session.flow.resume();
    await vi.waitFor(() => expect(session.surrender.offer).not.toBeNull());
    return session;
  }

  test('leaves the board open, and once accepted is a win in the record of play', async () => {
    const session = await offered();
    expect([session.surrender.isAnnounced, confirmation.question]).toEqual([true, null]);
    expect(await session.perform([actionOf(session, 'move 34 35')])).toBe(true);
    await session.acceptSurrender();
    expect(linesOf(session.match).slice(-3)).toEqual(['move 33 34', 'end', 'resign']);
    expect([session.screen.outcome, session.surrender.offer]).toEqual([
      { winner: 0, cause: 'resigned' },
      null,
    ]);
    expect(commits.at(-1)).toMatchObject({
      from: 6,
      gestures: [{ seat: 1, actions: ['resign'] }],
      documents: [{ kind: 'result', body: { level: 'novice', score: 1 } }],
    });
    expect(judge).toHaveBeenCalledTimes(1);
  });

  test('is announced for one turn, a restart or not, and then only stands', async () => {
    const session = await reopened(await offered());
    expect(session.surrender.isAnnounced).toBe(true);
    expect((await passRound(session)).surrender.isAnnounced).toBe(false);
  });

  test.each([
    [RESIGN, false],
    [null, true],
  ])('in a mission whose first turn it judged %s, it is made: %s', async (atFirst, isMade) => {
    const session = skirmish([PERSON, COMPUTER]);
    session.stored.setExtra(MISSION_EXTRA, true);
    const end = actionOf(session, 'end');
    vi.spyOn(session.computer, 'takeTurn').mockResolvedValue([end]);
    for (const round of [1, 2]) {
      if (round === 2) judge.mockClear().mockResolvedValueOnce(RESIGN).mockResolvedValueOnce(atFirst);
      await session.perform([end]);
      await vi.waitFor(() => expect(session.flow.canAct).toBe(true));
    }
    await vi.waitFor(() => expect(judge).toHaveBeenCalledTimes(2));
    await vi.waitFor(() => expect(session.surrender.offer !== null).toBe(isMade));
  });

  test('once declined stays so', async () => {
    const session = await offered();
    session.surrender.decline();
    expect((await reopened(session)).surrender.isAnnounced).toBe(false);
  });

  test('goes with the turn that undo takes back', async () => {
    const session = await offered();
    judge.mockResolvedValue(null);
    session.undo();
    await settled(session);
    await session.acceptSurrender();
    expect([session.surrender.offer, session.match.outcome]).toEqual([null, null]);
  });

  test('is asked about first if a campaign has something to say of that ending', async () => {
    const session = await offered();
    session.hooks = { forgone: ({ outcome }) => ({ phrase: { en: outcome!.cause, ru: '' } }) };
    const accepted = session.acceptSurrender();
    await vi.waitFor(() => expect(confirmation.question?.text).toBe('resigned'));
    confirmation.answer(false);
    await accepted;
    expect([session.match.outcome, session.surrender.isAnnounced]).toEqual([null, true]);
  });

  test('is not weighed without one person to hear it, or under a tutorial', () => {
    skirmish([PERSON, PERSON]);
    const tutored = skirmish([PERSON, PERSON]);
    tutored.hooks = { choosesMoves: true };
    tutored.setSeats([PERSON, COMPUTER]);
    expect(judge).not.toHaveBeenCalled();
    tutored.hooks = null;
    tutored.flow.resume();
    expect(judge).toHaveBeenCalledTimes(1);
  });
});

describe('a hotseat game with secrets', () => {
  function midGame() {
    const match = scriptedMatch('rocket-strike', 1);
    match.rewind(match.log.findIndex(({ turn, actor }) => turn > 2 && actor !== CHANCE));
    return open(match, [PERSON, PERSON]);
  }

  /** Every object that code holding `root` can get at, through fields and getters. */
  function reachableFrom(root: unknown, seen = new Set<unknown>()) {
    if (typeof root !== 'object' || root === null || seen.has(root)) return seen;
    seen.add(root);
    if (ArrayBuffer.isView(root)) return seen;
    const inherited = Object.entries(Object.getOwnPropertyDescriptors(Object.getPrototypeOf(root) ?? {}));
    const getters = inherited.filter(([name, { get }]) => get && name !== '__proto__').map(([name]) => name);
    for (const key of [...Object.keys(root), ...getters]) reachableFrom(Reflect.get(root, key), seen);
    return seen;
  }

  test('shows a spectator’s view until the hand-over is confirmed', () => {
    const session = midGame();
    const { flow, match, screen } = session;
    expect([flow.handover, screen.viewer, screen.canAct]).toEqual([match.actor, SPECTATOR, false]);
    expect(screen.view).toEqual(match.view(SPECTATOR));
    flow.confirmHandover();
    expect([flow.handover, screen.viewer, screen.canAct]).toEqual([null, match.actor, true]);
    expect(screen.view).toEqual(match.view(match.actor));
  });

  test('gives its screen no way to the match, the seed or the other seat’s extras', () => {
    const session = midGame();
    const { flow, match, playback, screen, stored } = session;
    flow.confirmHandover();
    stored.setExtra(`layout-${1 - match.actor}`, 'secret');
    const reachable = reachableFrom(screen);
    expect(reachable.has(screen.view)).toBe(true);
    for (const secret of [
      session,
      stored,
      playback,
      match,
      match.state,
      match.log,
      match.opening,
      stored.extras,
    ])
      expect(reachable.has(secret)).toBe(false);
    expect([screen.seed, screen.ownExtra('layout')]).toEqual([null, undefined]);
  });
});
