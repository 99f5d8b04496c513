import { ActionList } from '../../src-worker/rules/action-list.ts';
import { distance as cellDistance } from '../../src-worker/rules/battlefield/field.ts';
import { battlefield } from '../../src-worker/rules/battlefield/index.ts';
import { leviathan } from '../../src-worker/rules/leviathan/index.ts';
import { newOpening } from '../../src-worker/rules/opening.ts';
import type { Random } from '../../src-worker/rules/random.ts';
import { CHANCE, scoreOf, viewOf, type Action, type Game } from '../../src-worker/rules/rules.ts';
import { distance } from '../../src-worker/rules/steam-diesel/hex.ts';
import { steamDiesel } from '../../src-worker/rules/steam-diesel/index.ts';
import { EAST, WEST } from '../../src-worker/rules/steam-diesel/map.ts';
import { isFree } from '../../src-worker/rules/steam-diesel/pieces.ts';
import { setHeadquartersHealth } from '../../src-worker/rules/steam-diesel/state.ts';
import { randomSkirmish } from '../rules/battlefield/skirmishes.ts';
import { randomOutpost } from '../rules/leviathan/outposts.ts';
import { BLUE_LAYOUT, RED_LAYOUT, Scene } from '../rules/rocket-strike/scene.ts';
import { Field } from '../rules/steam-diesel/field.ts';

/** A position with seat 0 to act. */
export interface Peril {
  readonly game: Game;
  readonly setup: unknown;
  readonly state: unknown;
}

function besiegedColony(random: Random): Peril {
  const buildings = ['gun', 'gun', 'generator', 'generator', 'factory', 'launcher', 'amplifier'];
  const headers = randomOutpost(random, buildings, ['cub', 'cub', 'hive', 'nest', 'accelerator']);
  const { setup } = newOpening(leviathan, headers, 1);
  return { game: leviathan, setup, state: leviathan.createState(setup) };
}

function raidedCamp(random: Random): Peril {
  const slow = ['spearmen', 'swordsmen', 'archers', 'crossbowmen'];
  const skirmish = randomSkirmish(random, {
    squads: [2, 1 + random.below(2)],
    types: [slow, [...slow, 'clubmen']],
    where: (cell) => cellDistance(cell, 30) <= 3,
    headers: random.pick([{}, {}, { 'Chief-A': '1' }, { Rounds: '2' }]),
  });
  return { game: battlefield, ...skirmish };
}

function stormedHeadquarters(random: Random): Peril {
  const field = new Field().play('lots west; headquarters 2,8');
  const { state } = field;
  const put = (seat: number, ids: string[]) => {
    for (const id of ids) {
      const hexes = [...state.pieces.keys()].filter(
        (hex) => isFree(state, hex) && distance(state.map.grid, hex, field.hex('2,8')) <= 3,
      );
      field.put(
        seat,
        `${id} ${field.name(random.pick(hexes))} ${id.includes('-') ? 1 + random.below(4) : ''}`,
      );
    }
  };
  put(WEST, [random.pick(['infantry', 'builder', 'steam-car']), random.pick(['infantry', 'diesel-car'])]);
  field.play('end; headquarters 25,9');
  put(EAST, ['infantry', random.pick(['infantry', 'steam-light', 'diesel-medium'])]);
  field
    .play('end')
    .setStock(WEST, 'fuel', 1)
    .setStock(WEST, 'water', 2)
    .setStock(EAST, 'fuel', -2)
    .setStock(EAST, 'water', -2);
  setHeadquartersHealth(state, WEST, 1 + random.below(20));
  return { game: steamDiesel, setup: state.setup, state };
}

/** Red's last turn, a little behind, as Red sees it. */
function finalWhistle(random: Random): Peril {
  const squads = [
    `${random.pick(['mortar', 'warehouse'])} ${random.pick(['2', '3'])} shells`,
    random.pick(['red-respawn', 'warehouse 1 shell']),
  ];
  const scene = new Scene({
    Hours: '3',
    Starter: 'blue',
    'Squads-Red': squads.join(', '),
    'Squads-Blue': 'blue-respawn',
    'Points-Blue': random.pick(['3', '5', '10']),
  });
  const { match } = scene.play(`${RED_LAYOUT}; ${BLUE_LAYOUT}`).until(175).calm();
  return { game: match.game, setup: match.opening.setup, state: match.view(0) };
}

/** For each game, positions near defeat that are small enough to search whole. */
export const PERILS = {
  leviathan: besiegedColony,
  battlefield: raidedCamp,
  'steam-diesel': stormedHeadquarters,
  'rocket-strike': finalWhistle,
};

export function after({ game, setup, state }: Peril, actions: readonly Action[]): Peril {
  const next = viewOf(game, setup, state, 0);
  for (const action of actions) {
    if (game.refusal(next, action)) throw new Error(`Illegal: ${game.formatAction(next, action)}`);
    game.apply(next, action);
  }
  return { game, setup, state: next };
}

export function legalIn({ game, state }: Peril): Action[] {
  const legal = new ActionList();
  game.listActions(state, legal);
  // On a view, a question to the radar tells nothing and a shot at a cell misses.
  const isBlind = (action: Action) => /^(ask|shell|rocket) [a-o]\d+$/.test(game.formatAction(state, action));
  return legal.toArray().filter((action) => !game.secrets || !isBlind(action));
}

const keyOf = (state: object) =>
  JSON.stringify(state, (name, field) =>
    name === 'setup' || name === 'map' ? 0 : ArrayBuffer.isView(field) ? String(field) : field,
  );

/** Every position in which the actor's turn can end, by trying every legal action. */
export function* everyTurn(start: Peril): Generator<Peril> {
  const { game } = start;
  const seen = new Set<string>();
  for (const waiting = [start]; waiting.length > 0;) {
    const peril = waiting.pop()!;
    for (const action of legalIn(peril)) {
      const next = after(peril, [action]);
      const isOver =
        game.actor(next.state) !== game.actor(start.state) ||
        game.turn(next.state) !== game.turn(start.state);
      if (isOver) yield next;
      else if (seen.size < seen.add(keyOf(next.state)).size) waiting.push(next);
    }
  }
}

/** Once seat 0 has ended its turn: its chance of losing before the next, over every die and every reply. */
export function riskIn(peril: Peril): number {
  const { game, state } = peril;
  const isLost = (end: unknown) => game.outcome(end) !== null && scoreOf(game, game.outcome(end)!, 0) === 0;
  if (game.actor(state) === CHANCE) {
    const risks = legalIn(peril).map((face) => riskIn(after(peril, [face])));
    return risks.reduce((sum, risk) => sum + risk) / risks.length;
  }
  // A die has broken the last turn, which now ends.
  if (game.secrets && game.actor(state) === 0) return riskIn(after(peril, legalIn(peril).slice(-1)));
  return Number(
    game.actor(state) === 1 ? everyTurn(peril).some((reply) => isLost(reply.state)) : isLost(state),
  );
}
