import type { BenchResult } from '../../players/tactics.ts';
import { Random } from '../../rules/random.ts';
import { treeBytesFor } from '../../search/engines.ts';
import { Mcts } from '../../search/mcts.ts';
import { Transpositions } from '../../search/transpositions.ts';
import { Tree } from '../../search/tree.ts';
import { connectFour } from './connect-four.ts';
import { figure, millisecondsOf, SEED } from './measure.ts';

const NODES = 100_000;
const REPEATS = 5;
const MEGABYTE = 1e6;

/** What ten times the nodes cost MCTS on Connect Four, each time the best of a few. */
export function measureGrowth(): BenchResult[] {
  const tree = new Tree(treeBytesFor(1));
  const time = (nodes: number): number => {
    const search = (): number =>
      new Mcts(connectFour, connectFour.createPosition(), new Random(SEED), tree).advance(nodes);
    return Math.min(...Array.from({ length: REPEATS }, () => millisecondsOf(search)));
  };
  const baseline = time(NODES);
  return [
    figure('growth', time(10 * NODES), 'ms', baseline),
    figure('growth-memory', (tree.bytesInUse + Transpositions.BYTES) / MEGABYTE, 'MB'),
  ];
}
