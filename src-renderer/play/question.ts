import { RESIGN, type Action } from '../../src-worker/rules/rules.ts';
import { say, tell } from '../app/language.ts';
import type { Question } from '../ui/confirmation.svelte.ts';
import type { Director } from './director.ts';
import type { Phrase } from '../../src-worker/rules/phrase.ts';
import { playWords } from './words.ts';

/** What the player is asked before a gesture that cannot be taken back. Null for any other. */
export function questionBefore(
  actions: readonly Action[],
  side: Phrase,
  director: Director | null,
): Question | null {
  const resigns = actions.includes(RESIGN);
  const caution = director?.caution?.(actions);
  const sentences = [
    ...(resigns ? [say(playWords.resignText, { side })] : []),
    ...(caution ? [tell(caution)] : []),
  ];
  if (sentences.length === 0) return null;
  const label = resigns ? playWords.resign : playWords.goAhead;
  return {
    title: say(playWords.areYouSure, { label }),
    text: sentences.join(' '),
    confirm: say(label),
    dangerous: true,
  };
}
