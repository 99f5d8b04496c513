import { formatRecord, type GameRecord } from '../../src-worker/rules/record.ts';
import { ask } from '../app/bridge.ts';
import { say } from '../app/language.ts';
import { common } from '../app/words.ts';
import { confirmation } from '../ui/confirmation.svelte.ts';
import { toasts } from '../ui/toasts.svelte.ts';
import { playWords } from './words.ts';

const LONGEST_FILE_NAME = 60;

function fileNameOf({ match, title }: GameRecord): string {
  const name = title.replace(/[^\p{L}\p{N}]+/gu, ' ').slice(0, LONGEST_FILE_NAME);
  return `${name.trim() || match.game.id}.ffr`;
}

export async function exportRecord(record: GameRecord): Promise<void> {
  if (record.match.game.secrets && !record.match.outcome) {
    const confirmed = await confirmation.ask({
      title: say(playWords.exportSecrets),
      text: say(playWords.exportSecretsText),
      confirm: say(common.export),
    });
    if (!confirmed) return;
  }
  if (await ask('saveRecordFile', fileNameOf(record), formatRecord(record))) {
    toasts.show({ text: say(playWords.exported) });
  }
}
