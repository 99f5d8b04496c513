import { designTitleOf } from '#worker/campaign/story.ts';
import type { Deleted, GameSummary, StoredDocument } from '#worker/protocol/bridge.ts';
import { DESIGN_KIND } from '#worker/protocol/document-kinds.ts';
import { PLAYER_KIND, playersIn } from '#worker/protocol/players.ts';
import { ask } from '#renderer/app/bridge.ts';
import { say, sayTime } from '#renderer/app/language.ts';
import { describeRecord } from '#renderer/campaign/standing.ts';
import { readCampaign } from '#renderer/campaign/store.ts';
import { campaignWords } from '#renderer/campaign/words.ts';
import { desks } from '#renderer/desk/registry.ts';
import { volumeOf } from '#renderer/desk/storage.ts';
import { deskWords } from '#renderer/desk/words.ts';
import { uiOf } from '#renderer/games/registry.ts';
import { playerWords } from '#renderer/players/words.ts';
import { designIn } from '#renderer/workshop/store.ts';
import { workshopWords } from '#renderer/workshop/words.ts';
import { shellWords } from '../words.ts';
import { describeSummary, titleOf } from './summary.ts';

/** A deleted thing as its row shows it. */
export interface DeletedRow {
  readonly key: string;
  readonly game: string | undefined;
  readonly title: string;
  readonly details: readonly string[];
  readonly restore: () => Promise<unknown>;
}

function gameRow(summary: GameSummary): DeletedRow {
  const ui = uiOf(summary.game);
  return {
    key: String(summary.id),
    game: summary.game,
    title: titleOf(summary),
    details: [...(ui ? [say(ui.name)] : []), describeSummary(summary), sayTime(summary.playedAt)],
    restore: () => ask('restoreGame', summary.id),
  };
}

function describeDocument(document: StoredDocument): Pick<DeletedRow, 'game' | 'title' | 'details'> {
  if (document.kind === PLAYER_KIND) {
    const title = playersIn([document]).at(0)?.name || say(playerWords.player);
    return { game: undefined, title, details: [say(playerWords.withResults)] };
  }
  if (document.kind === DESIGN_KIND) {
    const saved = designIn(document);
    if (!saved) return { game: undefined, title: say(workshopWords.damaged), details: [] };
    const { ui, design } = saved;
    return {
      game: design.game,
      title: say(designTitleOf(design)),
      details: [say(ui.name), say(workshopWords.workshop), say(workshopWords[design.kind])],
    };
  }
  const desk = desks.find(({ kind }) => kind === document.kind);
  if (desk) {
    const volume = volumeOf(desk, document);
    const details = [say(desk.name), say(shellWords.desk)];
    return 'unreadable' in volume
      ? { game: desk.game, title: say(deskWords.cannotOpen), details }
      : { game: desk.game, title: volume.title, details: [...details, sayTime(volume.createdAt)] };
  }
  const saved = readCampaign(document);
  if (!saved) return { game: undefined, title: say(campaignWords.damaged), details: [] };
  const details = [say(saved.ui.name), say(campaignWords.campaign), describeRecord(saved)];
  return { game: saved.progress.game, title: saved.progress.name, details };
}

export function rowOf(deleted: Deleted): DeletedRow {
  if ('game' in deleted) return gameRow(deleted.game);
  const { kind, key } = deleted.document;
  return {
    key: `${kind} ${key}`,
    ...describeDocument(deleted.document),
    restore: () => ask('restoreDocument', kind, key),
  };
}
