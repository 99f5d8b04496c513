import type { Values } from '#worker/core/phrase.ts';
import { contaminatedCount, MAP_SIZES, SIZE_IDS } from '#worker/games/steam-diesel/rules/map.ts';
import type { Rules } from '#worker/games/steam-diesel/rules/ruleset.ts';
import { isVehicle } from '#worker/games/steam-diesel/rules/units.ts';

const MODELS = ['car', 'light', 'medium', 'heavy'] as const;

const yesOrNo = (holds: boolean): string => (holds ? 'yes' : 'no');

/** What the rules' texts leave open. A map's numbers end in its place among the sizes, as in `budget0`. */
export function valuesOf(rules: Rules): Values {
  const { units, maps } = rules;
  const { damage, damageToHeadquarters, damageToBlock, trenchFactor } = units.infantry;
  const byMap = SIZE_IDS.flatMap((id, place) =>
    Object.entries({
      ...maps[id],
      gap: MAP_SIZES[id].gap,
      contaminated: contaminatedCount(MAP_SIZES[id]),
    }).map(([name, value]): [string, number] => [`${name}${place}`, value]),
  );
  const [skirmish, small, long, large] = SIZE_IDS.map((id) => maps[id]);
  return {
    ...Object.fromEntries(byMap),
    twoBonuses: yesOrNo(skirmish.bonus === small.bonus && long.bonus === large.bonus),
    oneLargeLimit: yesOrNo(long.turns === large.turns),
    twiceAsTough: yesOrNo(
      MODELS.every((model) => units[`diesel-${model}`].health === 2 * units[`steam-${model}`].health),
    ),
    soldiersAlike: yesOrNo(rules.unitTypes.every((type) => isVehicle(type) || type.damage === damage)),
    pointsASoldier: rules.pointsASoldier,
    headquartersHealth: rules.headquartersHealth,
    radius: rules.deploymentRadius,
    fuel: rules.yields.fuel,
    water: rules.yields.water,
    steps: rules.vehicleSteps,
    passengerFactor: units['steam-car'].ladenUse / units['steam-car'].use,
    damageToHeadquarters,
    trenchFactor,
    trenchDamage: damage * trenchFactor,
    blockHealth: rules.blockHealth,
    damageToBlock,
    trenchDamageToBlock: damageToBlock * trenchFactor,
    turretHealth: rules.turretHealth,
    turretDamage: rules.turretDamage,
    dieselRepair: units['diesel-mechanic'].repair,
    steamRepair: units['steam-mechanic'].repair,
    sitePoints: rules.sitePoints,
    secondDeploysFirst: yesOrNo(rules.secondDeploysFirst),
    worksScreen: yesOrNo(rules.worksScreen),
    oneScreenCloses: yesOrNo(rules.oneScreenCloses),
  };
}
