import { expect, test } from 'vitest';
import { USUAL_PLAN } from '#worker/games/steam-diesel/ai/policy/group-plans.ts';
import { ScriptedPolicy } from '#worker/games/steam-diesel/ai/script.ts';
import { UnitRefiner } from '#worker/games/steam-diesel/ai/unit-refiner.ts';
import { cloneState } from '#worker/games/steam-diesel/rules/state.ts';
import { battle } from '../rules/field.ts';

function skirmish() {
  const field = battle(
    'diesel-light 8,8; infantry 15,3; infantry 1,1',
    'diesel-heavy 22,9; infantry 17,3; infantry 27,17',
  );
  const policy = new ScriptedPolicy(field.state.setup);
  const refiner = new UnitRefiner(field.state.setup, policy);
  const scripted = () => {
    const log: number[] = [];
    policy.manoeuvre(cloneState(field.state), USUAL_PLAN, log);
    return log;
  };
  /** The turn that comes of giving every question the same answer. */
  const answered = (answer: number) => {
    const view = cloneState(field.state);
    const log: number[] = [];
    const questions = refiner.chooseBiases(view, USUAL_PLAN, [field.unit('8,8')]);
    let step = questions.next();
    while (!step.done) step = questions.next(answer);
    policy.setBiases(step.value);
    policy.manoeuvre(view, USUAL_PLAN, log);
    return log;
  };
  return { field, refiner, scripted, answered };
}

test('only the units near the enemy get a question', () => {
  const { field, refiner } = skirmish();
  expect(refiner.unitsInContact(field.state).toSorted()).toEqual([field.unit('8,8'), field.unit('15,3')]);
});

test('a unit’s first way is the script’s, and its others all differ', () => {
  const { scripted, answered } = skirmish();
  expect(answered(0)).toEqual(scripted());
  expect(new Set([0, 1, 2, 3].map((way) => answered(way).join())).size).toBe(4);
});

test('a chosen bias does not outlast its turn', () => {
  const { scripted, answered } = skirmish();
  const before = scripted();
  answered(1);
  expect(scripted()).toEqual(before);
});
