import { describe, expect, test } from 'vitest';
import { planTurn } from '#worker/ai/planning.ts';
import { playOut } from '#worker/ai/player.ts';
import { Engines } from '#worker/ai/search/engines.ts';
import { Random } from '#worker/core/random.ts';
import { Beam } from '#worker/games/rocket-strike/ai/beam.ts';
import { listChoices, MOST_CANDIDATES } from '#worker/games/rocket-strike/ai/candidates.ts';
import { rocketStrikeAi } from '#worker/games/rocket-strike/ai/index.ts';
import { ShellForecast } from '#worker/games/rocket-strike/ai/shell-forecast.ts';
import { TurnEnd } from '#worker/games/rocket-strike/ai/turn-end.ts';
import { chanceToTake } from '#worker/games/rocket-strike/rules/duels.ts';
import { BLUE, MORTAR, RED } from '#worker/games/rocket-strike/rules/range/range.ts';
import { STANDARD_RULES, TURN_MINUTES } from '#worker/games/rocket-strike/rules/ruleset.ts';
import { copyState, createState, holds } from '#worker/games/rocket-strike/rules/state.ts';
import { mission, Scene } from '../rules/scene.ts';

function forecastOf({ state }: Scene) {
  const forecast = new ShellForecast(state.setup);
  copyState(state, forecast.state);
  return forecast;
}

const turnEndOf = ({ state }: Scene) => state.range.now + TURN_MINUTES;

/** The forecast once the turn in hand has been ended as it stands. */
function ended(scene: Scene) {
  const forecast = forecastOf(scene);
  forecast.squad = Infinity;
  forecast.runToChoice(turnEndOf(scene));
  return forecast;
}

describe('a forecast in shells', () => {
  const beforeTheAnswers = () => Scene.with({ r1: 'radar' }).play('ask a1; ask f6').pass(3);

  test('counts two radar answers alike, though only one finds an object', () => {
    expect(ended(beforeTheAnswers()).lead).toBeCloseTo(2 * 0.66);
  });

  test('counts nothing for requests that a lost duel cancels', () => {
    const forecast = ended(beforeTheAnswers().put({ b1: 'radar' }));
    forecast.rollDuel(1);
    expect(forecast.lead).toBe(0);
  });

  test('counts the Informer once', () => {
    const scene = Scene.with({ r1: 'red-wood' }).until(30).play('lot red; roll 6; task informer red-wood');
    expect(ended(scene.play('claim 1')).lead).toBe(4.5);
  });

  test('expects as much of Blue as of Red in the same place', () => {
    const [red, blue] = ['red', 'blue'].map((own) => {
      const enemy = own === 'red' ? 'blue' : 'red';
      const key = (side: string) => `Squads-${side === 'red' ? 'Red' : 'Blue'}`;
      const scene = mission({
        Starter: own,
        [key(own)]: `${own}-wood crate, ${enemy}-field 2 shells, arsenal engine, arsenal`,
        [key(enemy)]: `mortar, radar, ${enemy}-wood, ${enemy}-respawn`,
      });
      return forecastOf(scene).finalLead;
    });
    expect(red).toBeGreaterThan(2);
    expect(blue).toBeCloseTo(-red, 4);
  });
});

test.each([
  [1, 1],
  [3, 2],
  [4, 4],
])('a turn’s end gives %i attackers of %i defenders their exact chance', (attackers, defenders) => {
  const squads = (side: string, count: number) =>
    [1, 2, 3, 4].slice(0, count).map((number) => [side + number, 'mortar']);
  const scene = Scene.with(Object.fromEntries([...squads('r', attackers), ...squads('b', defenders)]));
  const turnEnd = new TurnEnd(scene.state.setup, ({ state }) => Number(holds(state, RED, MORTAR)));
  expect(turnEnd.expect(ended(scene), turnEndOf(scene))).toBeCloseTo(
    chanceToTake(STANDARD_RULES, attackers, defenders),
    10,
  );
});

test('a wide beam finds the best of all turns, and lists no turn twice', () => {
  const scene = Scene.with({ r1: 'mortar', r2: 'launcher' })
    .pass()
    .put({ b1: 'arsenal', b2: 'blue-field', b3: 'blue-wood' });
  const { setup } = scene.state;
  const [root, time, turnEnd] = [forecastOf(scene), turnEndOf(scene), new TurnEnd(setup)];
  root.runToChoice(time);
  function bestForBlue(line: ShellForecast): number {
    if (!line.awaitsChoice(time)) return -turnEnd.expect(line, time);
    const choices = new Int32Array(MOST_CANDIDATES);
    const count = listChoices(line.state, line.squad, createState(setup), choices);
    const gains = [...choices.subarray(0, count)].map((choice) => {
      const longer = new ShellForecast(setup);
      longer.copyFrom(line);
      longer.choose(choice, time);
      return bestForBlue(longer);
    });
    return Math.max(...gains);
  }
  const gains = new Beam(setup, 48).search(root, BLUE, time).map(({ gain }) => gain);
  expect(gains[0]).toBeCloseTo(bestForBlue(root), 5);
  expect(gains).toEqual([...new Set(gains)].sort((one, other) => other - one));
  expect(gains).toHaveLength(48);
});

describe('whole turns are searched', () => {
  function searchesTurns(scene: Scene, seconds: number) {
    const bot = rocketStrikeAi.createBot(scene.state.setup);
    return 'nodeCost' in bot.plan(scene.match.view(RED), new Random(1), seconds).next().value;
  }

  test('at Hard, but not at Normal', () => {
    expect([0.3, 1].map((seconds) => searchesTurns(Scene.with(), seconds))).toEqual([false, true]);
  });

  test('but not in the last turns, nor where the network has never played', () => {
    const scenes = [
      Scene.with({}, { Hours: '3' }).until(170).calm(),
      mission({ Goal: 'hold mortar' }),
      mission({ 'Squads-Blue': 'mortar' }),
    ];
    expect(scenes.map((scene) => searchesTurns(scene, 1))).toEqual([false, false, false]);
  });

  test('and every one is legal, through a whole match', () => {
    const { match } = new Scene({ Hours: '3' });
    const engines = new Engines();
    const players = ['mcts', 'minimax'].map((engine) => {
      const bot = rocketStrikeAi.createBot(match.opening.setup);
      const budget = { engine, nodes: 200, nodesPerSecond: { mcts: 200, minimax: 200 } };
      return (view, random) => planTurn(bot, view, budget, random, engines).actions;
    });
    playOut(match, players, new Random(1));
    expect(match.turn).toBe(18);
  });

  test('and with no nodes left, the beam’s first choice is played', () => {
    const scene = Scene.with({ r1: 'red-field, 3 shells' });
    const bot = rocketStrikeAi.createBot(scene.state.setup);
    const budget = {
      engine: 'mcts',
      nodes: 1000,
      nodesLeft: 0,
      nodesPerSecond: { mcts: 1000, minimax: 1000 },
    };
    const { actions } = planTurn(bot, scene.match.view(RED), budget, new Random(1), new Engines());
    for (const action of actions) scene.match.play(action);
    expect(scene.match.log.at(-1).text).toMatch(/^shell /);
  });
});
