import { beforeEach, describe, expect, test, vi } from 'vitest';
import * as reviewer from '#worker/coach/reviewer.ts';
import { viewOf } from '#worker/core/game.ts';
import { readAction } from '#worker/core/notation.ts';
import { decisionsOf } from '#worker/core/turns.ts';
import { move } from '#worker/games/battlefield/rules/actions.ts';
import type { Level } from '#worker/protocol/levels.ts';
import { parseRecord } from '#worker/records/record.ts';
import { settings } from '#renderer/app/settings.svelte.ts';
import { Coach } from '#renderer/play/coach/coach.svelte.ts';
import { objectionTo } from '#renderer/play/computer/coach-calls.ts';
import type { GameUi } from '#renderer/play/game-ui.ts';
import { historyOf, newGameOf } from '#renderer/play/saves.ts';
import { COMPUTER, PERSON } from '#renderer/play/seats.ts';
import { GameSession } from '#renderer/play/session/game-session.svelte.ts';
import { HintProgress } from '#renderer/play/session/hint-progress.ts';
import { lookaheadFor } from '#tests/coach/harness.ts';
import { midGame } from '#tests/core/positions.ts';
import { linesOf, SKIRMISH } from '#tests/core/records.ts';
import { mission } from '#tests/games/rocket-strike/rules/scene.ts';

const NEW_TURN = SKIRMISH.slice(0, SKIRMISH.trimEnd().lastIndexOf('\n'));
const TEXT = { en: 'Text.', ru: 'Текст.' };
const MISTAKE = { idea: 'camp', reason: TEXT, remedy: TEXT, refutation: [], better: [], betterReply: [] };

vi.hoisted(() => vi.stubGlobal('location', { hash: '' }));
vi.mock('#renderer/app/bridge.ts', () => ({ ask: async () => null }));
vi.mock('#renderer/play/computer/coach-calls.ts', () => ({ objectionTo: vi.fn() }));
vi.mock('#renderer/play/computer/pool.ts', () => ({
  pool: { plan: () => new Promise(() => {}), surrender: async () => null },
}));
beforeEach(() => {
  settings.current = { ...settings.current, animation: false, sound: false, coach: 'gentle' };
  vi.mocked(objectionTo).mockReset().mockResolvedValue(MISTAKE);
});

function open(level: Level, match = parseRecord(NEW_TURN, 0).match) {
  const saved = { ...newGameOf(match, { title: 'test', seats: [PERSON, { ...COMPUTER, level }] }), id: 1 };
  const ui = { game: match.game, cue: () => ({}), seatNames: [TEXT, TEXT] } as unknown as GameUi;
  const session = new GameSession(ui, saved, historyOf(saved));
  session.flow.resume();
  const actionOf = (text: string) => readAction(match.game, session.match.state, text);
  return { session, actionOf, play: (text: string) => session.perform([actionOf(text)]) };
}

describe('the coach in play', () => {
  test('stops a turn before it ends, marks the game as aided, and lets the same gesture through', async () => {
    const { session, play } = open('easy');
    await play('move 33 34');
    expect(objectionTo).not.toHaveBeenCalled();
    expect(await play('end')).toBe(false);
    expect([session.watch.objection?.mistake, session.flow.canAct]).toEqual([MISTAKE, true]);
    expect(session.stored.isOwnPlay).toBe(false);
    expect(await play('end')).toBe(true);
    expect(session.watch.objection).toBeNull();
  });

  test('stops a lost last turn of Rocket Strike by its real judgement, and takes it back', async () => {
    const scene = mission({ Hours: '3', 'Points-Blue': '1' }).calm();
    scene.play('walk 1 red-field').pass(2).play('walk 1 arsenal; take 1 shell').pass(2);
    scene.play('take 1 shell').pass(2).play('take 1 shell; walk 1 mortar').until(170).calm();
    vi.mocked(objectionTo).mockImplementation(async (match, { start, seat, actions }) => {
      const view = viewOf(match.game, match.opening.setup, match.stateAt(start), seat);
      return reviewer.objectionTo(lookaheadFor(match), { view, actions, position: start });
    });
    const { session, play } = open('novice', scene.match);
    const before = linesOf(session.match);
    expect([await play('walk 2 red-field'), await play('end')]).toEqual([true, false]);
    const { mistake, decision } = session.watch.objection!;
    expect(mistake.reason.en).toMatchInlineSnapshot(
      `"The mortar fires nothing, though it could fire 3 shells in this turn. There is no turn after it. The match can be lost before you move again."`,
    );
    session.undoTo(decision.start);
    expect(linesOf(session.match)).toEqual(before);
  });

  test('takes back the whole turn, and no more', async () => {
    const { session, play } = open('novice');
    const before = linesOf(session.match);
    for (const text of ['move 33 34', 'move 34 24', 'end']) await play(text);
    session.undoTo(session.watch.objection!.decision.start);
    expect([linesOf(session.match), session.watch.objection]).toEqual([before, null]);
  });

  test.each([
    ['a higher level', 'casual', 'gentle', true],
    ['a higher level, if the player asks', 'master', 'always', false],
    ['a player who has switched it off', 'novice', 'never', true],
  ] as const)('against %s', async (_name, level, coach, isPlayed) => {
    settings.current = { ...settings.current, coach };
    expect(await open(level).play('end')).toBe(isPlayed);
  });

  test('leaves a game unaided if it has nothing to say, or fails', async () => {
    vi.mocked(objectionTo).mockResolvedValueOnce(null).mockRejectedValueOnce(new Error('The worker died.'));
    for (const { session, play } of [open('novice'), open('novice')])
      expect([await play('end'), session.stored.isOwnPlay]).toEqual([true, true]);
  });

  test('plays nothing if the player undoes while it looks', async () => {
    const { session, play } = open('novice');
    await play('move 33 34');
    vi.mocked(objectionTo).mockImplementation(async () => (session.undo(), null));
    expect(await play('end')).toBe(false);
    expect(linesOf(session.match)).toEqual(linesOf(parseRecord(NEW_TURN, 0).match));
    expect(session.watch.isLooking).toBe(false);
  });
});

describe('a hint', () => {
  function hinted() {
    const opened = open('novice');
    const steps = ['move 33 34', 'end'].map((text) => ({ actions: [opened.actionOf(text)], reason: TEXT }));
    opened.session.hints.give({ concern: TEXT, piece: { text: TEXT, thing: 'cell-33' }, steps });
    return { ...opened, steps, hints: opened.session.hints };
  }

  test('is drawn only at its last stage, a step at a time, and lasts while the player keeps to it', async () => {
    const { session, hints, steps, play } = hinted();
    hints.showMore();
    expect([hints.stage, session.hint]).toEqual(['piece', null]);
    hints.showMore();
    expect(session.hint).toEqual(steps[0].actions);
    await play('move 33 34');
    expect(session.hint).toEqual(steps[1].actions);
    await play('move 34 24');
    expect(hints.current).toBeNull();
  });

  test('is followed up once for each position, however often it is read', async () => {
    const { hints, steps, play } = hinted();
    const followed = vi.spyOn(HintProgress.prototype, 'stepsLeftIn');
    hints.showMore();
    hints.showMore();
    await play('move 33 34');
    expect([hints.steps, hints.current?.left]).toEqual([[steps[1]], [steps[1]]]);
    expect(followed).toHaveBeenCalledTimes(2);
    followed.mockRestore();
  });

  test('lasts through a part of a step, and by another road to the same cell', async () => {
    const { session, actionOf, play } = open('novice');
    const march = [move(33, 34), move(34, 24)];
    const steps = [march, [actionOf('end')]].map((actions) => ({ actions, reason: TEXT }));
    session.hints.give({ concern: TEXT, piece: null, steps });
    session.hints.showMore();
    await play('move 33 34');
    expect(session.hint).toEqual([march[1]]);
    session.undo();
    await vi.waitFor(() => expect(session.hint).toEqual(march));
    await session.perform([move(33, 23), move(23, 24)]);
    expect(session.hint).toEqual(steps[1].actions);
  });

  test('that comes after a blunder does not excuse it, or hide the objection', async () => {
    const { session, actionOf, play } = open('novice');
    await play('move 33 34');
    session.hints.give({ concern: TEXT, piece: null, steps: [{ actions: [actionOf('end')], reason: TEXT }] });
    session.hints.showMore();
    await session.playHint(1);
    expect([session.watch.objection?.mistake, session.hints.current]).toEqual([MISTAKE, null]);
  });

  test('is neither stopped nor blamed', async () => {
    const { session, hints } = hinted();
    hints.showMore();
    hints.showMore();
    await session.playHint(1);
    await session.playHint(1);
    const { log, actor } = session.match;
    expect([actor, vi.mocked(objectionTo).mock.calls]).toEqual([1, []]);
    expect(decisionsOf(session.match).map((made) => hints.wasAdvised(made, log))).toEqual([true]);
  });
});

test('a line in an unfinished game holds none of the enemy’s secrets, and leaves the game as it was', () => {
  const { session, actionOf } = open('novice', midGame('rocket-strike'));
  const { replay } = new Coach(session);
  const [before, start] = [linesOf(session.match), session.match.log.length];
  replay.showLine({ start, seat: 0, actions: [], caption: TEXT });
  expect(replay.line!.match.view(0)).toEqual(session.match.view(0));
  expect(replay.line!.match.view(1)).not.toEqual(session.match.view(1));
  replay.showLine({ start, seat: 0, actions: [actionOf('end')], caption: TEXT });
  replay.close();
  expect([linesOf(session.match), session.playback.position, replay.line]).toEqual([before, start, null]);
});
