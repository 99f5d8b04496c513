import * as v from 'valibot';
import { campaignIn, readProgress, type CampaignProgress } from '#worker/campaign/progress.ts';
import { formatPhrase } from '#worker/core/phrase.ts';
import type { Json, StoredDocument } from '#worker/protocol/bridge.ts';
import { CAMPAIGN_KIND } from '#worker/protocol/document-kinds.ts';
import { ask, BridgeError } from '#renderer/app/bridge.ts';
import { say } from '#renderer/app/language.ts';
import { uiOf } from '#renderer/games/registry.ts';
import type { CampaignUi, GameUi } from '#renderer/play/game-ui.ts';

const VERSION = 1;
const bodySchema = v.object({ game: v.string(), playedAt: v.number() });

export interface SavedCampaign {
  readonly key: string;
  readonly ui: GameUi;
  readonly campaign: CampaignUi;
  readonly progress: CampaignProgress;
  readonly playedAt: number;
}

/** Null if the document is damaged. */
export function readCampaign({ key, version, body }: StoredDocument): SavedCampaign | null {
  try {
    const { game, playedAt } = v.parse(bodySchema, version === VERSION && body);
    const ui = uiOf(game);
    if (!ui?.campaign) return null;
    const rules = campaignIn(ui.campaign.rules, body);
    const progress = readProgress(rules, body);
    // A name that the player left as it was follows the language.
    const isUsual = (['en', 'ru'] as const).some(
      (language) => formatPhrase(language, rules.story.name) === progress.name,
    );
    const name = isUsual ? say(rules.story.name) : progress.name;
    return { key, ui, campaign: { ...ui.campaign, rules }, playedAt, progress: { ...progress, name } };
  } catch {
    return null;
  }
}

export function documentOf(key: string, progress: CampaignProgress): StoredDocument {
  return { kind: CAMPAIGN_KIND, key, version: VERSION, body: { ...progress, playedAt: Date.now() } as Json };
}

export async function saveCampaign(key: string, progress: CampaignProgress): Promise<void> {
  await ask('writeDocument', documentOf(key, progress));
}

export async function loadCampaign(key: string): Promise<SavedCampaign> {
  const document = await ask('readDocument', CAMPAIGN_KIND, key);
  const saved = document && readCampaign(document);
  if (!saved) throw new BridgeError({ kind: document ? 'damaged' : 'missing', detail: key });
  return saved;
}

/** The most recently played first. */
export function listCampaigns(): Promise<StoredDocument[]> {
  return ask('listDocuments', CAMPAIGN_KIND);
}
