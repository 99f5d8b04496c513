// A campaign that is made from a seed as it is played, and ends only in defeat.
import type { Phrase } from '#worker/core/phrase.ts';
import { campaignOf, type CampaignRules, type MissionRules } from './campaign.ts';
import type { MissionDesign } from './design.ts';
import { readDesign } from './read-design.ts';

/** A run is over at this many. */
export const MOST_DEFEATS = 3;

/** A stored run holds only its seed, so the missions that a seed gives must never change. */
export interface Endless {
  /** The rules version that its missions are made for. */
  readonly rules: number;
  readonly name: Phrase;
  readonly prologue: Phrase;
  readonly ending: Phrase;
  /** A mission as a file would give it, for a player with `depth` victories. The bold road is harder, and pays more. */
  missionAt(depth: number, isBold: boolean, seed: number): object;
}

/** Where the missions on offer stand on the map, and how far apart the stages are. Older ones slide off its left edge. */
const MAP = { present: 64, stride: 25, roads: [66, 28], start: 48 };

const roadsAt = (depth: number): number[] => (depth === 0 ? [0] : [0, 1]);
const idOf = (depth: number, road: number): string => `battle-${depth + 1}${road ? '-bold' : ''}`;

/** The run's story so far: all that is behind a player with `victories`, what is on offer, and one stage more. */
export function endlessCampaign(rules: MissionRules, seed: number, victories: number): CampaignRules {
  if (!rules.endless) throw new Error(`${rules.game.id} has no endless campaign.`);
  const { missionAt, ...head } = rules.endless;
  const last = victories + 1;
  const centred = Math.max(2, victories);
  const missions = Array.from({ length: last + 1 }, (_, depth) =>
    roadsAt(depth).map((road): MissionDesign => {
      const given = missionAt(depth, road === 1, seed);
      return {
        ...readDesign(rules, { missions: [given] }).missions[0],
        id: idOf(depth, road),
        at: [MAP.present + (depth - centred) * MAP.stride, depth === 0 ? MAP.start : MAP.roads[road]],
        next: depth < last ? roadsAt(depth + 1).map((later) => idOf(depth + 1, later)) : [],
      };
    }),
  ).flat();
  return campaignOf(rules, { ...readDesign(rules, head), kind: 'campaign', missions });
}
