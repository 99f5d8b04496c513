import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { hintOf } from '#worker/coach/hint.ts';
import { bestActions, reviewChoice } from '#worker/coach/reviewer.ts';
import { compare } from '#worker/games/battlefield/coach/differences.ts';
import { choicesOf } from '#worker/protocol/annotations.ts';
import { parseRecord } from '#worker/records/record.ts';
import { lookaheadFor } from '#tests/coach/harness.ts';
import type { Battle } from '../rules/battle.ts';
import { english, line, position } from './positions.ts';

function differences(battle: Battle, worse: string, better: string) {
  return compare(line(battle, worse), line(battle, better))
    .sort((one, other) => other.weight - one.weight)
    .map(({ idea, fault, remedy, concern, piece }) => ({
      said: `${idea}: ${english(fault)} / ${english(remedy)}`,
      concern: english(concern),
      thing: piece?.thing,
    }));
}

describe('in open-camp.ffr', () => {
  const { match } = parseRecord(
    readFileSync(`${import.meta.dirname}/../../../coach/open-camp.ffr`, 'utf8'),
    0,
  );
  const lookahead = lookaheadFor(match);
  const [[, choice]] = choicesOf(match, () => true);

  test('the review names the camp', () => {
    expect(reviewChoice(lookahead, choice)!.mistake!.reason).toEqual({
      en: 'The spearmen left the camp, and the riders on 24 can reach it.',
      ru: 'Копейщики ушли из лагеря, и всадники в клетке 24 могут до него дойти.',
    });
  });

  test('a hint opens with the camp, before the guard leaves and after', () => {
    const [before, after] = [0, 1].map((steps) => {
      const situation = { view: match.stateAt(steps), position: steps };
      return hintOf(lookahead, { ...situation, actions: bestActions(lookahead, situation, 0.1) });
    });
    expect(before.concern.en).toMatch(/^Your camp can be taken next turn if its guard leaves\./);
    expect(after.concern.en).toBe('Your camp can be taken next turn.');
  });
});

const GUARD = 'swordsmen 10 @39';

// prettier-ignore
test.each<[string, Battle, string, string, string, string]>([
  ['a guard that leaves', position('spearmen 20 @30', 'riders 8 @24'), '30>31; end; 24>23>22>21>20>30', 'end; end',
    'camp: The spearmen left the camp, and the riders on 24 can reach it.',
    'The spearmen stay in the camp. The camp holds.'],
  ['an empty camp', position('clubmen 20 @22', 'riders 8 @24'), 'end; 24>34>33>32>31>30', '22>23>24; end; end',
    'camp: The camp has no guard, and the riders on 24 can reach it.',
    'Your clubmen on 22 engage the enemy riders on 24, who can then only strike or step back. The camp holds.'],
  ['a weak guard', position('clubmen 3 @30, archers 20 @22', 'riders 8 @24'), 'end; 24>34>33>32>31>30', 'shoot 22 24; end; end',
    'guard: Your clubmen are too weak to hold the camp: the reply destroys them, and the riders on 24 take it.',
    'You first kill 5 of the enemy riders on 24. The camp holds.'],
  ['a missed win', position('riders 8 @35', 'clubmen 9 @06'), 'end; end', '35>36>37>38>39',
    'storm: A win was missed: your riders on 35 could take the enemy camp in this turn.',
    'Your riders on 35 take the enemy camp, and that wins the battle.'],
  ['a chief in reach', position('clubmen 4 @33, spearmen 9 @30', 'archers 20 @37', { 'Chief-A': '1' }), 'end; shoot 37 33', '33>32>31>21; end; end',
    'chief: Your clubmen on 33 are your chief’s squad. The enemy archers on 37 can finish them off, and that loses the battle.',
    'Your clubmen end the turn on 21. Your chief lives through the reply.'],
  ['a chief who withdraws', position('clubmen 4 @20, spearmen 9 @30', GUARD, { 'Chief-A': '1' }), 'withdraw 20', 'end; end',
    'chief: Your clubmen on 20 withdraw, and you lose your chief and the battle.',
    'This way the battle is not lost.'],
  ['the last squad', position('clubmen 4 @33', 'archers 20 @37'), 'end; shoot 37 33', '33>32>31>30; end; end',
    'army: Your clubmen on 33 are your last squad. The enemy archers on 37 can finish them off, and that loses the battle.',
    'Your clubmen end the turn on 30. Your army lives through the reply.'],
  ['an empty field', position('clubmen 4 @20, riders 5 @reserve', GUARD), 'withdraw 20; end', 'end; end',
    'army: The turn ends with no squad of yours on the field, and that loses the battle.',
    'This keeps a squad on the field.'],
  ['the last round', position('clubmen 9 @33', 'clubmen 5 @45', { Rounds: '1' }), 'end; end', '33>34; end; end',
    'points: The battle is lost on field points, 0 to 1.',
    'This way the battle is not lost.'],
  ['a squad left in range', position('clubmen 20 @32', 'crossbowmen 10 @38'), '32>33>34; end; shoot 38 34', 'end; end',
    'range: Your clubmen end the turn on 34, where the enemy crossbowmen on 38 can shoot at them. The reply costs them 6 men.',
    'On 32 your clubmen lose no men.'],
  ['a squad open to a strike', position('archers 20 @31', 'riders 10 @38'), '31>32>33; end; 38>37>36>35>34>33; strike 33', 'end; end',
    'charge: Your archers end the turn on 33, where the enemy riders on 38 can strike them. The reply costs them 8 men.',
    'On 31 your archers lose no men.'],
  ['a pin', position('riders 10 @33, clubmen 20 @23', 'crossbowmen 10 @26'), 'end; shoot 26 23', '33>34>35>36>26; end; end',
    'pin: The enemy crossbowmen on 26 are left free to shoot at your clubmen on 23. The reply costs them 6 men.',
    'Your riders on 33 engage the enemy crossbowmen on 26, who cannot shoot while engaged.'],
  ['being pinned', position('archers 20 @33', 'clubmen 20 @36'), 'end; 36>35>34>33', '33>32; end; 36>35>34>33',
    'pin: After the reply your archers on 33 are engaged with the enemy clubmen, and cannot shoot from there.',
    'On 32 your archers are not engaged, and stay free to shoot.'],
  ['being overrun', position('clubmen 4 @33, spearmen 9 @30', 'swordsmen 10 @35'), 'end; 35>34>33', '33>32; end; end',
    'overrun: Your clubmen end the turn on 33, where the enemy swordsmen on 35 can overrun them. The whole squad is lost.',
    'On 32 your clubmen lose no men.'],
  ['a march into an overrun', position('clubmen 4 @33, spearmen 9 @30', 'swordsmen 10 @35'), '33>34>35; end; end', 'end; end',
    'overrun: Your clubmen march into the much stronger swordsmen on 35, who overrun them.',
    'On 33 your clubmen lose no men.'],
  ['a missed overrun', position('archers 20 @33', `clubmen 5 @35, ${GUARD}`, { Hold: 'B' }), 'end; end', '33>34>35; end; end',
    'overrun: Your archers on 33 make no attack, though they could overrun the enemy clubmen on 35.',
    'Your archers on 33 overrun the enemy clubmen on 35.'],
  ['a bad strike', position('clubmen 10 @33', 'swordsmen 10 @35'), '33>34>35; strike 35; end; end', 'end; end',
    'strike-back: Your clubmen strike the enemy swordsmen on 35 and kill 2 men, but lose 8 to the strike back.',
    'On 33 your clubmen lose no men.'],
  ['a missed attack', position('archers 20 @33', 'clubmen 20 @37'), 'end; end', 'shoot 33 37; end; end',
    'attack: Your archers on 33 make no attack, though they could kill 8 of the enemy clubmen on 37.',
    'Your archers on 33 kill 8 of the enemy clubmen on 37.'],
  ['fewer but dearer men', position('archers 20 @33', 'clubmen 20 @37, riders 10 @26'), 'shoot 33 37; end; end', 'shoot 33 26; end; end',
    'target: Your archers on 33 kill 8 of the enemy clubmen on 37, when they could kill 5 of the enemy riders on 26.',
    'Your archers on 33 kill 5 of the enemy riders on 26. Counted by cost, the enemy loses 35 in all, not 24.'],
  ['a siege', position('archers 10 @30, clubmen 20 @23', 'riders 10 @24'), 'end; 24>34>33>32>31>30', '23>24; end; end',
    'guard: After the reply the enemy riders are in your camp, and are stronger in melee than its guard.',
    'Your clubmen on 23 engage the enemy riders on 24, who can then only strike or step back. After the reply no enemy strong enough to take your camp is inside it.'],
  ['a missed storm', position('riders 10 @33', 'archers 10 @39'), 'end; end', '33>34; end; end',
    'storm: Your riders on 33 miss the chance to threaten the enemy camp, whose guard is weaker in melee.',
    'After the reply your riders on 34 are within a march of the enemy camp, and are stronger in melee than its guard.'],
  ['a field point given', position('clubmen 20 @03', 'clubmen 10 @65'), 'end; end', '03>04; end; end',
    'points: The enemy scores a field point: its men outside their zone cost 30, and yours 0.',
    'The enemy scores no field point: its men outside their zone cost 30, and yours 60.'],
  ['a field point missed', position('clubmen 20 @03', GUARD), 'end; end', '03>04; end; end',
    'points: You score no field point after the reply: your men outside their zone cost 0, and the enemy’s 0.',
    'You score a field point after the reply: your men outside their zone cost 60, and the enemy’s 0.'],
  ['a reserve', position('spearmen 9 @30, riders 10 @reserve', GUARD), 'end; end', 'enter 2 20; end; end',
    'reserves: Your riders stay in reserve, where they cannot fight.',
    'Your riders are in the battle, on 20.'],
  ['an unguarded camp', position('spearmen 9 @31', GUARD), 'end; end', '31>30; end; end',
    'camp: The camp is left without a guard, and after the reply the enemy swordsmen on 39 are 9 cells from it.',
    'Your spearmen guard the camp.'],
  ['nothing to attack', position('archers 20 @32', GUARD), 'end; end', '32>33; end; end',
    'reach: After the reply your archers on 32 have no enemy within reach.',
    'After the reply your archers on 33 can attack the enemy swordsmen on 39.'],
  ['a squad alone', position('spearmen 9 @30, clubmen 20 @03', GUARD), 'end; end', '03>13>23; end; end',
    'support: Your clubmen on 03 stand alone, 6 cells from your nearest squad.',
    'On 23 your clubmen are 4 cells from another squad of yours.'],
  ['hanging back', position('clubmen 20 @31', GUARD), 'end; end', '31>32; end; end',
    'ground: Your clubmen hang back on 31, 8 cells from the enemy camp.',
    'On 32 your clubmen are nearer the enemy camp.'],
])('%s', (_name, battle, worse, better, fault, remedy) => {
  expect(differences(battle, worse, better)[0].said).toBe(`${fault} / ${remedy}`);
});

test('a squad that is spared is no remedy if the army loses more', () => {
  const battle = position('clubmen 20 @33, riders 10 @23', 'archers 20 @26');
  const said = differences(battle, 'end; shoot 26 33', '33>32; end; shoot 26 23').map((each) => each.said);
  expect(said.join()).not.toContain('range');
});

test('two defeats do not differ', () => {
  const battle = position('spearmen 20 @62', 'riders 8 @24');
  const raid = 'end; 24>23>22>21>20>30';
  expect(differences(battle, raid, `62>63; ${raid}`)).toEqual([]);
});

test('a hint points at the squad’s cell, or at its place in the roster', () => {
  const battle = position('archers 20 @03, riders 10 @reserve', 'clubmen 20 @07');
  expect(differences(battle, 'end; end', 'shoot 03 07; end; end')[0]).toMatchObject({
    concern: 'You can attack in this turn.',
    thing: 'cell-03',
  });
  expect(differences(battle, 'end; end', 'enter 2 20; end; end')[0].thing).toBe('squad-a2');
});
