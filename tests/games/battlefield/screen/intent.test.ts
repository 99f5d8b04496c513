import { describe, expect, test } from 'vitest';
import { formatPhrase, type Message } from '#worker/core/phrase.ts';
import { cellAt, SIDE_B } from '#worker/games/battlefield/rules/field.ts';
import { formatAction } from '#worker/games/battlefield/rules/notation.ts';
import { firstSquadOf, setPlace } from '#worker/games/battlefield/rules/state.ts';
import { endWarning } from '#renderer/games/battlefield/input/forecast.ts';
import { intentAt, intentToLeave, type Intent } from '#renderer/games/battlefield/input/intent.ts';
import { CHAPTERS } from '#renderer/games/battlefield/rulebook/chapters.ts';
import { Battle } from '../rules/battle.ts';

const [RIDERS, ARCHERS, CLUBMEN] = [0, 1, 2];
const battle = () =>
  new Battle('riders 10, archers 10, clubmen 10', 'clubmen 10, riders 5').deploy('33 11', '36 39');
const english = (message: Message | null) => message && formatPhrase('en', message.phrase, message.values);
const spell = ({ actions, refusal }: Intent) =>
  actions ? actions.map(formatAction).join('; ') : english(refusal);

describe('a click', () => {
  test('walks the whole path, and strikes unless told to march only', () => {
    const { state } = battle();
    expect(spell(intentAt(state, RIDERS, 36))).toBe('move 33 34; move 34 35; move 35 36; strike 36');
    expect(spell(intentAt(state, RIDERS, 36, true))).toBe('move 33 34; move 34 35; move 35 36');
    expect(spell(intentAt(state, CLUBMEN, 51))).toBe('enter 3 50; move 50 51');
  });

  test('walks shooters no further than they need', () => {
    const { state } = battle().play('move 11 12').pass();
    expect(spell(intentAt(state, ARCHERS, 36))).toMatch(/^move 12 \d\d; move \d\d \d\d; shoot \d\d 36$/);
  });

  test('says why it cannot be done', () => {
    const played = battle();
    expect(spell(intentAt(played.state, ARCHERS, 15))).toBe(
      'Cell 15 is 4 steps away by the shortest free path, and the squad has 2 left.',
    );
    expect(spell(intentAt(played.state, ARCHERS, 39))).toBe(
      'The target is 10 cells away, and the range is 4.',
    );
    played.march('33 34 35 36');
    expect(spell(intentAt(played.state, RIDERS, 37))).toMatch(/engaged/);
  });

  test('stops where the battle is won', () => {
    const { state } = new Battle('riders 10', 'clubmen 5', { 'Start-A': '25', 'Start-B': '06' })
      .march('25 26 27 28 29')
      .pass();
    expect(spell(intentAt(state, RIDERS, 49))).toBe('move 29 39');
  });

  test('moves a placed squad in round zero', () => {
    const { state } = new Battle('riders 10', 'clubmen 5').play('place 1 33');
    expect(spell(intentAt(state, RIDERS, 22))).toBe('lift 33; place 1 22');
    expect(spell(intentAt(state, RIDERS, 24))).toMatch(/outside your zone/);
  });
});

test('a withdrawal walks to the back column if the steps allow', () => {
  expect(spell(intentToLeave(battle().state, ARCHERS))).toBe('move 11 10; withdraw 10');
  expect(spell(intentToLeave(battle().play('move 11 12').state, ARCHERS))).toMatch(
    /only from your back column/,
  );
});

test('a squad that only stands in the way does not count as the camp’s guard', () => {
  const { state } = new Battle('clubmen 1', 'riders 10').play('place 1 31; end; place 1 36; end');
  setPlace(state, firstSquadOf(SIDE_B), cellAt(3, 1));
  expect(english(endWarning(state))).toMatch(/no guard/);
});

test('ending a turn is questioned only when something is at stake', () => {
  const warning = ({ state }: Battle) => english(endWarning(state));
  expect(warning(battle())).toBeNull();
  expect(warning(battle().march('33 34 35 36'))).toBe('The squad at 36 has an attack left.');
  expect(warning(battle().pass(1).march('39 29 28 27 26 25').pass().play('move 25 24; end'))).toMatch(
    /no guard/,
  );
  expect(warning(battle().march('33 23 24 25 26').play('end; move 39 49; end'))).toMatch(
    /take the enemy camp/,
  );
  expect(warning(new Battle('riders 1, riders 1', 'riders 1').play('place 1 30'))).toMatch(/^1 more squad/);
});

describe('with overruns', () => {
  const meeting = (armyA: string, armyB: string, cellB = '35', Rules = '2') =>
    new Battle(armyA, armyB, { Rules, 'Start-A': '34', 'Start-B': cellB }).state;

  test('a click overruns in place of an attack, and shoots at what is out of reach', () => {
    expect(spell(intentAt(meeting('archers 20', 'clubmen 5'), 0, 35))).toBe('move 34 35');
    expect(spell(intentAt(meeting('archers 20', 'clubmen 5', '37'), 0, 37))).toBe('shoot 34 37');
    expect(spell(intentAt(meeting('archers 20', 'clubmen 5', '35', '1'), 0, 35))).toBe('shoot 34 35');
  });

  test('a click does not send a squad to be overrun', () => {
    expect(spell(intentAt(meeting('clubmen 5', 'archers 20'), 0, 35))).toBe(
      'The enemy at 35 would overrun this squad: it has 100 health against 25.',
    );
  });

  test('ending the turn warns of a guard that could be overrun, on either side', () => {
    const raid = (Rules: string) =>
      new Battle('riders 10', 'clubmen 4', { Rules, 'Start-A': '35', 'Start-B': '39' });
    expect(english(endWarning(raid('2').state))).toMatch('take the enemy camp right now');
    expect(english(endWarning(raid('2').play('end').state))).toMatch('overrun its guard');
    expect(endWarning(raid('1').state)).toBeNull();
    expect(endWarning(raid('1').play('end').state)).toBeNull();
  });
});

test('the rulebook has every rule once', () => {
  const ids = CHAPTERS.flatMap(({ rules }) => Object.keys(rules));
  expect(ids.toSorted()).toEqual(Array.from({ length: 25 }, (_, index) => `B${index + 1}`).toSorted());
});
