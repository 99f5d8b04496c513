import { describe, expect, test } from 'vitest';
import { planTurn } from '#worker/ai/planning.ts';
import { readAction } from '#worker/core/notation.ts';
import { Random } from '#worker/core/random.ts';
import { stretchesOf } from '#worker/core/turns.ts';
import { evaluate } from '#worker/games/steam-diesel/ai/evaluation.ts';
import { GreedyPolicy } from '#worker/games/steam-diesel/ai/greedy-policy.ts';
import { steamDieselAi } from '#worker/games/steam-diesel/ai/index.ts';
import { scheduleFor } from '#worker/games/steam-diesel/ai/plan.ts';
import { USUAL_PLAN } from '#worker/games/steam-diesel/ai/policy/group-plans.ts';
import { rehearse, stateAfter } from '#worker/games/steam-diesel/ai/rehearsal.ts';
import { ScriptedPolicy } from '#worker/games/steam-diesel/ai/script.ts';
import { steamDiesel } from '#worker/games/steam-diesel/rules/index.ts';
import { EAST, WEST } from '#worker/games/steam-diesel/rules/map.ts';
import { cloneState, setHeadquartersHealth } from '#worker/games/steam-diesel/rules/state.ts';
import { scriptedMatch } from '#tests/core/records.ts';
import { battle, Field } from '../rules/field.ts';
import { engines } from './play.ts';

function actionsOf(field: Field, lines: string) {
  const state = cloneState(field.state);
  return lines.split(';').map((line) => {
    const action = readAction(steamDiesel, state, line);
    steamDiesel.apply(state, action);
    return action;
  });
}

function questionOf({ state }: Field, turns: number[][]) {
  const outcomes = turns.map((turn) => stateAfter(state, turn));
  return rehearse(state, outcomes, new GreedyPolicy(state.setup, new ScriptedPolicy(state.setup)));
}

/** A bot that asks `question` and nothing else. */
const asking = (question) => ({
  *plan() {
    return [yield question];
  },
});

function choiceAmong(field: Field, turns: string[]) {
  const question = questionOf(
    field,
    turns.map((lines) => actionsOf(field, lines)),
  );
  const budget = { engine: 'mcts', nodes: 200 };
  return turns[planTurn(asking(question), field.state, budget, new Random(1), engines).actions[0]];
}

describe('a rehearsal', () => {
  test('rejects the turns that leave the headquarters to fall', () => {
    const field = battle('diesel-light 4,8', 'infantry 3,8; infantry 27,17');
    setHeadquartersHealth(field.state, WEST, 10);
    expect(choiceAmong(field, ['end', 'move 4,8 9,8; end', 'fire 4,8 3,8; end'])).toBe('fire 4,8 3,8; end');
  });

  test('takes a win now before one that is as sure a turn later', () => {
    const field = battle('diesel-light 23,9');
    setHeadquartersHealth(field.state, EAST, 8);
    expect(choiceAmong(field, ['end', 'fire 23,9 25,9'])).toBe('fire 23,9 25,9');
  });

  test('is charged to a node budget at its own cost', () => {
    const field = battle('diesel-light 4,8');
    const question = questionOf(field, [actionsOf(field, 'end'), actionsOf(field, 'move 4,8 5,8; end')]);
    const { problem, nodeCost } = question;
    const evaluateOnce = problem.evaluate.bind(problem);
    let rehearsals = 0;
    problem.evaluate = (position) => (rehearsals++, evaluateOnce(position));
    const budget = { engine: 'mcts', nodes: 5 * nodeCost + 3 };
    const { nodesLeft } = planTurn(asking(question), field.state, budget, new Random(1), engines);
    expect({ rehearsals, nodesLeft }).toEqual({ rehearsals: 5, nodesLeft: 3 });
  });
});

test('by the evaluator, the greedy policy is never behind the script, and mostly ahead', () => {
  const match = scriptedMatch('steam-diesel', 3);
  const { setup } = match.opening;
  const policy = new ScriptedPolicy(setup);
  const greedyPolicy = new GreedyPolicy(setup, policy);
  const turns = stretchesOf(match.log).filter(({ turn }) => turn > 0 && turn <= 8);
  const leads = turns.map(({ start, seat }) => {
    const [scripted, improvised] = [match.stateAt(start), match.stateAt(start)];
    policy.playTurn(scripted, USUAL_PLAN);
    greedyPolicy.playTurn(improvised, 16, new Random(start));
    const lead = evaluate(improvised, policy.turn.distances) - evaluate(scripted, policy.turn.distances);
    return seat === WEST ? lead : -lead;
  });
  expect(leads.filter((lead) => lead < 0)).toEqual([]);
  expect(leads.filter((lead) => lead > 0).length).toBeGreaterThan(leads.length / 2);
});

test('Normal revises one draft, and more time buys several and their rehearsal', () => {
  expect([0.1, 0.3, 1, 60].map(scheduleFor)).toMatchObject([
    { drafts: 1, rounds: 0, rehearsalWeight: 0 },
    { drafts: 1, rounds: 13, rehearsalWeight: 0 },
    { drafts: 3, rounds: 9 },
    { drafts: 8, rounds: 100 },
  ]);
});

test('Hard leaves its rehearsal about a quarter of the turn', () => {
  const match = scriptedMatch('steam-diesel', 3);
  const { start } = stretchesOf(match.log).find(({ turn }) => turn === 4);
  const plan = steamDieselAi.createBot(match.opening.setup).plan(match.stateAt(start), new Random(1), 1);
  let left = 1;
  let step = plan.next();
  for (; !step.value.nodeCost; step = plan.next(firstOrSecondMove(step.value))) left *= 1 - step.value.share;
  expect(left).toBeGreaterThan(0.2);
  expect(left).toBeLessThan(0.45);
});

function firstOrSecondMove({ problem, root }) {
  const moves = new Int32Array(problem.maxMoves);
  return moves[Math.min(1, problem.listMoves(root, moves) - 1)];
}
