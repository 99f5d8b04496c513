import { campaignOf, missionOpening, type CampaignRules } from '#worker/campaign/campaign.ts';
import type { Design } from '#worker/campaign/design.ts';
import { readDesign } from '#worker/campaign/read-design.ts';
import { opponentAt } from '#worker/campaign/opponent.ts';
import { designTitleOf, missionNameOf, ruleHeadersOf } from '#worker/campaign/story.ts';
import { Match } from '#worker/core/match.ts';
import { newOpening } from '#worker/core/opening.ts';
import type { Message } from '#worker/core/phrase.ts';
import { RecordError } from '#worker/core/record-error.ts';
import type { Json } from '#worker/protocol/bridge.ts';
import { firstFlawOf } from '#worker/workshop/flaws.ts';
import { missionAlone } from '#worker/workshop/starts.ts';
import { say, tell } from '#renderer/app/language.ts';
import { router } from '#renderer/app/router.svelte.ts';
import { MISSION_EXTRA } from '#renderer/campaign/extra.ts';
import type { GameUi } from '#renderer/play/game-ui.ts';
import { openMatch } from '#renderer/play/open.ts';
import { freshSeed, historyOf, newGameOf, type GameDetails, type OpenGame } from '#renderer/play/saves.ts';
import { COMPUTER, seatsAgainst } from '#renderer/play/seats.ts';
import { GameSession } from '#renderer/play/session/game-session.svelte.ts';
import { usualDraft } from '#renderer/play/setup-draft.svelte.ts';
import type { SavedDesign } from './store.ts';
import { workshopWords as words } from './words.ts';

/** A game about to begin. */
export interface Start {
  readonly match: Match;
  readonly details: GameDetails;
}

/** The first flaw that stops a design, with its mission's name. */
export function whyUnplayable({ workshop, design }: Omit<SavedDesign, 'key'>): Message | null {
  const first = firstFlawOf(workshop.rules, design);
  return (
    first && {
      phrase: words.flawed,
      values: { mission: missionNameOf(design, first.index), flaw: tell(first.flaw) },
    }
  );
}

export function refuseFlawed(saved: Omit<SavedDesign, 'key'>): void {
  const reason = whyUnplayable(saved);
  if (reason) throw new RecordError(null, reason.phrase, reason.values);
}

export function playableCampaign(saved: Omit<SavedDesign, 'key'>): CampaignRules {
  refuseFlawed(saved);
  return campaignOf(saved.workshop.rules.campaign, saved.design);
}

/** The game keeps its own copy of the design, so nothing that happens to the source can harm it. */
export function startOfMission(campaign: CampaignRules): Start {
  const { game, design, story } = campaign;
  const [mission] = story.missions;
  return {
    match: new Match(missionOpening(campaign, mission, { difficulty: 'normal', company: null }, freshSeed())),
    details: {
      title: say(mission.name),
      seats: seatsAgainst(game, mission.seat, { ...COMPUTER, level: opponentAt(game.id, mission) }),
      extras: { [MISSION_EXTRA]: design as unknown as Json },
    },
  };
}

/** A design's mission number `index` by itself or, under house rules alone, the player's usual game. */
export async function startOf(saved: SavedDesign, index: number): Promise<Start> {
  const { ui, workshop, design } = saved;
  if (design.kind !== 'house-rules')
    return startOfMission(
      playableCampaign({ ...saved, design: missionAlone(workshop.rules, design, index) }),
    );
  const { headers, seats, seed } = await usualDraft(ui);
  const match = new Match(newOpening(ui.game, { ...headers, ...ruleHeadersOf(design) }, seed));
  return { match, details: { title: say(designTitleOf(design)), seats } };
}

/** Plays it for good: as a saved game, or as a campaign. */
export async function playDesign(saved: SavedDesign): Promise<void> {
  if (saved.design.kind === 'campaign') {
    refuseFlawed(saved);
    return router.go('campaigns', saved.design.game, saved.key);
  }
  const { match, details } = await startOf(saved, 0);
  await openMatch(match, details);
}

/** A game that the library never sees. */
export function scratchSession(ui: GameUi, { match, details }: Start): GameSession {
  const saved = { ...newGameOf(match, details), id: null, isScratch: true };
  return new GameSession(ui, saved, historyOf(saved));
}

/** The single mission that a game is, as a campaign of one. With a damaged copy it goes on as an ordinary game. */
export function singleMissionOf({ workshop }: GameUi, { extras }: OpenGame): CampaignRules | null {
  if (!workshop || !(MISSION_EXTRA in extras)) return null;
  try {
    const design: Design = readDesign(workshop.rules.campaign, extras[MISSION_EXTRA]);
    return design.kind === 'mission' ? campaignOf(workshop.rules.campaign, design) : null;
  } catch {
    return null;
  }
}
