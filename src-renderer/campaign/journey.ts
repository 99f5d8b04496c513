import * as v from 'valibot';
import { missionOpening } from '../../src-worker/rules/campaign.ts';
import { LONGEST_TEXT } from '../../src-worker/rules/headers.ts';
import { Match } from '../../src-worker/rules/match.ts';
import type { Mission } from '../../src-worker/rules/missions.ts';
import { openBattleOf, startBattle, type Progress } from '../../src-worker/rules/progress.ts';
import { ask } from '../app/bridge.ts';
import { say } from '../app/language.ts';
import { router } from '../app/router.svelte.ts';
import { freshSeed, newGameOf, type OpenGame } from '../play/saves.ts';
import { COMPUTER, seatsAgainst } from '../play/seats.ts';
import { loadCampaign, saveCampaign, type SavedCampaign } from './store.ts';

const battleExtraSchema = v.object({ key: v.string(), mission: v.string() });

/** Stores a campaign under a key of its own, and shows its map. */
export async function createCampaign(progress: Progress): Promise<void> {
  const key = crypto.randomUUID();
  await saveCampaign(key, { ...progress, name: progress.name.slice(0, LONGEST_TEXT) });
  router.go('campaign', key);
}

export async function marchTo({ key, campaign, progress }: SavedCampaign, mission: Mission): Promise<void> {
  const match = new Match(missionOpening(campaign.rules, mission, progress, freshSeed()));
  const game = newGameOf(match, {
    title: say(mission.name),
    seats: seatsAgainst(match.game, mission.seat, { ...COMPUTER, level: progress.difficulty }),
    extras: { campaign: { key, mission: mission.id } },
  });
  // Killed between these two, the program leaves a spare game, and a campaign that has not marched yet.
  const gameId = await ask('createGame', game);
  await saveCampaign(key, startBattle(progress, mission, gameId));
  router.go('play', gameId);
}

/** The id of the battle being fought, unless there is none or it has been deleted from the library. */
export async function battleToResume(progress: Progress): Promise<number | null> {
  const open = openBattleOf(progress);
  const game = open && (await ask('loadGame', open.gameId).catch(() => null));
  return game?.id ?? null;
}

/** Returns to the exact point: the battle, or else the map. */
export async function resumeCampaign({ key, progress }: SavedCampaign): Promise<void> {
  const gameId = await battleToResume(progress);
  if (gameId === null) router.go('campaign', key);
  else router.go('play', gameId);
}

export interface Engagement {
  readonly saved: SavedCampaign;
  readonly missionId: string;
}

/** The campaign that a game is a battle of. Once that campaign is deleted, the game is an ordinary one. */
export async function engagementOf({ extras }: OpenGame): Promise<Engagement | null> {
  const { campaign: extra } = extras;
  if (!v.is(battleExtraSchema, extra)) return null;
  const saved = await loadCampaign(extra.key).catch(() => null);
  return saved && { saved, missionId: extra.mission };
}
