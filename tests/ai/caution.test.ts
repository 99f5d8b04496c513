import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Budget } from '#worker/ai/budget.ts';
import { planAlone } from '#worker/ai/plan.ts';
import { playerNamed } from '#worker/ai/player.ts';
import { Engines } from '#worker/ai/search/engines.ts';
import type { Action } from '#worker/core/game.ts';
import type { Match } from '#worker/core/match.ts';
import { publicHeaders } from '#worker/core/opening.ts';
import { Random } from '#worker/core/random.ts';
import { aiFor } from '#worker/games/ai-registry.ts';
import type { Skill } from '#worker/protocol/search.ts';
import { parseRecord } from '#worker/records/record.ts';
import { SearchWorker } from '#worker/search-worker.ts';
import { Battle } from '../games/battlefield/rules/battle.ts';
import { after, everyTurn, PERILS, riskIn, type Peril } from './perils.ts';

const engines = new Engines();
const standGuard = () =>
  parseRecord(readFileSync(new URL('cases/stand-guard.ffr', import.meta.url), 'utf8'), 1).match;
const perilOf = (match: Match): Peril => ({
  game: match.game,
  setup: match.opening.setup,
  state: match.view(0),
});

/** In 0.3 seconds, round a bot whose script does nothing and whose plan is `plan`. */
function cautiousTurn(peril: Peril, plan: Action[]) {
  const ai = aiFor(peril.game);
  const bot = { script: () => [ai.defenceRules.endTurn], open: () => plan };
  const task = { ai, setup: peril.setup, bot, view: after(peril, []).state, seed: 1, lapseChance: 0 };
  return {
    actions: planAlone(task, {
      engine: 'mcts',
      engines,
      budget: new Budget(0.3, 1000),
      random: new Random(1),
    }),
  };
}

function turnOf(level: string, peril: Peril) {
  const player = playerNamed(aiFor(peril.game), level)!(peril.setup, engines);
  return player(after(peril, []).state, new Random(1));
}

describe.each([
  { id: 'leviathan', positions: 150, hardToSee: [9, 14] },
  { id: 'battlefield', positions: 60, hardToSee: [6, 144] },
  { id: 'steam-diesel', positions: 20, hardToSee: [] },
  { id: 'rocket-strike', positions: 10, hardToSee: [0, 8] },
] as const)('in $id', ({ id, positions, hardToSee }) => {
  test('a losing plan gives way to a defence whenever a search of the whole turn finds one', () => {
    let saved = 0;
    for (let seed = 0; seed < positions; seed++) {
      const peril = PERILS[id](new Random(seed));
      const pass = [aiFor(peril.game).defenceRules.endTurn];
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

  test.each(hardToSee)('even a novice survives position %i', (seed) => {
    const peril = PERILS[id](new Random(seed));
    for (const level of ['novice', 'normal']) expect(riskIn(after(peril, turnOf(level, peril)))).toBe(0);
  });
});

test('a plan that opens the camp loses only the step that does', () => {
  const headers = { 'Start-A': '30, 63', 'Start-B': '24, 39' };
  const battle = new Battle('spearmen 20, archers 12', 'riders 8, swordsmen 10', headers);
  const peril = perilOf(battle.match);
  const plan = battle.play('move 30 31; move 31 32; move 63 64; end').match.log.map(({ action }) => action);
  expect(cautiousTurn(peril, plan).actions).toEqual(plan.slice(2));
});

/** As the window asks, in the shortest slices. */
function workerTurn(match: Match, skill: Skill, isHurried = false) {
  const searchWorker = new SearchWorker(0, 1);
  searchWorker.begin({ headers: publicHeaders(match.opening), view: match.view(0), seed: 1 }, skill, 0);
  for (let pauses = 0; ; pauses++) {
    const { actions } = searchWorker.think(0, isHurried);
    if (actions) return { actions, pauses };
  }
}

test.each(['novice', 'normal', 0.1] as const)(
  'a worker at level %s stands guard before it runs the factory',
  (level) => {
    const match = standGuard();
    expect(riskIn(after(perilOf(match), workerTurn(match, { level, engine: 'best' }).actions))).toBe(0);
  },
);

test('a long search for a defence pauses often, and stops when time is up', () => {
  const doomed = parseRecord(
    `Game: leviathan\nRules: 1\nMaterials: 9\nSpawn: cub e6 e4 d5 f5, hive d4 f6 d6
Colony: base e5, generator a9 b9 c9 d9 e9 f9 g9 h9 i9\n`,
    1,
  ).match;
  const skill = { level: 0.1, engine: 'best' } as const;
  expect(workerTurn(doomed, skill).pauses).toBeGreaterThan(10);
  expect(workerTurn(doomed, skill, true).pauses).toBeLessThan(5);
});
