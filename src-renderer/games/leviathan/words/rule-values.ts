import type { Values } from '#worker/core/phrase.ts';
import { perRuleset, type Ruleset } from '#worker/core/ruleset.ts';
import { rulesOf } from '#worker/games/leviathan/rules/ruleset.ts';

/** Every number of the rules as a phrase's blank, which can hold no dot: `gun.range` is `{gunRange}`. */
export const ruleValues = perRuleset((ruleset: Ruleset): Values => {
  const blankOf = (name: string): string =>
    name.replace(/[.-](.)/g, (_, letter: string) => letter.toUpperCase());
  const { baseEnergy, baseMaterials, baseBuilds } = rulesOf(ruleset);
  return {
    ...Object.fromEntries(Object.entries(ruleset.numbers).map(([name, value]) => [blankOf(name), value])),
    baseGivesOneOfEach: [baseEnergy, baseMaterials, baseBuilds].every((amount) => amount === 1),
  };
});
