import type { Endless } from '#worker/campaign/endless.ts';
import { LIGHTS, WEATHERS } from '#worker/campaign/ground.ts';
import { formatPhrase, type Phrase } from '#worker/core/phrase.ts';
import { deriveSeed, Random } from '#worker/core/random.ts';
import { rulesetIn } from '#worker/core/ruleset.ts';
import { LEVELS } from '#worker/protocol/levels.ts';
import { formatArmy, mostMenOf, type Army } from '#worker/games/battlefield/rules/army.ts';
import { enemyOf } from '#worker/games/battlefield/rules/field.ts';
import { RULE_TABLES, troopNamed } from '#worker/games/battlefield/rules/ruleset.ts';
import { ARMY_HEADERS } from '#worker/games/battlefield/rules/setup.ts';
import { keyOf } from '#worker/games/battlefield/rules/terms.ts';
import type { TroopId } from '#worker/games/battlefield/rules/troops.ts';
import { CHIEFS, FIELDS, KINDS, PLEAS, TAUNTS, words } from './cast.ts';

const RULES = 2;
const FIRST_ARMY = 130;
const ARMY_STEP = 50;
const LARGEST_ARMY = 1200;
const BOLD_ARMY = 1.2;
/** The part of the enemy's cost that a victory pays, on the safe road and the bold. */
const REWARDS = { safe: 0.25, bold: 0.45 };
/** The levy makes the player up to this part of the next enemy, until that has grown to the most that it matches. */
const LEVY = { share: 0.9, most: 600 };
const VICTORIES_A_LEVEL = 2;
const LOSS_FOR_A_STAR = 40;
const SQUAD_COST = 80;

/** Squads of `types` in turn, which share `cost` evenly as far as the rules let them. */
function armyOf(types: readonly TroopId[], cost: number): Army {
  const ruleset = rulesetIn(RULE_TABLES, { Rules: String(RULES) });
  const count = Math.min(
    ruleset.numbers['army.squads'],
    Math.max(types.length, Math.ceil(cost / SQUAD_COST)),
  );
  return Array.from({ length: count }, (_, index) => {
    const type = types[index % types.length];
    return {
      type,
      men: Math.min(mostMenOf(ruleset, type), Math.floor(cost / count / troopNamed(ruleset, type).cost)),
    };
  });
}

function missionAt(depth: number, isBold: boolean, seed: number): object {
  const index = 2 * depth + Number(isBold);
  const random = new Random(deriveSeed(seed, index));
  // Dealt in turn from one shuffle, so that neighbouring battles never share a chief or a field.
  const dealt = <Item>(items: readonly Item[]): Item =>
    new Random(seed).shuffle([...items])[index % items.length];
  const chief = dealt(CHIEFS);
  const { terms, seat, briefing, victory } = depth === 0 ? KINDS[0] : random.pick(KINDS);
  const { place, name } = dealt(FIELDS);
  const cost = Math.min(
    LARGEST_ARMY,
    Math.round((FIRST_ARMY + depth * ARMY_STEP) * (isBold ? BOLD_ARMY : 1)),
  );
  const reward = Math.round(cost * REWARDS[isBold ? 'bold' : 'safe']);
  const types = [...chief.troops, random.pick(random.pick(CHIEFS).troops)];
  const told = (phrase: Phrase): Phrase => {
    const values = { enemy: chief.name, isBold, number: depth + 1, name, reward, loss: LOSS_FOR_A_STAR };
    return { en: formatPhrase('en', phrase, values), ru: formatPhrase('ru', phrase, values) };
  };
  return {
    name: told(words.numbered),
    briefing: told({ en: `${briefing.en}${words.road.en}`, ru: `${briefing.ru}${words.road.ru}` }),
    enemy: chief.name,
    emblem: chief.emblem,
    seat,
    opponent: { level: LEVELS[Math.min(LEVELS.length - 1, Math.floor(depth / VICTORIES_A_LEVEL))] },
    ground: {
      place,
      light: random.below(2) ? LIGHTS[0] : random.pick(LIGHTS),
      weather: random.below(2) ? WEATHERS[0] : random.pick(WEATHERS),
    },
    headers: {
      ...terms,
      [ARMY_HEADERS[enemyOf(seat)]]: formatArmy(armyOf(types, cost)),
      [keyOf('Style', enemyOf(seat))]: seat === 1 && chief.style === 'wary' ? 'steady' : chief.style,
      Budget: cost,
    },
    feats: [{ text: told(words.feat), measure: 'percent-lost', atMost: LOSS_FOR_A_STAR }],
    lines: [
      { text: random.pick(TAUNTS), measure: 'turns', atLeast: 0 },
      { text: random.pick(PLEAS), measure: 'percent-killed', atLeast: 50 },
    ],
    victory: told(victory),
    defeat: told(words.defeat),
    extra: {
      reward,
      levy: Math.min(LEVY.most, Math.round((FIRST_ARMY + (depth + 1) * ARMY_STEP) * LEVY.share)),
    },
  };
}

export const endless: Endless = {
  rules: RULES,
  name: words.name,
  prologue: words.prologue,
  ending: words.ending,
  missionAt,
};
