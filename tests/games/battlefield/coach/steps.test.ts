import { expect, test } from 'vitest';
import { CONCEDE } from '#worker/games/battlefield/rules/actions.ts';
import { stepsOf } from '#worker/games/battlefield/coach/steps.ts';
import { Battle } from '../rules/battle.ts';
import { english, line, position } from './positions.ts';

/** The steps of the turn that opens `script`. */
function steps(battle: Battle, script: string) {
  const planned = line(battle, script);
  const plan = [...planned.orders.actions, ...planned.reply.actions.slice(0, 1)];
  return stepsOf(battle.state, plan, { planned, idle: planned }).map(({ reason }) => english(reason));
}

test('a march and its attack are one step, with both sides’ losses', () => {
  const battle = position('riders 10 @33, archers 10 @12, spearmen 9 @30', 'clubmen 20 @36, archers 10 @16');
  expect(steps(battle, '33>34>35>36; strike 36; shoot 12 16; end; shoot 16 12')).toEqual([
    'Your riders on 33 march to 36 and strike the enemy clubmen (8 fall). They lose 3 men in return.',
    'Your archers on 12 shoot at the enemy archers on 16 (4 fall).',
    'End the turn. Your spearmen stay to guard the camp. You lead afield, 49 to 0, which scores a field point if it lasts. The likely reply costs you 2 men.',
  ]);
});

test.each([
  ['31>30', 'Your spearmen on 31 march to 30. There they guard the camp.'],
  ['13>14>15>16', 'Your riders on 13 march to 16. The enemy crossbowmen cannot shoot while engaged.'],
  [
    '13>12>11>10',
    'Your riders on 13 march to 10. That takes them out of reach of the enemy crossbowmen on 16.',
  ],
  ['13>14', 'Your riders on 13 march to 14. Outside your zone they count toward field points.'],
  ['31>32; enter 3 30; 30>31', 'Your spearmen on 31 march to 32. That makes way for your clubmen.'],
  [
    'enter 3 60',
    'Your clubmen enter from reserve on 60. That brings them nearer the enemy camp, and no enemy can reach them there.',
  ],
  ['13>12>11>10; withdraw 10', 'Your riders on 13 march to 10 and withdraw. Off the field they are safe.'],
])('%s has its reason', (orders, said) => {
  const battle = position('spearmen 9 @31, riders 10 @13, clubmen 9 @reserve', 'crossbowmen 10 @16');
  expect(steps(battle, `${orders}; end; end`)[0]).toBe(said);
});

test('the last step says so when it leaves the camp open', () => {
  const against = (enemy: string) => steps(position('spearmen 20 @33', enemy), 'end; end')[0];
  expect(against('riders 8 @24')).toMatch(/\. But your camp is left open to the enemy riders on 24\.$/);
  expect(against('spearmen 8 @24')).not.toMatch(/left open/);
});

test('a step that ends the battle says how', () => {
  expect(steps(position('riders 10 @35', 'clubmen 4 @39'), '35>36>37>38>39')).toEqual([
    'Your riders on 35 march to 39 and overrun the enemy clubmen. That wins the battle.',
  ]);
  const lastHalf = position('riders 10 @30', 'clubmen 4 @39', { Rounds: '1' }).pass(1);
  expect(steps(lastHalf, 'end')).toEqual(['End the turn. That ends the battle in a draw.']);
  expect(english(stepsOf(lastHalf.state, [CONCEDE], null)[0].reason)).toMatch(/^Concede the field/);
});

test('round zero is told squad by squad', () => {
  expect(
    steps(new Battle('spearmen 9, archers 9, riders 5', 'riders 5'), 'place 1 30; place 2 22; end'),
  ).toEqual([
    'Your spearmen take their place on 30. There they guard the camp.',
    'Your archers take their place on 22. In one turn they can attack as far as column 8.',
    'Press Ready: 1 squad waits in reserve.',
  ]);
});
