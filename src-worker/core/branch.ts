import type { Seat } from './game.ts';
import { Match } from './match.ts';
import { Random } from './random.ts';

/**
 * A new match that starts with the first `length` actions of `match`. While the original is still being
 * played, the branch must not tell `asker` anything: it gets fresh dice, and a world imagined from their view.
 */
export function branchOf(match: Match, length: number, asker: Seat, freshSeed: number): Match {
  const { game, opening } = match;
  const random = new Random(freshSeed);
  const isOver = match.outcome !== null;
  const played = match.log.slice(0, length).map((entry) => entry.action);
  const secrets = isOver ? undefined : game.secrets;
  const actions = secrets?.retell(match.stateAt(0), played, asker, random) ?? played;

  const branch = new Match(isOver ? opening : { ...opening, seed: random.seed() });
  for (const action of actions) branch.play(action);
  return branch;
}
