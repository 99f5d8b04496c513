import { sentence } from '#worker/coach/sentences.ts';
import { amplifiersBeside } from '../rules/economy.ts';
import { gridOf } from '../rules/grid.ts';
import { AMPLIFIER, EMPTY, isWeapon } from '../rules/kinds.ts';
import { isInRange } from '../rules/legality.ts';
import { leviathanCell } from '../rules/state.ts';
import { markableBeside } from './facts.ts';
import { WORTH, type Finder, type Side } from './side.ts';
import { subject, type Piece } from './words/grammar.ts';
import { siteWords as words } from './words/growth.ts';

/** What makes one cell better than another for a kind of building, the weightiest first. */
const SITE_MERITS: readonly {
  readonly idea: string;
  readonly weight: number;
  readonly words: keyof typeof words;
  measure(side: Side, built: Piece): number;
}[] = [
  {
    idea: 'amplifier',
    weight: 1.5 * WORTH.output,
    words: 'marked',
    measure: ({ ended }, { kind, cell }) =>
      ended.rules.specs[kind].output > 0 ? amplifiersBeside(ended, cell) : 0,
  },
  {
    idea: 'amplifier',
    weight: 1.5 * WORTH.output,
    words: 'marking',
    measure: ({ ended }, { kind, cell }) => (kind === AMPLIFIER ? markableBeside(ended, cell) : 0),
  },
  {
    idea: 'weapons',
    weight: WORTH.weapon,
    words: 'targets',
    measure: ({ next }, { kind, cell }) =>
      isWeapon(kind)
        ? [leviathanCell(next), ...next.spawn.subarray(0, next.spawnCount)].filter((enemy) =>
            isInRange(next, cell, enemy),
          ).length
        : 0,
  },
  {
    idea: 'amplifier',
    weight: 2 * WORTH.site,
    words: 'room',
    measure: ({ next }, { kind, cell }) =>
      gridOf(next).neighbours[cell].filter(
        (site) => kind === AMPLIFIER && next.kind[site] === EMPTY && !next.slimed[site],
      ).length,
  },
];

/** Both lines build the same kind of thing, on different cells. */
export const worseSite: Finder = (worse, better) => {
  if (better.energy < worse.energy) return false;
  for (const poor of worse.own) {
    const good = better.lasting((kind) => kind === poor.kind);
    if (!good) continue;
    const values = { built: subject(worse.ended, poor), cell: gridOf(worse.ended).name(good.cell) };
    const shared = { concern: sentence(words.siteMatters), ...better.recommend(good) };
    for (const merit of SITE_MERITS) {
      const [count, most] = [merit.measure(worse, poor), merit.measure(better, good)];
      if (most < count) break;
      if (most === count) continue;
      const fault = sentence(words[merit.words], { ...values, count, most });
      return { ...shared, idea: merit.idea, weight: merit.weight * (most - count), fault };
    }
    const { placeInSpiral } = gridOf(worse.ended);
    const cells = placeInSpiral[good.cell] - placeInSpiral[poor.cell];
    if (cells > 0)
      return {
        ...shared,
        idea: 'path',
        weight: WORTH.site,
        fault: sentence(words.reachedSooner, { ...values, cells }),
      };
  }
  return false;
};
