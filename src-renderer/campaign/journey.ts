import * as v from 'valibot';
import { missionOf, missionOpening } from '#worker/campaign/campaign.ts';
import type { Mission } from '#worker/campaign/missions.ts';
import { opponentIn } from '#worker/campaign/opponent.ts';
import {
  finishBattle,
  hasMoved,
  openBattleOf,
  startBattle,
  withoutOpenBattle,
  type Battle,
  type CampaignProgress,
} from '#worker/campaign/progress.ts';
import { LONGEST_TEXT } from '#worker/core/headers.ts';
import { Match } from '#worker/core/match.ts';
import { ask } from '#renderer/app/bridge.ts';
import { say } from '#renderer/app/language.ts';
import { router } from '#renderer/app/router.svelte.ts';
import { freshSeed, historyOf, newGameOf, type OpenGame } from '#renderer/play/saves.ts';
import { COMPUTER, seatsAgainst } from '#renderer/play/seats.ts';
import { runnerOf } from './endless/runs.ts';
import { CAMPAIGN_EXTRA } from './extra.ts';
import { listCampaigns, loadCampaign, readCampaign, saveCampaign, type SavedCampaign } from './store.ts';

const battleExtraSchema = v.object({ key: v.string(), mission: v.string() });

/** Stores a campaign under a key of its own, and shows its map. */
export async function createCampaign(progress: CampaignProgress): Promise<void> {
  const key = crypto.randomUUID();
  await saveCampaign(key, { ...progress, name: progress.name.slice(0, LONGEST_TEXT) });
  router.go('campaign', key);
}

export async function marchTo({ key, campaign, progress }: SavedCampaign, mission: Mission): Promise<void> {
  const match = new Match(missionOpening(campaign.rules, mission, progress, freshSeed()));
  const game = newGameOf(match, {
    title: say(mission.name),
    seats: seatsAgainst(
      match.game,
      mission.seat,
      { ...COMPUTER, level: opponentIn(progress, mission) },
      progress.endless && runnerOf(progress.endless.player),
    ),
    extras: { [CAMPAIGN_EXTRA]: { key, mission: mission.id } },
  });
  // Killed between these two, the program leaves a spare game, and a campaign that has not marched yet.
  const gameId = await ask('createGame', game);
  await saveCampaign(key, startBattle(progress, mission, gameId));
  router.go('play', gameId);
}

/** Takes back a march, before the first move. Killed halfway, the program leaves a spare game. */
export async function turnBack({ key, progress }: SavedCampaign, gameId: number): Promise<void> {
  await saveCampaign(key, withoutOpenBattle(progress));
  await ask('deleteGame', gameId);
  router.go('campaign', key);
}

/** An id alone is no proof: a library that was salvaged may have given it to another game. */
function isGameOf(battle: Battle, { id, extras }: OpenGame): boolean {
  const extra = extras[CAMPAIGN_EXTRA];
  return id === battle.gameId && v.is(battleExtraSchema, extra) && extra.mission === battle.mission;
}

/** Null if the battle's game is deleted, lost or damaged. */
export async function matchOf(battle: Battle): Promise<Match | null> {
  try {
    const game = await ask('loadGame', battle.gameId);
    return isGameOf(battle, game) ? historyOf(game).match : null;
  } catch {
    return null;
  }
}

export interface Resumed {
  readonly saved: SavedCampaign;
  /** The game of the battle being fought, if there is one and it can be opened. */
  readonly battleId: number | null;
  /** True if the player has made no move in it. */
  readonly mayTurnBack?: boolean;
}

/** Where a campaign stands. A battle that was fought to its end while the campaign was deleted is settled now. */
export async function catchUp(saved: SavedCampaign): Promise<Resumed> {
  const open = openBattleOf(saved.progress);
  const match = open && (await matchOf(open));
  if (!match) return { saved, battleId: null };
  const { seat } = missionOf(saved.campaign.rules, open.mission);
  if (!match.outcome) return { saved, battleId: open.gameId, mayTurnBack: !hasMoved(match, seat) };
  await saveCampaign(saved.key, finishBattle(saved.campaign.rules, saved.progress, match));
  return { saved: await loadCampaign(saved.key), battleId: null };
}

/** Returns to the exact point: the battle, or else the map. */
export async function resumeCampaign(saved: SavedCampaign): Promise<void> {
  const { battleId } = await catchUp(saved);
  if (battleId === null) router.go('campaign', saved.key);
  else router.go('play', battleId);
}

export interface Engagement {
  readonly saved: SavedCampaign;
  readonly battle: Battle;
}

/**
 * The campaign that a game is a battle of. A copy shares its earlier battles with the original, so it is the one
 * with `key`, or else the last played. A game that no campaign lists is an ordinary one.
 */
export async function engagementOf(game: OpenGame, key?: string): Promise<Engagement | null> {
  if (!(CAMPAIGN_EXTRA in game.extras)) return null;
  const documents = await listCampaigns().catch(() => []);
  const engagements = documents.map(readCampaign).flatMap((saved) => {
    const battle = saved?.progress.battles.find((listed) => isGameOf(listed, game));
    return saved && battle ? [{ saved, battle }] : [];
  });
  return engagements.find(({ saved }) => saved.key === key) ?? engagements.at(0) ?? null;
}
