import type { Message } from '#worker/core/phrase.ts';
import { missionOf, type CampaignRules } from './campaign.ts';
import type { Mission } from './missions.ts';
import type { Battle, CampaignProgress } from './progress.ts';

/** All that happened at one mission. */
export interface Chapter {
  readonly mission: Mission;
  readonly tries: number;
  /** 0 if it was never won. */
  readonly stars: number;
  /** The figures of the victory, if the campaign kept them. */
  readonly account: Message | null;
}

function accountOf({ recount, measures: known }: CampaignRules, { stars, measures }: Battle): Message | null {
  if (!recount || !stars || !measures) return null;
  const values = Object.keys(known).map((name) => [
    name.replaceAll('-', '_'),
    Math.round(measures[name] ?? 0),
  ]);
  return { phrase: recount, values: Object.fromEntries(values) };
}

/** The player's own war, in the order in which each mission was last fought. */
export function chaptersOf(rules: CampaignRules, { battles }: CampaignProgress): Chapter[] {
  const settled = battles.filter(({ stars }) => stars !== null);
  return settled.flatMap((battle) => {
    const tries = settled.filter(({ mission }) => mission === battle.mission);
    if (battle !== tries.at(-1)) return [];
    const mission = missionOf(rules, battle.mission);
    return { mission, tries: tries.length, stars: battle.stars ?? 0, account: accountOf(rules, battle) };
  });
}
