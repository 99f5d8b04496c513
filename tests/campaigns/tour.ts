import type { CampaignRules } from '#worker/campaign/campaign.ts';
import type { Difficulty, Mission } from '#worker/campaign/missions.ts';
import {
  beginCampaign,
  finishBattle,
  startBattle,
  type CampaignProgress,
} from '#worker/campaign/progress.ts';
import type { Match } from '#worker/core/match.ts';
import { prepareFor } from './campaigner.ts';

/** A difficulty needs records of its own only where it changes a set-up rather than the enemy's level. */
export function difficultiesToProve({ story }: CampaignRules): Difficulty[] {
  const changed = story.missions.flatMap((mission) => Object.keys(mission.byDifficulty) as Difficulty[]);
  return [...new Set<Difficulty>(['normal', ...changed])];
}

export function victoryPath({ game }: CampaignRules, mission: Mission, difficulty: Difficulty) {
  return `${import.meta.dirname}/${game.id}/${mission.id}.${difficulty}.ffr`;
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
