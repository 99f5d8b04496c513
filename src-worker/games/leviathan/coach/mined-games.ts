import type { Headers } from '#worker/core/headers.ts';
import type { Random } from '#worker/core/random.ts';
import { LEVELS } from '#worker/protocol/levels.ts';
import { gridOf, type Cell } from '../rules/grid.ts';
import * as kinds from '../rules/kinds.ts';
import { writeStart } from '../rules/start.ts';
import type { Piece } from './words/grammar.ts';

const { ACCELERATOR, AMPLIFIER, BASE, CUB, FACTORY, GENERATOR, GUN, HIVE, METABOLISER, NEST } = kinds;

/** The other games begin in the middle of a fight. */
const LADDER_SHARE = 0.3;
const SIDE = 9;
/** The Leviathan starts on the spiral's second lap, where guns can reach it. */
const WALKED = { least: 26, spread: 16 };
const TURNS = 5;
const CORE = [AMPLIFIER, GENERATOR, GENERATOR, GUN, AMPLIFIER, GENERATOR, GENERATOR];
const EXTRAS = [GENERATOR, GENERATOR, GENERATOR, GUN, GUN, FACTORY, FACTORY, AMPLIFIER];
const ENEMIES = [CUB, CUB, CUB, HIVE, HIVE, NEST, NEST, ACCELERATOR, METABOLISER];

/** A colony that has grown around its amplifiers, with spawn close by. */
function skirmish(random: Random): Headers {
  const grid = gridOf({ side: SIDE });
  const walked = WALKED.least + random.below(WALKED.spread);
  const pieces: Piece[] = [{ kind: BASE, cell: grid.centre }];
  const freeCells = (): Cell[] => grid.cells.filter((cell) => pieces.every((piece) => piece.cell !== cell));
  const gapTo = (cell: Cell, isWanted: (kind: kinds.Kind) => boolean): number =>
    Math.min(...pieces.filter(({ kind }) => isWanted(kind)).map((piece) => grid.distance(cell, piece.cell)));

  for (const kind of [...CORE, ...random.shuffle([...EXTRAS]).slice(random.below(EXTRAS.length - 1))]) {
    const sites = freeCells().filter(
      (cell) => grid.placeInSpiral[cell] >= walked && gapTo(cell, kinds.isBuilding) === 1,
    );
    const marked = sites.filter((cell) => gapTo(cell, kinds.isAmplifier) === 1);
    pieces.push({ kind, cell: random.pick(kind !== AMPLIFIER && marked.length > 0 ? marked : sites) });
  }
  for (const kind of random.shuffle([...ENEMIES]).slice(0, 2 + random.below(4))) {
    const lairs = freeCells().filter(
      (cell) => [2, 3].includes(gapTo(cell, kinds.isBuilding)) && cell !== grid.spiral[walked - 1],
    );
    pieces.push({ kind, cell: random.pick(lairs) });
  }
  return {
    Size: String(SIDE),
    Goal: random.pick(['either', 'hits', 'hits', 'purge']),
    Deadline: String(TURNS),
    ...writeStart({ pieces, slime: [], walked, materials: random.below(4) }, grid),
  };
}

export function headersToMine(random: Random): Headers {
  return random.fraction() < LADDER_SHARE ? { Level: random.pick(LEVELS) } : skirmish(random);
}
