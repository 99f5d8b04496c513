import type { Difference } from '#worker/coach/definition.ts';
import { paragraph, sentence } from '#worker/coach/sentences.ts';
import { planEconomy } from '../rules/economy.ts';
import { victoriesOf } from '../rules/goals.ts';
import { gridOf } from '../rules/grid.ts';
import { AMPLIFIER, CRYO, FACTORY, GENERATOR, isWeapon, type Kind } from '../rules/kinds.ts';
import { runsLeft } from '../rules/state.ts';
import { countOf, materialsMade, pieceAt, pointAt, type ColonyLine } from './facts.ts';
import { Side, WORTH, type Finder } from './side.ts';
import { worseSite } from './sites.ts';
import { newObject, subject, type Piece } from './words/grammar.ts';
import { growthWords as words } from './words/growth.ts';

const income =
  (idea: string, measure: 'energy' | 'output', producer: Kind): Finder =>
  (worse, better) => {
    const built =
      better.lasting((kind) => kind === producer) ??
      better.lasting((kind) => kind === AMPLIFIER || kind === GENERATOR);
    const values = { measure, worse: worse[measure], better: better[measure] };
    if (!built || values.better <= values.worse) return false;
    return {
      idea,
      // More materials from more energy alone are the same gain, told worse.
      weight:
        built.kind === producer || measure === 'energy'
          ? WORTH[measure] * (values.better - values.worse)
          : WORTH.site,
      fault: paragraph(worse.spending, sentence(words.lowIncome, values)),
      concern: sentence(words.canGrow, values),
      ...better.recommend(built, sentence(words.income, values)),
    };
  };

const idleFactories: Finder = (worse, better) => {
  const { ended } = worse;
  const values = { worse: materialsMade(worse.line.orders), better: materialsMade(better.line.orders) };
  if (values.better <= values.worse) return false;
  const count = planEconomy(ended, 0).materials - ended.materials;
  const idle = gridOf(ended).cells.find((cell) => ended.kind[cell] === FACTORY && runsLeft(ended, cell) > 0);
  const isIdle = count > 0 && idle !== undefined;
  return {
    idea: 'factories',
    weight: (isIdle ? WORTH.made : WORTH.saved) * (values.better - values.worse),
    fault: isIdle
      ? sentence(words.idleFactory, { factory: subject(ended, pieceAt(ended, idle)), count })
      : sentence(words.fewMade, values),
    remedy: sentence(words.made, values),
    concern: sentence(words.canMake),
    piece: idle === undefined ? undefined : pointAt(worse.line, idle),
  };
};

const wastedEnergy: Finder = (worse, better) => {
  const [lost, least] = [worse, better].map(({ ended }) => planEconomy(ended, Infinity).energy);
  return (
    lost > least && {
      idea: 'energy',
      weight: WORTH.site * Math.min(lost - least, 2),
      fault: sentence(words.wastedEnergy, { lost }),
      remedy: sentence(words.usesEnergy, { least }),
      concern: sentence(words.energyDoesNotKeep),
    }
  );
};

const wastedHits: Finder = ({ ended }, better) =>
  ended.leviathanHits > 0 &&
  better.ended.leviathanHits === 0 && {
    idea: 'hits',
    weight: WORTH.made * Math.sqrt(ended.leviathanHits),
    fault: sentence(words.wastedHits, { hits: ended.leviathanHits, armour: ended.rules.leviathanArmour }),
    remedy: sentence(words.holdsFire),
    concern: sentence(words.hitsDoNotKeep),
  };

const unusedBuild: Finder = (worse, better) => {
  const more = Math.min(worse.ended.builds, better.own.length - worse.own.length);
  const built =
    better.own.find(({ kind }) => worse.own.every((other) => other.kind !== kind)) ?? better.own.at(-1);
  if (!built || more <= 0) return false;
  return {
    idea: 'builds',
    weight: WORTH.build * more,
    fault: sentence(words.unusedBuilds, { count: worse.ended.builds }),
    concern: sentence(words.buildsDoNotKeep),
    ...better.recommend(built),
  };
};

const fewer =
  (what: 'chamber' | 'weapon', isCounted: (kind: Kind) => boolean): Finder =>
  (worse, better) => {
    const built = better.lasting(isCounted);
    const [count, most] = [worse, better].map(({ next }) => countOf(next, isCounted));
    if (!built || most <= count) return false;
    const isGoal = victoriesOf(worse.next).join() === (what === 'chamber' ? 'cryo' : 'slain');
    return {
      idea: what === 'chamber' ? 'cryo' : 'weapons',
      weight: WORTH[what] * (most - count) * (isGoal ? 2 : 1),
      fault: paragraph(worse.spending, sentence(words.fewer, { what, count, most })),
      concern: sentence(words.needsMore, { what, canFreeze: victoriesOf(worse.next).includes('cryo') }),
      ...better.recommend(built),
    };
  };

const overspending: Finder = (worse, better) => {
  const { specs } = worse.ended.rules;
  const costOf = ({ kind }: Piece): number => specs[kind].cost;
  const dearest = worse.own
    .filter(({ kind }) => better.own.every((other) => other.kind !== kind))
    .sort((one, other) => costOf(other) - costOf(one))
    .at(0);
  const values = { worse: worse.ended.materials, better: better.ended.materials };
  if (!dearest || values.better <= values.worse) return false;
  const isIdle = specs[dearest.kind].capacity > 0 && worse.ended.runs[dearest.cell] === 0;
  return {
    idea: 'savings',
    weight: WORTH.saved * Math.min(costOf(dearest), values.better - values.worse),
    fault: sentence(words.spends, {
      ...values,
      built: subject(worse.ended, dearest),
      cost: costOf(dearest),
      isIdle,
    }),
    remedy: sentence(words.saves, values),
    concern: sentence(words.materialsKeep),
  };
};

/** The last resort: the builds differ, and nothing above says why it matters. */
const otherBuild: Finder = (worse, better) => {
  const built = better.own.at(0);
  return (
    built && {
      idea: 'builds',
      weight: WORTH.site / 2,
      fault: paragraph(
        worse.spending,
        sentence(words.goesWithout, { built: newObject(better.ended, built) }),
      ),
      concern: sentence(words.chooseBuild),
      ...better.recommend(built),
    }
  );
};

const FINDERS: readonly Finder[] = [
  income('energy', 'energy', GENERATOR),
  income('factories', 'output', FACTORY),
  fewer('chamber', (kind) => kind === CRYO),
  fewer('weapon', isWeapon),
  ...[idleFactories, wastedEnergy, wastedHits, unusedBuild, overspending, worseSite, otherBuild],
];

/** What the colony gains in two lines that both reach the next turn. */
export function growthDifferences(worse: ColonyLine, better: ColonyLine): Difference[] {
  const sides = [new Side(worse, better), new Side(better, worse)] as const;
  return FINDERS.flatMap((find) => find(...sides) || []);
}
