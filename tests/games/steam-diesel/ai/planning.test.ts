import { describe, expect, test } from 'vitest';
import { Drafter } from '#worker/ai/planner/drafter.ts';
import { USUAL, type Lapse, type Turn } from '#worker/ai/planner/model.ts';
import type { Headers } from '#worker/core/headers.ts';
import { Random } from '#worker/core/random.ts';
import { stretchesOf } from '#worker/core/turns.ts';
import { steamDieselAi } from '#worker/games/steam-diesel/ai/index.ts';
import { subjectOf } from '#worker/games/steam-diesel/ai/policy/orders.ts';
import { steamDiesel } from '#worker/games/steam-diesel/rules/index.ts';
import { EAST, WEST } from '#worker/games/steam-diesel/rules/map.ts';
import { cloneState, setHeadquartersHealth, type State } from '#worker/games/steam-diesel/rules/state.ts';
import { battle, type Field } from '../rules/field.ts';
import { playMatch } from './play.ts';

function open(state: State) {
  const bot = steamDieselAi.createBot(state.setup);
  const turn = bot.open(cloneState(state), new Random(1)) as Turn;
  const drafter = new Drafter(turn.model);
  return { bot, turn, drafter, scripted: drafter.tryOut(turn.root, { strategy: USUAL, orders: [] }) };
}

/** The start of every fifth turn of a scripted game. */
function turnsOf(seed: number, headers: Headers = {}) {
  const match = playMatch(['script', 'script'], seed, headers);
  return stretchesOf(match.log)
    .filter(({ turn }, index) => turn > 0 && index % 5 === 0)
    .map(({ start }) => match.stateAt(start));
}

describe('a draft', () => {
  test('that is written out is the script’s turn', () => {
    for (const state of turnsOf(3)) {
      const { bot, turn, scripted } = open(state);
      expect(turn.actionsOf(scripted)).toEqual(bot.script(cloneState(state), new Random(1)));
    }
  });

  test.each<[number, Headers]>([
    [1, {}],
    [2, { Map: '36x64', Turns: '25' }],
    [3, { House: 'vehicle.steps 4, infantry.health 3', Turns: '20' }],
  ])('stays legal through any mutations, and is played as it was valued (game %i)', (seed, headers) => {
    const random = new Random(seed);
    for (const start of turnsOf(seed, headers)) {
      const { turn, drafter, scripted } = open(start);
      for (let left = 20, draft = scripted; left > 0; left--) {
        draft = drafter.tryOut(turn.root, turn.model.mutate(turn.root, draft, random));
        const state = cloneState(start);
        for (const action of turn.actionsOf(draft)) {
          expect(steamDiesel.refusal(state, action)).toBeNull();
          steamDiesel.apply(state, action);
        }
        const value = turn.model.value({ state });
        expect(start.actor === WEST ? value : 1 - value).toBe(draft.promise);
      }
    }
  });

  test('mostly keeps the other units’ orders when it is mutated', () => {
    const { turn, drafter, scripted } = open(turnsOf(3)[1]);
    const random = new Random(1);
    const changed = Array.from({ length: 40 }, () => {
      const { orders } = drafter.tryOut(turn.root, turn.model.mutate(turn.root, scripted, random));
      return new Set(scripted.orders.filter((order) => !orders.includes(order)).map(subjectOf)).size;
    });
    expect(changed.filter((units) => units <= 1).length).toBeGreaterThan(20);
    expect(changed.filter((units) => units >= 1).length).toBeGreaterThan(10);
  });
});

describe('a lapse', () => {
  /** The script's turn, with a lapse for the first unit alone. */
  function playWith(field: Field, lapse: Lapse | null) {
    const { turn, scripted } = open(field.state);
    const lapses = [lapse];
    const draft = turn.withLapses(scripted, () => lapses.pop() ?? null, new Random(1));
    return turn.actionsOf(draft).map((action) => {
      const line = steamDiesel.formatAction(field.state, action);
      field.play(line);
      return line;
    });
  }

  test('forgets one unit, and leaves the others’ orders alone', () => {
    const field = () => battle('infantry 8,0; infantry 8,17', 'diesel-heavy 27,17');
    const planned = playWith(field(), null);
    expect(planned).toContain('capture 9,0');
    expect(playWith(field(), 'forgotten')).toEqual(planned.filter((line) => !line.includes(',0')));
  });

  test('overlooks a threat, and loses a tank that the script keeps safe', () => {
    const survives = (lapse: Lapse | null) => {
      const field = battle('steam-light 3,4; infantry 0,17', 'diesel-heavy 19,2; diesel-heavy 19,3');
      playWith(field.setStock(EAST, 'fuel', 14), lapse);
      const reply = steamDieselAi.createBot(field.state.setup).script(cloneState(field.state), new Random(1));
      return reply.every((action) => !steamDiesel.formatAction(field.state, action).startsWith('fire'));
    };
    expect([survives(null), survives('threat')]).toEqual([true, false]);
  });

  test('takes the nearest prize, and not the best', () => {
    const field = () => battle('diesel-light 10,8', 'infantry 12,8; steam-heavy 10,13 3; infantry 27,17');
    expect(playWith(field(), null)).toContainEqual(expect.stringMatching(/^fire \S+ 10,13/));
    expect(playWith(field(), 'prize')).toContainEqual(expect.stringMatching(/^fire \S+ 12,8/));
  });

  test('never spoils a win', () => {
    const field = battle('diesel-light 23,9');
    setHeadquartersHealth(field.state, EAST, 8);
    playWith(field, 'forgotten');
    expect(field.state.winner).toBe(WEST);
  });
});
