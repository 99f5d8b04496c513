import { RESIGN, type Action } from '#worker/core/game.ts';
import type { Phrase } from '#worker/core/phrase.ts';
import { say, tell } from '#renderer/app/language.ts';
import type { Question } from '#renderer/ui/confirmation.svelte.ts';
import { playWords } from '../words.ts';
import type { SessionHooks } from './hooks.ts';

/** What the player is asked before a gesture that cannot be taken back. Null for any other. */
export function questionBefore(
  actions: readonly Action[],
  side: Phrase,
  hooks: SessionHooks | null,
): Question | null {
  const resigns = actions.includes(RESIGN);
  const caution = hooks?.caution?.(actions);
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
