import { playerNamed, playOut } from '#worker/ai/player.ts';
import type { Engines } from '#worker/ai/search/engines.ts';
import { missionOpening, type CampaignRules } from '#worker/campaign/campaign.ts';
import type { Mission } from '#worker/campaign/missions.ts';
import type { CampaignProgress } from '#worker/campaign/progress.ts';
import { Match } from '#worker/core/match.ts';
import { deriveSeed, Random } from '#worker/core/random.ts';
import { aiFor } from '#worker/games/ai-registry.ts';

/** The campaign once the computer has made the player's choices before `mission`. */
export function prepareFor(
  { carrying }: CampaignRules,
  progress: CampaignProgress,
  mission: Mission,
): CampaignProgress {
  return { ...progress, company: carrying?.prepare?.(progress.company, mission) ?? progress.company };
}

export interface Casting {
  /** Arena names: who plays the player's side, and who the enemy's. */
  readonly hero: string;
  readonly enemy: string;
  readonly seed: number;
}

/** Plays one mission to its end with the computer on both sides. */
export function playMission(
  rules: CampaignRules,
  progress: CampaignProgress,
  mission: Mission,
  { hero, enemy, seed }: Casting,
  engines: Engines,
): Match {
  const match = new Match(missionOpening(rules, mission, progress, seed));
  const players = Array.from({ length: rules.game.seats }, (_, seat) => {
    const name = seat === mission.seat ? hero : enemy;
    const create = playerNamed(aiFor(rules.game), name);
    if (!create) throw new Error(`There is no player “${name}”.`);
    return create(match.opening.setup, engines);
  });
  playOut(match, players, new Random(deriveSeed(seed, 1)));
  return match;
}
