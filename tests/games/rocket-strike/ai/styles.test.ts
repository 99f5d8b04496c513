import { expect, test } from 'vitest';
import { playerNamed, playOut } from '#worker/ai/player.ts';
import { Engines } from '#worker/ai/search/engines.ts';
import type { Headers } from '#worker/core/headers.ts';
import { Match } from '#worker/core/match.ts';
import { newOpening } from '#worker/core/opening.ts';
import { Random } from '#worker/core/random.ts';
import { Forecast } from '#worker/games/rocket-strike/ai/forecast.ts';
import { rocketStrikeAi } from '#worker/games/rocket-strike/ai/index.ts';
import { withTaste } from '#worker/games/rocket-strike/ai/styles.ts';
import { describeManner } from '#worker/games/rocket-strike/campaign/manner.ts';
import type { GameEvent } from '#worker/games/rocket-strike/rules/events.ts';
import { rocketStrike } from '#worker/games/rocket-strike/rules/index.ts';
import { BLUE, RED, SITES } from '#worker/games/rocket-strike/rules/range/range.ts';
import { STYLES } from '#worker/games/rocket-strike/rules/setup.ts';
import { ENGINE, sideOf } from '#worker/games/rocket-strike/rules/squad.ts';
import { readSketch, withColoursSwapped, writeSketch } from '#worker/games/rocket-strike/workshop/sketch.ts';
import { Scene } from '../rules/scene.ts';

const engines = new Engines();
const setupOf = (headers: Headers) => newOpening(rocketStrike, headers, 1).setup;

/** What Blue does in a few short matches against the script. Only attacks on sites count. */
function deedsOf(player: string, headers: Headers) {
  const deeds = { shells: 0, engines: 0, rockets: 0, attacks: 0 };
  for (const seed of [1, 2, 3]) {
    const match = new Match(newOpening(rocketStrike, { Hours: '3', ...headers }, seed));
    const { setup } = match.opening;
    const players = ['script', player].map((name) => playerNamed(rocketStrikeAi, name)!(setup, engines));
    playOut(match, players, new Random(seed));
    const state = rocketStrike.createState(setup);
    for (const { action } of match.log) {
      const events: GameEvent[] = [];
      const isBluesTurn = state.side === BLUE;
      rocketStrike.apply(state, action, events);
      for (const event of events) {
        if (event.kind === 'duel' && isBluesTurn && SITES.includes(event.place)) deeds.attacks++;
        if (event.kind !== 'took' && event.kind !== 'assembled') continue;
        if (sideOf(event.squad) !== BLUE) continue;
        deeds[event.kind === 'assembled' ? 'rockets' : event.load === ENGINE ? 'engines' : 'shells']++;
      }
    }
  }
  return deeds;
}

test('the script’s styles differ as their descriptions say', () => {
  const [steady, shelling, rocketry, fighting] = STYLES.map((style) =>
    deedsOf('script', { 'Style-Blue': style }),
  );
  expect(Math.min(steady.shells, steady.rockets)).toBeGreaterThan(0);
  expect(shelling).toMatchObject({ engines: 0, rockets: 0 });
  expect(shelling.shells).toBeGreaterThan(steady.shells);
  expect(rocketry.shells).toBe(0);
  expect(rocketry.rockets).toBeGreaterThan(steady.rockets);
  expect(fighting.attacks).toBeGreaterThan(steady.attacks);
});

test('a level keeps to its weapon, in its plans and in its lapses', () => {
  const short = { Hours: '1', Goal: 'lead' };
  const shelling = deedsOf('easy', { ...short, 'Style-Blue': 'shelling' });
  const rocketry = deedsOf('easy', { ...short, 'Style-Blue': 'rocketry' });
  expect([shelling.engines, rocketry.shells]).toEqual([0, 0]);
  expect(Math.min(shelling.shells, rocketry.engines)).toBeGreaterThan(0);
});

test('a fighting side puts a higher price on a site that it holds, and a steady one adds nothing', () => {
  const valueWith = (style: string, place: string) => {
    const root = Forecast.of(Scene.with({}, { 'Style-Red': style }).state);
    return withTaste(() => 0.5, root)(Forecast.of(Scene.with({ r1: place }).state));
  };
  expect(valueWith('fighting', 'radar')).toBeGreaterThan(valueWith('fighting', 'warehouse'));
  expect(valueWith('steady', 'radar')).toBe(0.5);
});

test.each(['script', 'easy'])('%s fetches nothing for a wrecked weapon, whatever its style', (player) => {
  for (const style of ['steady', 'shelling', 'rocketry']) {
    expect(deedsOf(player, { Wrecked: 'mortar', 'Style-Blue': style }).shells).toBe(0);
    expect(deedsOf(player, { Wrecked: 'launcher', 'Style-Blue': style })).toMatchObject({
      engines: 0,
      rockets: 0,
    });
  }
});

test('a side whose favourite weapon is wrecked is described by the other', () => {
  const [shelling, rocketry] = [
    { Wrecked: 'mortar', 'Style-Blue': 'shelling' },
    { 'Style-Blue': 'rocketry' },
  ];
  expect(describeManner(setupOf(shelling), RED)).toEqual(describeManner(setupOf(rocketry), RED));
});

test('each style has its own words, which tell of the enemy', () => {
  const told = (seat: number) =>
    new Set(STYLES.map((style) => describeManner(setupOf({ 'Style-Blue': style }), seat).phrase));
  expect([told(RED).size, told(BLUE).size]).toEqual([STYLES.length, 1]);
});

test('a style is written only if it is unusual, and an unknown one is refused', () => {
  const written = rocketStrike.writeSetup(setupOf({ 'Style-Red': 'steady', 'Style-Blue': 'rocketry' }));
  expect(written).toEqual({ Hours: '6', Immunity: 'on', 'Style-Blue': 'rocketry' });
  expect(() => setupOf({ 'Style-Red': 'bold' })).toThrow(/shelling/);
});

test('a style goes with its army when the editor swaps the colours', () => {
  const sketch = readSketch({ headers: { 'Style-Blue': 'fighting' }, seat: RED }, setupOf({}).ruleset);
  const { headers } = writeSketch(withColoursSwapped(sketch));
  expect([headers['Style-Red'], headers['Style-Blue']]).toEqual(['fighting', undefined]);
});
