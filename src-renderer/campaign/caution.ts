import { costOfLosing, goalsMet, missionOf, starsOf, type CampaignRules } from '#worker/campaign/campaign.ts';
import type { Mission } from '#worker/campaign/missions.ts';
import { defeatsLeft } from '#worker/campaign/progress.ts';
import { RESIGN, type Action } from '#worker/core/game.ts';
import type { Match } from '#worker/core/match.ts';
import type { Message } from '#worker/core/phrase.ts';
import { say, tell } from '#renderer/app/language.ts';
import type { Engagement } from './journey.ts';
import { campaignWords as words } from './words.ts';

/** What the campaign says before a gesture that gives up its battle. */
export function cautionBefore(
  { saved, battle }: Engagement,
  match: Match,
  actions: readonly Action[],
): Message | null {
  const { rules } = saved.campaign;
  const cost = costOfLosing(rules, missionOf(rules, battle.mission), battle.company, match, actions);
  if (cost && saved.progress.endless) {
    const left = defeatsLeft(saved.progress) - 1;
    return { phrase: words.costsTheRun, values: { left, cost: tell(cost) } };
  }
  if (actions.includes(RESIGN)) return cost ?? { phrase: words.nothingLost };
  return cost && { phrase: words.endsUnwon, values: { cost: tell(cost) } };
}

/** What the campaign says before the player accepts a surrender that ends its battle as `ending` does. */
export function forgoneBy(rules: CampaignRules, mission: Mission, ending: Match): Message | null {
  const { objective, feats } = goalsMet(rules, mission, ending);
  const unmet = mission.feats.flatMap(({ text }, index) => (feats[index] ? [] : say(text)));
  const isConceded = rules.carrying !== undefined && ending.log.at(-1)?.action !== RESIGN;
  if (objective && unmet.length === 0 && !isConceded) return null;
  const stars = { stars: starsOf(rules, mission, ending), most: mission.feats.length + 1 };
  return {
    phrase: words.forgone,
    values: { ...stars, objective, isConceded, unmet: unmet.length, feats: unmet.join(' ') },
  };
}
