import { describe, expect, test } from 'vitest';
import type { Match } from '#worker/core/match.ts';
import { parseRecord } from '#worker/records/record.ts';
import { gesturesOf, History } from '#renderer/play/session/history.ts';
import { planRedo, planUndo } from '#renderer/play/session/undo.ts';
import { playWords } from '#renderer/play/words.ts';
import { COLONY, GAME_IDS, linesOf, scriptedMatch, SKIRMISH } from '../core/records.ts';

function historyOf(match: Match) {
  const gestures = gesturesOf(match.log);
  return new History(match.opening, gestures, gestures.length);
}

const open = (record: string) => historyOf(parseRecord(record, 0).match);

function actionsOf(history: History, ...lines: string[]) {
  const fork = history.match.fork();
  for (const line of lines) fork.playText(line);
  return fork.log.slice(-lines.length).map((entry) => entry.action);
}

describe('a gesture', () => {
  test('is one undo step, however many actions it has', () => {
    const history = open(SKIRMISH);
    history.perform(actionsOf(history, 'move 34 24', 'move 24 14'));
    history.moveTo(history.undoTarget([0])!);
    expect(linesOf(history.match).at(-1)).toBe('move 33 34');
    history.moveTo(history.redoTarget([0])!);
    expect(linesOf(history.match).at(-1)).toBe('move 24 14');
  });

  test('is played whole or not at all', () => {
    const history = open(SKIRMISH);
    const [step] = actionsOf(history, 'move 34 24');
    expect(() => history.perform([step, step])).toThrow();
    expect(() => history.perform([step], undefined, () => ({ phrase: playWords.notYourTurn }))).toThrow(
      'Wait',
    );
    expect(history.match.state).toEqual(open(SKIRMISH).match.state);
    expect(history.gestures).toHaveLength(5);
  });

  test('takes in the dice that follow it', () => {
    const history = open(COLONY);
    history.perform(actionsOf(history, 'end'));
    expect(history.gestures.at(-1)?.actions).toEqual(['end', expect.stringMatching(/^roll /)]);
  });

  test('drops what was waiting for redo', () => {
    const history = open(SKIRMISH);
    history.moveTo(4);
    history.perform(actionsOf(history, 'move 33 23'));
    expect(history.redoTarget([0])).toBeNull();
  });

  test('carries a note for its own seat, which undo takes back', () => {
    const history = open(SKIRMISH);
    history.perform([], 'march');
    history.perform([], 'halt');
    expect([history.noteOf(0), history.noteOf(1)]).toEqual(['halt', null]);
    history.moveTo(history.cursor - 1);
    expect(history.noteOf(0)).toBe('march');
  });
});

describe('undo', () => {
  const afterReply = () => open(`${SKIRMISH}end\nmove 36 26\nend`);

  test('against the computer goes back to the person’s own last action, and redo brings back the reply', () => {
    const history = afterReply();
    expect(planUndo(history, [0], 0)).toBe(5);
    history.moveTo(5);
    expect(planRedo(history, [0])).toBe(8);
  });

  test('in hotseat, and when watching, goes back one gesture', () => {
    expect(planUndo(afterReply(), [0, 1], 0)).toBe(7);
    expect(planUndo(afterReply(), [], 0)).toBe(7);
  });

  test.each(GAME_IDS)('never reopens a finished game of %s', (gameId) => {
    const match = scriptedMatch(gameId, 1);
    match.rewind(Math.floor(match.log.length / 2));
    match.rollDice();
    const resigner = match.actor;
    match.playText('resign');
    for (const people of [[resigner], [0, 1], []])
      expect(planUndo(historyOf(match), people, resigner)).toBe(playWords.endingStands);
  });

  test('says why it is barred', () => {
    expect(planUndo(open(SKIRMISH.slice(0, SKIRMISH.indexOf('place'))), [0], 0)).toBe(
      playWords.nothingToUndo,
    );
    const match = scriptedMatch('rocket-strike', 1);
    match.rewind(
      match.log.findIndex((entry) => entry.turn > 0 && entry.actor >= 0 && entry.irreversible) + 1,
    );
    expect(planUndo(historyOf(match), [0, 1], match.actor)).toBe(playWords.undoPastSecret);
  });
});
