import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { plannerFor } from '../../src-worker/players/caution.ts';
import { planTurn } from '../../src-worker/players/planning.ts';
import { playerNamed } from '../../src-worker/players/player.ts';
import { tacticsFor } from '../../src-worker/players/registry.ts';
import type { Match } from '../../src-worker/rules/match.ts';
import { publicHeaders } from '../../src-worker/rules/opening.ts';
import { Random } from '../../src-worker/rules/random.ts';
import { parseRecord } from '../../src-worker/rules/record.ts';
import type { Action } from '../../src-worker/rules/rules.ts';
import { Engines } from '../../src-worker/search/engines.ts';
import { Thinker, type Skill } from '../../src-worker/thinker.ts';
import { Battle } from '../rules/battlefield/battle.ts';
import { after, everyTurn, PERILS, riskIn, type Peril } from './perils.ts';

const engines = new Engines();
const standGuard = () =>
  parseRecord(readFileSync(new URL('cases/stand-guard.ffr', import.meta.url), 'utf8'), 1).match;
const perilOf = (match: Match): Peril => ({
  game: match.game,
  setup: match.opening.setup,
  state: match.view(0),
});

/** In Normal's time, round a mind whose script does nothing and whose plan is `plan`. */
function cautiousTurn(peril: Peril, plan: Action[]) {
  const tactics = tacticsFor(peril.game);
  const mind = {
    script: () => [tactics.defenceRules.endTurn],
    *plan() {
      yield* [];
      return plan;
    },
  };
  const budget = { engine: 'mcts', nodes: 300, nodesPerSecond: { mcts: 1000, minimax: 1000 } } as const;
  return planTurn(
    plannerFor(tactics, peril.setup, mind),
    after(peril, []).state,
    budget,
    new Random(1),
    engines,
  );
}

function normalTurn(peril: Peril) {
  const player = playerNamed(tacticsFor(peril.game), 'normal')!(peril.setup, engines);
  return player(after(peril, []).state, new Random(1));
}

describe.each([
  { id: 'leviathan', positions: 150, missedByNormal: [9, 14] },
  { id: 'battlefield', positions: 60, missedByNormal: [6, 144] },
  { id: 'steam-diesel', positions: 20, missedByNormal: [] },
  { id: 'rocket-strike', positions: 10, missedByNormal: [0, 8] },
] as const)('in $id', ({ id, positions, missedByNormal }) => {
  test('a losing plan gives way to a defence whenever a search of the whole turn finds one', () => {
    let saved = 0;
    for (let seed = 0; seed < positions; seed++) {
      const peril = PERILS[id](new Random(seed));
      const pass = [tacticsFor(peril.game).defenceRules.endTurn];
      const { actions } = cautiousTurn(peril, pass);
      if (riskIn(after(peril, pass)) === 0) expect(actions).toEqual(pass);
      else if (riskIn(after(peril, actions)) === 0) saved++;
      else
        expect(
          everyTurn(peril).some((end) => riskIn(end) === 0),
          `seed ${seed}`,
        ).toBe(false);
    }
    expect(saved).toBeGreaterThan(positions / 6);
  });

  test.each(missedByNormal)('Normal survives position %i, which its search alone loses', (seed) => {
    const peril = PERILS[id](new Random(seed));
    expect(riskIn(after(peril, normalTurn(peril)))).toBe(0);
  });
});

test('a plan that opens the camp loses only the step that does', () => {
  const headers = { 'Start-A': '30, 63', 'Start-B': '24, 39' };
  const battle = new Battle('spearmen 20, archers 12', 'riders 8, swordsmen 10', headers);
  const peril = perilOf(battle.match);
  const plan = battle.play('move 30 31; move 31 32; move 63 64; end').match.log.map(({ action }) => action);
  expect(cautiousTurn(peril, plan).actions).toEqual(plan.slice(2));
});

/** As the window asks, but with no time left for any search. */
function hurriedTurn(match: Match, skill: Skill, isOutOfTime = false) {
  const thinker = new Thinker(0, 1);
  let { step } = thinker.begin(
    { headers: publicHeaders(match.opening), view: match.view(0), seed: 1 },
    skill,
  );
  let pauses = 0;
  while (!('actions' in step)) {
    pauses += Number(step.share === 0);
    step = thinker.answer(thinker.choose([]), isOutOfTime);
  }
  return { actions: step.actions, pauses };
}

test.each(['normal', 'hard', 0.1] as const)(
  'a worker at level %s stands guard before it runs the factory',
  (level) => {
    const match = standGuard();
    expect(riskIn(after(perilOf(match), hurriedTurn(match, { level, engine: 'best' }).actions))).toBe(0);
  },
);

test('a long search for a defence pauses often, and stops when time is up', () => {
  const doomed = parseRecord(
    `Game: leviathan\nRules: 1\nMaterials: 9\nSpawn: cub e6 e4 d5 f5, hive d4 f6 d6
Colony: base e5, generator a9 b9 c9 d9 e9 f9 g9 h9 i9\n`,
    1,
  ).match;
  const skill = { level: 0.1, engine: 'best' } as const;
  expect(hurriedTurn(doomed, skill).pauses).toBeGreaterThan(10);
  expect(hurriedTurn(doomed, skill, true).pauses).toBe(1);
});
