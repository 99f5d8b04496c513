import { missionOf } from '#worker/campaign/campaign.ts';
import { missionsOnOffer, openBattleOf, victoriesOf } from '#worker/campaign/progress.ts';
import { say } from '#renderer/app/language.ts';
import type { SavedCampaign } from './store.ts';
import { campaignWords as words } from './words.ts';

/** Such as "3 battles won · Normal". */
export function describeRecord({ progress }: SavedCampaign): string {
  return say(words.standing, {
    won: victoriesOf(progress).length,
    difficulty: words[progress.isGentle ? 'gentle' : progress.difficulty],
  });
}

export function isComplete({ campaign, progress }: SavedCampaign): boolean {
  return missionsOnOffer(campaign.rules, progress).length === 0;
}

/** Where loading it leads. */
export function describePoint(saved: SavedCampaign): string {
  const open = openBattleOf(saved.progress);
  if (open) return say(words.inBattle, { mission: missionOf(saved.campaign.rules, open.mission).name });
  return say(isComplete(saved) ? words.complete : words.betweenBattles);
}
