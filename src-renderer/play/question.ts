import type { Message, Phrase } from '../../src-worker/rules/phrase.ts';
import { RESIGN, type Action } from '../../src-worker/rules/rules.ts';
import { say, tell } from '../app/language.ts';
import type { Question } from '../ui/confirmation.svelte.ts';
import type { TableState } from './table-state.svelte.ts';
import { playWords } from './words.ts';

/** What a game says against the press of a button. */
export interface Warning {
  readonly label: Phrase;
  readonly risk: Message | null;
}

/** The one question before a gesture that is warned of or cannot be taken back. Null for any other. */
export function questionBefore(
  { director, front, viewer }: Pick<TableState, 'director' | 'front' | 'viewer'>,
  actions: readonly Action[],
  warning?: Warning,
): Question | null {
  const resigns = actions.includes(RESIGN);
  const caution = director?.caution?.(actions);
  const sentences = [
    ...(resigns ? [say(playWords.resignText, { side: front.seatNames[viewer] })] : []),
    ...(warning?.risk ? [tell(warning.risk)] : []),
    ...(caution ? [tell(caution)] : []),
  ];
  if (sentences.length === 0) return null;
  const label = resigns ? playWords.resign : (warning?.label ?? playWords.goAhead);
  return {
    title: say(playWords.areYouSure, { label }),
    text: sentences.join(' '),
    confirm: say(label),
    dangerous: resigns || Boolean(caution),
  };
}
