import { goalsMet, type CampaignRules } from '#worker/campaign/campaign.ts';
import type { Difficulty, Mission } from '#worker/campaign/missions.ts';
import {
  beginCampaign,
  finishBattle,
  startBattle,
  type CampaignProgress,
} from '#worker/campaign/progress.ts';
import type { Match } from '#worker/core/match.ts';
import { prepareFor } from '#scripts/campaigns/campaigner.ts';

/** A difficulty needs records of its own only where it changes a set-up rather than the enemy's level. */
export function difficultiesToProve({ story }: CampaignRules): Difficulty[] {
  const changed = story.missions.flatMap((mission) => Object.keys(mission.byDifficulty) as Difficulty[]);
  return [...new Set<Difficulty>(['normal', ...changed])];
}

/** Star 0 is the objective's. A feat has a record of its own only if no earlier one earns it. */
export function victoryPath({ game }: CampaignRules, mission: Mission, difficulty: Difficulty, star = 0) {
  return `${import.meta.dirname}/${game.id}/${mission.id}.${difficulty}${star > 0 ? `.feat-${star}` : ''}.ffr`;
}

/** Whether the match meets the objective, and then each feat. */
export function starsIn(rules: CampaignRules, mission: Mission, match: Match) {
  const { objective, feats } = goalsMet(rules, mission, match);
  return [objective, ...feats];
}

/** Wins every mission in turn, each with the company that came out of the first mission leading to it. */
export function tour(
  rules: CampaignRules,
  difficulty: Difficulty,
  win: (mission: Mission, progress: CampaignProgress) => Match,
) {
  const { missions } = rules.story;
  const arrivals = new Map([[missions[0].id, beginCampaign(rules, '', difficulty)]]);
  for (const mission of missions) {
    const ready = prepareFor(rules, arrivals.get(mission.id)!, mission);
    const after = finishBattle(rules, startBattle(ready, mission, 0), win(mission, ready));
    for (const id of mission.next) if (!arrivals.has(id)) arrivals.set(id, after);
  }
}
