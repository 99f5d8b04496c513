import type { Match } from '#worker/core/match.ts';
import type { Phrase } from '#worker/core/phrase.ts';
import type { NewGame } from '#worker/protocol/bridge.ts';
import { formatRecord, type GameRecord } from '#worker/records/record.ts';
import { ask } from '#renderer/app/bridge.ts';
import { say } from '#renderer/app/language.ts';
import { common } from '#renderer/app/words.ts';
import { roster } from '#renderer/players/roster.svelte.ts';
import { confirmation } from '#renderer/ui/confirmation.svelte.ts';
import { toasts } from '#renderer/ui/toasts.svelte.ts';
import { ownerOfBorrowedSecrets } from './borrowed-secrets.ts';
import { TIME_LOSS_EXTRA } from './terms/clock.svelte.ts';
import { playWords } from './words.ts';

const LONGEST_FILE_NAME = 60;

function fileNameOf({ match, title }: GameRecord): string {
  const name = title.replace(/[^\p{L}\p{N}]+/gu, ' ').slice(0, LONGEST_FILE_NAME);
  return `${name.trim() || match.game.id}.ffr`;
}

/** Why the file would give a secret away, if it would. */
function leakOf({ game, outcome }: Match, saved: NewGame): Phrase | null {
  if (game.secrets && !outcome) return playWords.exportSecretsText;
  return ownerOfBorrowedSecrets(game, saved) === null ? null : playWords.exportBorrowedText;
}

export async function exportRecord(game: GameRecord, saved: NewGame): Promise<void> {
  const players = saved.seats.map((_, seat) => roster.nameAt(saved.seats, seat));
  const record = { ...game, players, isLostOnTime: TIME_LOSS_EXTRA in saved.extras };
  const leak = leakOf(record.match, saved);
  if (leak) {
    const confirmed = await confirmation.ask({
      title: say(playWords.exportSecrets),
      text: say(leak),
      confirm: say(common.export),
    });
    if (!confirmed) return;
  }
  if (await ask('saveRecordFile', fileNameOf(record), formatRecord(record))) {
    toasts.show({ text: say(playWords.exported) });
  }
}
