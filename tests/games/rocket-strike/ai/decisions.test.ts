import { describe, expect, test } from 'vitest';
import { playerNamed, playOut } from '#worker/ai/player.ts';
import { Drafter } from '#worker/ai/planner/drafter.ts';
import { USUAL } from '#worker/ai/planner/model.ts';
import { Engines } from '#worker/ai/search/engines.ts';
import { Random } from '#worker/core/random.ts';
import { END } from '#worker/games/rocket-strike/rules/actions.ts';
import { rocketStrikeAi } from '#worker/games/rocket-strike/ai/index.ts';
import { turnOf as openTurn } from '#worker/games/rocket-strike/ai/turn.ts';
import { mission, Scene } from '../rules/scene.ts';

const engines = new Engines();
const playerFor = ({ match }: Scene, name: string) =>
  playerNamed(rocketStrikeAi, name)!(match.opening.setup, engines);

/** The rest of the turn of the side to act, as lines of the record. */
function turnOf(scene: Scene, name: string) {
  const { match } = scene;
  const [player, random, start, seat] = [
    playerFor(scene, name),
    new Random(1),
    match.log.length,
    match.actor,
  ];
  const lines = () => match.log.slice(start).map(({ text }) => text);
  while (!lines().includes('end') && !match.outcome) {
    for (const action of player(match.view(seat), random)) match.play(action);
    if (!lines().includes('end')) match.rollDice();
  }
  return lines();
}

const SEARCHES = ['mcts:300', 'mcts:6000', 'minimax:6000'];

describe.each(['script', ...SEARCHES])('%s', (name) => {
  test('chooses the same when only the enemy’s hidden layout differs', () => {
    const squads = { r1: 'mortar, 2 shells', r2: 'radar', r3: 'red-wood', b1: 'arsenal' };
    const other = 'hide h5-h8; hide a10-c10; hide j1-l1; hide c3-c4; hide m5-n5; hide e7-f7';
    for (const opening of ['shell h5; shell o10', 'shell h5']) {
      const [one, two] = [Scene.with(squads), Scene.with(squads, {}, other)].map((scene) =>
        playerFor(scene.play(opening), name)(scene.match.view(0), new Random(3)),
      );
      expect(one).toEqual(two);
    }
  });

  test('leaves the gas', () => {
    const scene = Scene.with({ r1: 'arsenal, 1 shell', r2: 'arsenal, engine' })
      .until(10)
      .play('lot red; roll 1');
    turnOf(scene, name);
    expect(`${scene.squad('r1')} ${scene.squad('r2')}`).not.toMatch(/arsenal|respawn/);
  });

  test('brings the parts together and fires on its last turn', () => {
    const scene = Scene.with({}, { Hours: '3' })
      .until(170)
      .calm()
      .put({ r1: 'red-wood, crate', r2: 'arsenal, engine' });
    expect(turnOf(scene, name).join('; ')).toMatch(/assemble \d; rocket/);
  });

  test('fires at the sites that a mission names', () => {
    const scene = mission({ Hours: '1', 'Squads-Red': 'mortar 3 shells', Goal: 'disable launcher' });
    expect(turnOf(scene, name)).toEqual(['shell launcher', 'shell launcher', 'shell launcher']);
  });

  test('attacks against the odds when a mission’s last turn demands it', () => {
    const scene = mission({
      Hours: '1',
      Starter: 'blue',
      'Squads-Red': 'red-field',
      'Squads-Blue': 'mortar, mortar',
      Goal: 'hold mortar',
    });
    expect(turnOf(scene.pass(11), name)).toContain('walk 1 mortar');
  });
});

describe.each(SEARCHES)('%s', (name) => {
  test('takes the sure 5 points that win, rather than a shot at the grid', () => {
    const scene = mission({
      Hours: '3',
      Starter: 'blue',
      'Points-Red': '10',
      'Points-Blue': '14',
      'Squads-Red': 'mortar 3 shells',
    });
    turnOf(scene.pass(35), name);
    expect(scene.match.outcome?.winner).toBe(0);
    expect(scene.points).toEqual([15, 14]);
  });

  test('stands in the way of the shells that could still beat it', () => {
    const scene = mission({
      Hours: '3',
      'Points-Red': '5',
      'Squads-Red': 'red-field',
      'Squads-Blue': 'blue-field 3 shells',
    });
    expect(turnOf(scene.pass(34), name)).toContain('walk 1 mortar');
  });
});

test.each(SEARCHES)('%s meets the Gunsmith before the enemy can', (name) => {
  const scene = Scene.with().until(60).play('lot red; roll 6; gunsmith blue-field');
  turnOf(scene.put({ r1: 'warehouse' }), name);
  expect(scene.squad('r1')).toBe('blue-field, 3 shells');
});

test.each([
  ['script', 'random'],
  ['mcts:40', 'camper'],
  ['minimax:40', 'random'],
  ['novice', 'casual'],
])('%s plays a legal match against %s, and the evaluator ends on its result', (one, other) => {
  const scene = new Scene({ Hours: '3' });
  playOut(scene.match, [playerFor(scene, one), playerFor(scene, other)], new Random(1));
  const { winner } = scene.match.outcome!;
  const bot = rocketStrikeAi.createBot(scene.match.opening.setup);
  expect(bot.evaluate(scene.state)).toBe(winner === null ? 0.5 : 1 - winner);
});

test('the evaluator is even at the start, and trusts a lead more as time runs out', () => {
  const value = (scene: Scene) => rocketStrikeAi.createBot(scene.match.opening.setup).evaluate(scene.state);
  const ahead = () => mission({ 'Points-Red': '20' });
  expect(value(mission({}))).toBeCloseTo(0.5, 1);
  expect(value(ahead())).toBeGreaterThan(0.6);
  expect(value(ahead().pass(68))).toBeGreaterThan(0.9);
});

test.each(['novice', 'mcts:300'])('%s goes on scoring with the match long won', (name) => {
  const scene = mission({ Hours: '3', 'Points-Red': '400' });
  playOut(scene.match, [playerFor(scene, name), () => [END]], new Random(1));
  const fired = scene.match.log.filter(({ text }) => /^(shell|rocket) /.test(text));
  expect(fired.length).toBeGreaterThan(name === 'novice' ? 4 : 10);
});

describe('a lapse', () => {
  /** The script's turn, with every squad making that slip. */
  function lapsed(scene: Scene, lapse: 'threat' | 'forgotten' | 'prize' | null) {
    const turn = openTurn(scene.match.view(0), new Random(1));
    const draft = new Drafter(turn.model).tryOut(turn.root, { strategy: USUAL, orders: [] });
    for (const action of turn.actionsOf(turn.withLapses(draft, () => lapse, new Random(1))))
      scene.match.play(action);
    return scene;
  }

  test('walks into a fight that the script keeps out of', () => {
    const scene = () => Scene.with({ r1: 'red-field, 2 shells', b1: 'mortar', b2: 'mortar' });
    expect([null, 'threat' as const].map((lapse) => lapsed(scene(), lapse).squad('r1'))).toEqual([
      'red-field, 2 shells',
      'mortar, 2 shells',
    ]);
  });

  test('leaves a squad standing, but not in gas', () => {
    const scene = Scene.with({ r1: 'arsenal', r2: 'red-field, 1 shell' }).until(10).play('lot red; roll 1');
    lapsed(scene, 'forgotten');
    expect(scene.squad('r1')).not.toMatch(/arsenal|respawn/);
    expect(scene.squad('r2')).toBe('red-field, 1 shell');
  });

  test('sends everybody after one prize', () => {
    const scene = Scene.with().until(60).play('lot red; roll 6; gunsmith red-field');
    lapsed(scene, 'prize');
    for (const squad of ['r1', 'r2', 'r3', 'r4']) expect(scene.squad(squad)).toMatch(/^red-field/);
  });
});
