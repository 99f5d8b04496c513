// What a new design or mission starts from.
import {
  DESIGN_VERSION,
  textIn,
  type Design,
  type DesignKind,
  type MissionDesign,
} from '#worker/campaign/design.ts';
import { opponentAt } from '#worker/campaign/opponent.ts';
import { missionNameOf, playableMission, storyOf } from '#worker/campaign/story.ts';
import { withoutHeaders } from '#worker/core/headers.ts';
import type { Language } from '#worker/core/phrase.ts';
import type { Level } from '#worker/protocol/levels.ts';
import type { Scene, WorkshopRules } from './definition.ts';

/** The opponent of a new mission, which a designer can beat while trying it out. */
const FIRST_OPPONENT: Level = 'casual';

/** Under the newest rules. Unless it is of house rules, it still needs its missions. */
export function newDesign({ campaign: { game } }: WorkshopRules, kind: DesignKind, name: string): Design {
  const rules = game.ruleTables.length;
  return {
    game: game.id,
    version: DESIGN_VERSION,
    kind,
    rules,
    house: '',
    name,
    prologue: '',
    ending: '',
    missions: [],
  };
}

export function newMission(
  { campaign: { game, extras = {} } }: WorkshopRules,
  { headers, seat }: Scene,
): MissionDesign {
  return {
    id: 'mission-1',
    name: '',
    briefing: '',
    objective: '',
    seat,
    enemy: '',
    ground: {},
    ...(game.seats > 1 && { opponent: { level: FIRST_OPPONENT } }),
    headers,
    byDifficulty: {},
    feats: [],
    lines: [],
    victory: '',
    defeat: '',
    at: [15, 50],
    next: [],
    extra: Object.fromEntries(Object.entries(extras).map(([name, { usual }]) => [name, usual])),
  };
}

/** A design's mission as a design of its own, at Normal and with an army like the one that its campaign would bring. */
export function missionAlone(workshop: WorkshopRules, design: Design, index: number): Design {
  const own = design.missions[index];
  const normal = { ...own, headers: { ...own.headers, ...own.byDifficulty.normal }, byDifficulty: {} };
  if (design.kind === 'mission') return { ...design, missions: [normal] };
  const settled = { ...design, missions: design.missions.with(index, normal) };
  const carried = workshop.alone?.(
    playableMission(workshop.campaign, settled, index),
    storyOf(workshop.campaign, settled),
  );
  const headers = carried
    ? { ...normal.headers, ...withoutHeaders(carried, 'Rules', 'House') }
    : normal.headers;
  const mission = { ...normal, name: '', headers, next: [] };
  return {
    ...design,
    kind: 'mission',
    name: own.name || missionNameOf(design, index),
    prologue: '',
    ending: '',
    missions: [mission],
  };
}

/** A built-in mission to change. It is in one language, and its goals are worded from its terms, so they follow each change. */
export function builtInMission(workshop: WorkshopRules, index: number, language: Language): MissionDesign {
  const { design, game } = workshop.campaign;
  const own = design.missions[index];
  const [{ headers, seat, feats }] = missionAlone(workshop, design, index).missions;
  return {
    ...newMission(workshop, { headers, seat }),
    id: own.id,
    name: textIn(own.name, language),
    briefing: textIn(own.briefing, language),
    enemy: textIn(own.enemy, language),
    ...(own.emblem && { emblem: own.emblem }),
    ...(game.seats > 1 && { opponent: { level: opponentAt(game.id, own) } }),
    ground: own.ground,
    lines: own.lines.map((line) => ({
      ...line,
      speaker: textIn(line.speaker, language),
      text: textIn(line.text, language),
    })),
    victory: textIn(own.victory, language),
    defeat: textIn(own.defeat, language),
    feats: feats.map((feat) => ({ ...feat, text: '' })),
    at: own.at,
    next: own.next,
    extra: own.extra,
  };
}

export function builtInCampaign(workshop: WorkshopRules, language: Language): Design {
  const { name, prologue, ending, missions } = workshop.campaign.design;
  return {
    ...newDesign(workshop, 'campaign', textIn(name, language)),
    prologue: textIn(prologue, language),
    ending: textIn(ending, language),
    missions: missions.map(({ headers, byDifficulty }, index) => {
      const copy = builtInMission(workshop, index, language);
      // What made up for the company in a mission alone would come on top of it here.
      return { ...copy, headers: { ...copy.headers, ...headers, ...byDifficulty.normal } };
    }),
  };
}
