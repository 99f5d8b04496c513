import type { NewGame } from '../../src-main/bridge.ts';
import type { Match } from '../../src-worker/rules/match.ts';
import type { Phrase } from '../../src-worker/rules/phrase.ts';
import { formatRecord, type GameRecord } from '../../src-worker/rules/record.ts';
import { ask } from '../app/bridge.ts';
import { say } from '../app/language.ts';
import { common } from '../app/words.ts';
import { confirmation } from '../ui/confirmation.svelte.ts';
import { toasts } from '../ui/toasts.svelte.ts';
import { ownerOfBorrowedSecrets } from './borrowed-secrets.ts';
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

export async function exportRecord(record: GameRecord, saved: NewGame): Promise<void> {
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
