import type { BenchResult } from '#worker/ai/definition.ts';
import { treeBytesFor } from '#worker/ai/search/engines.ts';
import { Mcts } from '#worker/ai/search/mcts.ts';
import { Transpositions } from '#worker/ai/search/transpositions.ts';
import { Tree } from '#worker/ai/search/tree.ts';
import { Random } from '#worker/core/random.ts';
import { connectFour } from './connect-four.ts';
import { figure, millisecondsOf, SEED } from './measure.ts';

const NODES = 100_000;
const FACTOR = 10;
const ROUNDS = 4;
const MEGABYTE = 1e6;

/**
 * What ten times the nodes cost MCTS on Connect Four, as the best of a few rounds. A round times ten small
 * searches and then a large one, so that both are equally open to a busy moment of the machine.
 */
export function measureGrowth(): BenchResult[] {
  const tree = new Tree(treeBytesFor(1));
  const search = (nodes: number): number =>
    new Mcts(connectFour, connectFour.createPosition(), new Random(SEED), tree).advance(nodes);
  let small = Infinity;
  let large = Infinity;
  for (let round = 0; round < ROUNDS; round++) {
    const searchOften = (): number[] => Array.from({ length: FACTOR }, () => search(NODES));
    small = Math.min(small, millisecondsOf(searchOften) / FACTOR);
    large = Math.min(
      large,
      millisecondsOf(() => search(FACTOR * NODES)),
    );
  }
  return [
    figure('growth', large, 'ms', small),
    figure('growth-memory', (tree.bytesInUse + Transpositions.BYTES) / MEGABYTE, 'MB'),
  ];
}
