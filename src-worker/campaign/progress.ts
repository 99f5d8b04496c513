import * as v from 'valibot';
import type { Seat } from '#worker/core/game.ts';
import type { Match } from '#worker/core/match.ts';
import {
  campaignOf,
  measuresOf,
  missionOf,
  starsOf,
  type CampaignRules,
  type MissionRules,
} from './campaign.ts';
import { endlessCampaign, MOST_DEFEATS } from './endless.ts';
import { DIFFICULTIES, type Difficulty, type Mission } from './missions.ts';
import { readDesign } from './read-design.ts';

const battleSchema = v.object({
  mission: v.string(),
  /** Its game in the library. */
  gameId: v.number(),
  /** The company as the battle began. */
  company: v.unknown(),
  /** The company as it ended. Older campaigns lack it. */
  after: v.optional(v.unknown()),
  /** The game's measures of its last position. Older campaigns lack them. */
  measures: v.optional(v.record(v.string(), v.number())),
  /** Null while it is being fought, and 0 for a defeat. */
  stars: v.nullable(v.number()),
});

const progressSchema = v.object({
  game: v.string(),
  name: v.string(),
  difficulty: v.picklist(DIFFICULTIES),
  /** Its opponent starts as a novice, and grows to a level below the difficulty's own. */
  isGentle: v.optional(v.boolean()),
  company: v.unknown(),
  /** Its own copy of its missions. Those that lack one are playing their game's `firstDesign`. */
  design: v.optional(v.unknown()),
  /** In place of a design, for a run of the endless campaign. */
  endless: v.optional(
    v.object({
      seed: v.number(),
      /** The key of the player who began it. */
      player: v.string(),
      /** True once a battle was aided or begun again, after which no victory counts toward their best run. */
      isUncounted: v.optional(v.boolean()),
    }),
  ),
  battles: v.array(battleSchema),
});

export type Battle = v.InferOutput<typeof battleSchema>;

/** One player's way through a campaign. Every function here returns a new one. */
export type CampaignProgress = v.InferOutput<typeof progressSchema>;

/** The missions that a stored campaign of a game is playing. Throws if it is damaged. */
export function campaignIn(rules: MissionRules, stored: unknown): CampaignRules {
  const progress = v.parse(progressSchema, stored);
  if (progress.endless) return endlessCampaign(rules, progress.endless.seed, victoriesOf(progress).length);
  return campaignOf(rules, readDesign(rules, progress.design ?? rules.firstDesign));
}

/** Throws if a stored campaign is damaged. */
export function readProgress(rules: CampaignRules, stored: unknown): CampaignProgress {
  const read = (company: unknown): unknown =>
    rules.carrying ? v.parse(rules.carrying.schema, company) : null;
  const progress = v.parse(progressSchema, stored);
  const battles = progress.battles.map((battle) => ({
    ...battle,
    mission: missionOf(rules, battle.mission).id,
    company: read(battle.company),
    ...('after' in battle && { after: read(battle.after) }),
  }));
  return { ...progress, company: read(progress.company), battles };
}

export function beginCampaign(rules: CampaignRules, name: string, difficulty: Difficulty): CampaignProgress {
  return {
    game: rules.game.id,
    name,
    difficulty,
    company: rules.carrying?.first(difficulty, rules.story.missions[0]) ?? null,
    design: { ...rules.design, rules: rules.design.rules ?? rules.game.ruleTables.length },
    battles: [],
  };
}

/** Easy's missions for a newcomer, with a stronger company and a gentler opponent. */
export function beginGently(rules: CampaignRules, name: string): CampaignProgress {
  const easy = beginCampaign(rules, name, 'easy');
  const company = rules.carrying?.strengthened(easy.company, rules.story.missions[0]) ?? null;
  return { ...easy, company, isGentle: true };
}

export function beginRun(rules: MissionRules, name: string, seed: number, player: string): CampaignProgress {
  const { game, difficulty, company } = beginCampaign(endlessCampaign(rules, seed, 0), name, 'normal');
  return { game, name, difficulty, company, endless: { seed, player }, battles: [] };
}

/** The defeats that would end a run of the endless campaign. Any other campaign outlasts them all. */
export function defeatsLeft({ endless, battles }: CampaignProgress): number {
  return endless ? MOST_DEFEATS - battles.filter(({ stars }) => stars === 0).length : Infinity;
}

export function openBattleOf({ battles }: CampaignProgress): Battle | undefined {
  return battles.find((battle) => battle.stars === null);
}

export function victoriesOf({ battles }: CampaignProgress): Battle[] {
  return battles.filter((battle) => battle.stars !== null && battle.stars > 0);
}

/** Where the player may go next. A defeat leaves the choice as it was, and none means that the campaign is over. */
export function missionsOnOffer(rules: CampaignRules, progress: CampaignProgress): Mission[] {
  if (defeatsLeft(progress) <= 0) return [];
  const last = victoriesOf(progress).at(-1);
  return last
    ? missionOf(rules, last.mission).next.map((id) => missionOf(rules, id))
    : [rules.story.missions[0]];
}

/** The share of the campaign that is behind the player, by the shortest way to its end. */
export function shareDone(rules: CampaignRules, progress: CampaignProgress): number {
  const battlesLeft = (missions: readonly Mission[]): number =>
    missions.length === 0
      ? 0
      : 1 + Math.min(...missions.map(({ next }) => battlesLeft(next.map((id) => missionOf(rules, id)))));
  const won = victoriesOf(progress).length;
  return won / (won + battlesLeft(missionsOnOffer(rules, progress)));
}

/** True once `seat` has played beyond setting up, after which its battle cannot be called off. */
export function hasMoved({ log }: Match, seat: Seat): boolean {
  return log.some(({ actor, turn }) => actor === seat && turn > 0);
}

export function withoutOpenBattle(progress: CampaignProgress): CampaignProgress {
  return { ...progress, battles: progress.battles.filter((battle) => battle.stars !== null) };
}

/** It takes the place of a battle that is still open. */
export function startBattle(progress: CampaignProgress, mission: Mission, gameId: number): CampaignProgress {
  const fought = withoutOpenBattle(progress).battles;
  // Deleting its game must be no way out of a run's lost battle.
  const isAgain = fought.length < progress.battles.length;
  return {
    ...progress,
    ...(progress.endless && isAgain && { endless: { ...progress.endless, isUncounted: true } }),
    battles: [...fought, { mission: mission.id, gameId, company: progress.company, stars: null }],
  };
}

/** Settles the open battle by its finished `match`. It starts from what the battle began with, so it cannot pay twice. */
export function finishBattle(
  rules: CampaignRules,
  progress: CampaignProgress,
  match: Match,
): CampaignProgress {
  const open = openBattleOf(progress);
  if (!open) return progress;
  const mission = missionOf(rules, open.mission);
  const after = rules.carrying?.afterBattle(open.company, mission, match) ?? null;
  const settled = {
    ...open,
    after,
    measures: measuresOf(rules, match, mission.seat),
    stars: starsOf(rules, mission, match),
  };
  return {
    ...progress,
    company: after,
    battles: progress.battles.map((battle) => (battle === open ? settled : battle)),
  };
}

/** The campaign as it stood when battle number `index` was about to begin. */
export function beforeBattle(progress: CampaignProgress, index: number): CampaignProgress {
  return { ...progress, company: progress.battles[index].company, battles: progress.battles.slice(0, index) };
}
