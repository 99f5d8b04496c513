import type { Seat } from '#worker/core/game.ts';
import type { Random } from '#worker/core/random.ts';
import type { Move, Tally } from '#worker/protocol/search.ts';

/** A slip that loses more of the winning chance than this would look like a fault, not a mistake. */
const WORST_SLIP = 0.25;

/** Pools what several searches of one root have learnt. */
export function mergeTallies(searches: readonly (readonly Tally[])[]): Tally[] {
  return searches[0].map((first, index) => {
    const same = searches.map((tallies) => tallies[index]);
    const weight = same.reduce((sum, tally) => sum + tally.weight, 0);
    const weighted = same.reduce((sum, tally) => sum + tally.weight * tally.value, 0);
    return { move: first.move, weight, value: weight > 0 ? weighted / weight : first.value };
  });
}

/** The engine's choice or, with probability `slip`, the runner-up. Ties go to the move listed first. */
export function chooseMove(tallies: readonly Tally[], seat: Seat, slip: number, random: Random): Move {
  const gain = (tally: Tally): number => (seat === 0 ? tally.value : -tally.value);
  const [best, ...others] = tallies.toSorted((a, b) => b.weight - a.weight);
  if (slip === 0 || others.length === 0 || random.fraction() >= slip) return best.move;
  const [runnerUp] = others.toSorted((a, b) => gain(b) - gain(a));
  return gain(best) - gain(runnerUp) <= WORST_SLIP ? runnerUp.move : best.move;
}
