import * as v from 'valibot';
import { DESIGN_VERSION, type Design } from '#worker/campaign/design.ts';
import { readDesign } from '#worker/campaign/read-design.ts';
import type { Json, StoredDocument } from '#worker/protocol/bridge.ts';
import { DESIGN_KIND } from '#worker/protocol/document-kinds.ts';
import { ask, BridgeError } from '#renderer/app/bridge.ts';
import { uiOf } from '#renderer/games/registry.ts';
import type { GameUi } from '#renderer/play/game-ui.ts';
import type { WorkshopUi } from './workshop-ui.ts';

export interface SavedDesign {
  readonly key: string;
  readonly ui: GameUi;
  readonly workshop: WorkshopUi;
  readonly design: Design;
}

/** Null if the document is damaged, or from a later release. */
export function designIn({ key, body }: StoredDocument): SavedDesign | null {
  try {
    const ui = uiOf(v.parse(v.object({ game: v.string() }), body).game);
    return ui?.workshop
      ? { key, ui, workshop: ui.workshop, design: readDesign(ui.workshop.rules.campaign, body) }
      : null;
  } catch {
    return null;
  }
}

export async function saveDesign(key: string, design: Design): Promise<void> {
  await ask('writeDocument', {
    kind: DESIGN_KIND,
    key,
    version: DESIGN_VERSION,
    body: design as unknown as Json,
  });
}

/** Resolves to its key. */
export async function addDesign(design: Design): Promise<string> {
  const key = crypto.randomUUID();
  await saveDesign(key, design);
  return key;
}

export async function loadDesign(key: string): Promise<SavedDesign> {
  const document = await ask('readDocument', DESIGN_KIND, key);
  const saved = document && designIn(document);
  if (!saved) throw new BridgeError({ kind: document ? 'damaged' : 'missing', detail: key });
  return saved;
}

/** The most recently changed first. */
export function listDesignDocuments(): Promise<StoredDocument[]> {
  return ask('listDocuments', DESIGN_KIND);
}

/** Those of one game and kind that can be read. */
export async function listDesigns(gameId: string, kind: Design['kind']): Promise<SavedDesign[]> {
  const designs = (await listDesignDocuments()).flatMap((document) => designIn(document) ?? []);
  return designs.filter(({ design }) => design.game === gameId && design.kind === kind);
}
