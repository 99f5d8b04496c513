import { missionOf } from '#worker/campaign/campaign.ts';
import { missionsOnOffer, openBattleOf, victoriesOf } from '#worker/campaign/progress.ts';
import type { Phrase } from '#worker/core/phrase.ts';
import { say } from '#renderer/app/language.ts';
import { roster } from '#renderer/players/roster.svelte.ts';
import { playerWords } from '#renderer/players/words.ts';
import { runnerOf } from './endless/runs.ts';
import type { SavedCampaign } from './store.ts';
import { campaignWords as words } from './words.ts';

/** Such as "3 battles won · Normal". */
export function describeRecord({ progress }: SavedCampaign): string {
  const difficulty = progress.endless ? 'endless' : progress.isGentle ? 'gentle' : progress.difficulty;
  return say(words.standing, { won: victoriesOf(progress).length, difficulty: words[difficulty] });
}

/** A line that tells one run of an endless campaign from another. Any other campaign has none. */
export function describeRunner({ progress: { endless } }: SavedCampaign): string[] {
  if (!endless) return [];
  const runner = runnerOf(endless.player);
  return [
    say(words.runBy, { player: runner ? roster.labelOf(runner) : playerWords.guest, seed: endless.seed }),
  ];
}

export function isComplete({ campaign, progress }: SavedCampaign): boolean {
  return missionsOnOffer(campaign.rules, progress).length === 0;
}

export const endOf = ({ progress }: SavedCampaign): Phrase =>
  progress.endless ? words.runOver : words.complete;

/** Where loading it leads. */
export function describePoint(saved: SavedCampaign): string {
  const open = openBattleOf(saved.progress);
  if (open) return say(words.inBattle, { mission: missionOf(saved.campaign.rules, open.mission).name });
  return say(isComplete(saved) ? endOf(saved) : words.betweenBattles);
}
