import { costOfLosing, missionOf } from '#worker/campaign/campaign.ts';
import { RESIGN, type Action } from '#worker/core/game.ts';
import type { Match } from '#worker/core/match.ts';
import type { Message } from '#worker/core/phrase.ts';
import { tell } from '#renderer/app/language.ts';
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
  if (actions.includes(RESIGN)) return cost ?? { phrase: words.nothingLost };
  return cost && { phrase: words.endsUnwon, values: { cost: tell(cost) } };
}
