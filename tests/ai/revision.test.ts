import { describe, expect, test } from 'vitest';
import { playerNamed, playOut } from '#worker/ai/player.ts';
import { revise, roundsIn } from '#worker/ai/revision.ts';
import { Engines } from '#worker/ai/search/engines.ts';
import { Match } from '#worker/core/match.ts';
import { newOpening } from '#worker/core/opening.ts';
import { Random } from '#worker/core/random.ts';
import { stretchesOf } from '#worker/core/turns.ts';
import { aiFor } from '#worker/games/ai-registry.ts';
import { evaluate } from '#worker/games/battlefield/ai/evaluation.ts';
import { HalfEditor } from '#worker/games/battlefield/ai/half-editor.ts';
import { ScriptedPolicy as BattlePolicy } from '#worker/games/battlefield/ai/script.ts';
import { STANCES } from '#worker/games/battlefield/ai/stances.ts';
import { battlefield } from '#worker/games/battlefield/rules/index.ts';
import { TurnEditor } from '#worker/games/steam-diesel/ai/editor.ts';
import { Fight } from '#worker/games/steam-diesel/ai/fight.ts';
import { USUAL_PLAN } from '#worker/games/steam-diesel/ai/policy/group-plans.ts';
import { ScriptedPolicy } from '#worker/games/steam-diesel/ai/script.ts';
import { steamDiesel } from '#worker/games/steam-diesel/rules/index.ts';

describe('revising a number that should be 7', () => {
  function revised(rounds: number, answer: number) {
    const asked = [];
    const editor = {
      tryOut: (draft) => ({ draft, actions: [draft], promise: -Math.abs(7 - draft) }),
      change: (draft, random) => draft + random.pick([-1, 1]),
    };
    const compare = (variants, share) => asked.push({ drafts: variants.map(({ draft }) => draft), share });
    const plan = revise(0, { editor, rounds, triesARound: 40, roundsAfter: 2, compare }, new Random(1));
    let step = plan.next();
    while (!step.done) step = plan.next(answer);
    return { asked, turns: step.value };
  }

  test('sets the most promising changes against the draft, and follows the search’s answer', () => {
    const { asked, turns } = revised(1, 1);
    expect(asked).toEqual([{ drafts: [0, 7, 6, 8, 5], share: 1 / 3 }]);
    expect(turns).toEqual([[7], [0]]);
  });

  test('keeps the draft if the search prefers it, and asks about no variant twice', () => {
    const { asked, turns } = revised(2, 0);
    expect(asked[1].drafts.filter((draft) => asked[0].drafts.includes(draft))).toEqual([0]);
    expect(turns).toEqual([[0]]);
  });
});

test('Easy has no rounds, and more time buys them up to a cap', () => {
  expect([0, 0.1, 0.3, 1, 60].map((seconds) => roundsIn(seconds, 10, 20))).toEqual([0, 0, 2, 9, 20]);
});

const halfEditing = (state) => ({
  editor: new HalfEditor(state, new BattlePolicy(), STANCES[0], evaluate),
  blank: [],
});

function turnEditing(state) {
  const policy = new ScriptedPolicy(state.setup);
  const editor = new TurnEditor(state.setup, policy, new Fight(state.setup, policy));
  steamDiesel.copyState(state, editor.start);
  return { editor, blank: { strikes: [], plan: USUAL_PLAN, biases: new Map() } };
}

test.each([
  [battlefield.id, {}, battlefield, halfEditing, 60],
  [battlefield.id, { Budget: '900', Ambush: 'on' }, battlefield, halfEditing, 60],
  [steamDiesel.id, {}, steamDiesel, turnEditing, 15],
])('in %s with %j, any chain of changes gives a whole legal turn', (_, headers, game, editing, changes) => {
  const random = new Random(5);
  const match = new Match(newOpening(game, headers, 5));
  const script = playerNamed(aiFor(game), 'script')(match.opening.setup, new Engines());
  playOut(match, [script, script], random);
  const turns = stretchesOf(match.log).filter(({ turn }) => turn > 0);
  const distinct = new Set();
  for (const { start, seat } of turns) {
    const { editor, blank } = editing(match.stateAt(start));
    let variant = editor.tryOut(blank);
    for (let count = 0; count < changes; count++) {
      variant = editor.tryOut(editor.change(variant.draft, random));
      const state = match.stateAt(start);
      for (const action of variant.actions) {
        expect([game.actor(state), game.refusal(state, action)]).toEqual([seat, null]);
        game.apply(state, action);
      }
      expect(game.actor(state)).not.toBe(seat);
      distinct.add(variant.actions.join());
    }
    expect(editor.tryOut(variant.draft).actions).toEqual(variant.actions);
  }
  expect(distinct.size).toBeGreaterThan((turns.length * changes) / 4);
});
