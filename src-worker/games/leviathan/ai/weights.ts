import type { WeightsFile } from '#worker/ai/value/value-model.ts';
import { BUILDABLE, FORT, KIND_NAMES } from '../rules/kinds.ts';
import type { Terms } from '../rules/setup.ts';
import file from './weights.json' with { type: 'json' };

/** What the script plays for. Each input of `weights.json` has a weight for each, in this order. */
export const AIMS = ['race', 'hunt', 'siege', 'purge'] as const;
export type Aim = (typeof AIMS)[number];

/**
 * How much one more building of a kind is wanted. `perWait` counts the turns until a victory counts, and `whenPowered`
 * applies once a turn's energy would run all the cryo chambers that win.
 */
const BUILD_TERMS = {
  always: 0,
  perOwned: 0,
  perIncome: 0,
  perMaterial: 0,
  perWait: 0,
  whenPowered: 0,
  perAmplifier: 0,
};

// prettier-ignore
const OTHER_TERMS = {
  amplifierPerGenerator: 0, amplifierPerFactory: 0, amplifierPerGun: 0, amplifierPerRoom: 0, producerPerPartner: 0,
  gunPerThreat: 0, launcherPerThreat: 0, siloPerThreat: 0, gunPerStop: 0, outpostPerCellToSpawn: 0,
  fort: 0, fortPerThreat: 0,
  siteLifetime: 0, siteFromBase: 0, siteTrampled: 0, siteTrampledNext: 0, siteUnderFire: 0, siteInBlast: 0,
  roadblock: 0, roadblockPerStep: 0, roadblockPerRoll: 0, roadblockPerIncome: 0, roadblockPerCryo: 0,
  produce: 0, gainBuild: 0, gainBuildPerMaterial: 0, gainBuildPerThreat: 0, killPerEnergy: 0,
  distantCub: 0, cubVictim: 0, idleHive: 0, idleNest: 0, hungryLair: 0, accelerator: 0, metaboliser: 0, enemyAmplifier: 0,
};

/** The terms of an order's score. Ending the turn scores 0, so the script does whatever scores more, the best first. */
export interface Weights extends Readonly<typeof OTHER_TERMS> {
  /** By kind. */
  readonly builds: readonly Readonly<typeof BUILD_TERMS>[];
}

/** `read` is asked once for each input, by name. */
export function weightsFrom(read: (input: string) => number): Weights {
  const filled = <Name extends string>(zeros: Record<Name, number>, prefix: string): Record<Name, number> => {
    const terms = { ...zeros };
    for (const name in terms) terms[name] = read(prefix + name);
    return terms;
  };
  const builds = KIND_NAMES.map((name, kind) =>
    BUILDABLE.includes(kind) && kind !== FORT ? filled(BUILD_TERMS, `${name}.`) : BUILD_TERMS,
  );
  return { builds, ...filled(OTHER_TERMS, '') };
}

const { weights }: WeightsFile = file;
const trained = AIMS.map((_, index) => weightsFrom((input) => weights[input]?.[index] ?? 0));

export const weightsFor = (aim: Aim): Weights => trained[AIMS.indexOf(aim)];

/** The aims that can win a game, the script's own first. */
export function aimsIn({ siege, goal }: Terms): Aim[] {
  if (goal === 'purge') return ['purge'];
  if (siege > 0) return goal === 'hits' ? ['hunt', 'siege'] : ['siege', 'hunt', 'race'];
  if (goal === 'either') return ['race', 'hunt'];
  return [goal === 'hits' ? 'hunt' : 'race'];
}
