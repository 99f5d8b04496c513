import { describe, expect, test } from 'vitest';
import { Random } from '#worker/core/random.ts';
import { BLUE, RED } from '#worker/games/rocket-strike/rules/range/range.ts';
import { secrets } from '#worker/games/rocket-strike/rules/secrets.ts';
import { lossesOf } from '#worker/games/rocket-strike/rules/state.ts';
import { mission, Scene } from './scene.ts';

describe('uneven starts', () => {
  test('squads, loads, points, the starter and wrecked sites come from the headers', () => {
    const scene = mission({
      'Squads-Red': 'mortar 2 shells, launcher crate, launcher engine',
      'Points-Blue': '15',
      Wrecked: 'launcher',
    });
    expect([scene.squad('r1'), scene.points]).toEqual(['mortar, 2 shells', [0, 15]]);
    expect(scene.refusal('walk 3 radar')).toBeNull();
    expect(scene.refusal('walk 4 red-wood')).toBe('no-squad');
    expect(scene.pass(70).refusal('assemble 2')).toBe('disabled');
  });

  test.each([
    [{ 'Squads-Red': 'blue-respawn' }, /not a squad/],
    [{ 'Squads-Red': 'mortar 4 shells' }, /not a squad/],
    [{ 'Squads-Red': '' }, /not a squad/],
    [{ 'Squads-Red': 'mortar crate, radar crate' }, /one crate/],
    [{ 'Squads-Red': 'radar, radar, radar, radar, radar' }, /four squads/],
    [{ 'Squads-Red': 'radar', 'Squads-Blue': 'radar' }, /one place/],
    [{ Wrecked: 'arsenal' }, /must list/],
    [{ Goal: 'hold red-respawn' }, /not a goal/],
    [{ Goal: 'disable' }, /must list/],
    [{ Goal: 'score 20', 'Points-Red': '20' }, /already settles/],
    [{ Goal: 'disable radar', Wrecked: 'radar' }, /already settles/],
  ])('%o is refused', (headers, reason) => {
    expect(() => new Scene(headers)).toThrow(reason);
  });
});

describe('goals', () => {
  const won = { winner: RED, cause: 'goal' };
  const lost = { winner: BLUE, cause: 'goal-missed' };
  const gunners = {
    Hours: '1',
    'Squads-Red': 'mortar 3 shells, mortar 3 shells',
    'Squads-Blue': 'blue-field 1 shell',
  };

  test('score ends at the mark, and is lost when time runs out', () => {
    expect(mission({ ...gunners, Goal: 'score 20' }).play('shell h5; shell i5').match.outcome).toEqual(won);
    expect(
      mission({ ...gunners, Goal: 'score 20' })
        .play('shell h5')
        .pass(12).match.outcome,
    ).toEqual(lost);
  });

  test('deny is lost as Blue reaches the mark', () => {
    const headers = { ...gunners, 'Squads-Red': 'radar', Goal: 'deny 10' };
    expect(mission(headers).play('end; walk 1 mortar; shell a1').match.outcome).toEqual(lost);
    expect(mission(headers).pass(12).match.outcome).toEqual(won);
  });

  test('disable needs every site, though not at once', () => {
    const scene = mission({ ...gunners, Goal: 'disable radar, launcher' });
    expect(scene.play('shell radar; shell radar; shell radar').pass(8).match.outcome).toBeNull();
    expect(scene.play('shell launcher; shell launcher; shell launcher').match.outcome).toEqual(won);
  });

  test('hold is judged after the last duels, and lead needs more than a tie', () => {
    const scene = mission({ ...gunners, Goal: 'hold mortar' }).pass(11);
    expect(scene.play('walk 1 mortar; end; roll 1; roll 1').match.outcome).toEqual(lost);
    expect(lossesOf(scene.state, RED)).toBe(2);
    expect(mission({ ...gunners, Goal: 'hold mortar' }).pass(12).match.outcome).toEqual(won);
    expect(mission({ ...gunners, Goal: 'lead' }).pass(12).match.outcome).toEqual(lost);
  });
});

test('a retold log keeps the viewer’s view, and none of the other side’s secrets', () => {
  const retold = (secret: string) => {
    const { match } = mission({ 'Squads-Red': 'radar', 'Squads-Blue': 'mortar 1 shell' }).play(
      `ask ${secret}; end; shell a1`,
    );
    const log = secrets.retell!(
      match.stateAt(0),
      match.log.map(({ action }) => action),
      BLUE,
      new Random(1),
    );
    const view = match.view(BLUE);
    match.rewind(0);
    for (const action of log) match.play(action);
    expect(match.view(BLUE)).toEqual(view);
    return match.log.map(({ text }) => text);
  };
  expect(retold('h5')).toEqual(retold('b7'));
  expect(retold('h5')).not.toContain('hide n10-o10');
});
