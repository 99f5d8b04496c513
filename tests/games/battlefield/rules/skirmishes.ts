import type { Headers } from '#worker/core/headers.ts';
import { newOpening } from '#worker/core/opening.ts';
import type { Random } from '#worker/core/random.ts';
import { campOf, CELLS, enemyOf } from '#worker/games/battlefield/rules/field.ts';
import { battlefield } from '#worker/games/battlefield/rules/index.ts';
import { refresh, setHalf, setPlace, squadsOf } from '#worker/games/battlefield/rules/state.ts';

interface Skirmish {
  /** For each side, how many squads and of what types. */
  readonly squads: readonly [number, number];
  readonly types: readonly [readonly string[], readonly string[]];
  readonly where: (cell: number) => boolean;
  readonly headers?: Headers;
}

/** Round 2, with A to act and every squad somewhere at random. */
export function randomSkirmish(random: Random, { squads, types, where, headers }: Skirmish) {
  const [armyA, armyB] = squads.map((count, side) =>
    Array.from({ length: count }, () => `${random.pick(types[side])} ${1 + random.below(14)}`).join(', '),
  );
  const { setup } = newOpening(battlefield, { 'Army-A': armyA, 'Army-B': armyB, ...headers }, 1);
  const state = battlefield.createState(setup);
  for (const side of [0, 1]) {
    const cells = random.shuffle(CELLS.filter((cell) => where(cell) && cell !== campOf(enemyOf(side))));
    squadsOf(state, side).forEach((squad, index) => setPlace(state, squad, cells[index]));
  }
  setHalf(state, 2, 0);
  refresh(state, 0);
  return { setup, state };
}
