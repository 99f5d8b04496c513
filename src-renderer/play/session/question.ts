import { RESIGN, type Action } from '#worker/core/game.ts';
import type { Message, Phrase } from '#worker/core/phrase.ts';
import { say, tell } from '#renderer/app/language.ts';
import type { Question } from '#renderer/ui/confirmation.svelte.ts';
import { playWords } from '../words.ts';
import type { SessionHooks } from './hooks.ts';

/** What a game says against the press of a button. */
export interface Warning {
  readonly label: Phrase;
  readonly risk: Message | null;
}

/** The one question before a gesture that is warned of or cannot be taken back. Null for any other. */
export function questionBefore(
  actions: readonly Action[],
  side: Phrase,
  hooks: SessionHooks | null,
  warning?: Warning,
): Question | null {
  const resigns = actions.includes(RESIGN);
  const caution = hooks?.caution?.(actions);
  const sentences = [
    ...(resigns ? [say(playWords.resignText, { side })] : []),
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

/** The question before the computer's offer is taken, if a campaign has anything to say against that. */
export function questionOnAccepting(action: Action, forgone: Message | null | undefined): Question | null {
  if (!forgone) return null;
  return {
    title: say(playWords.areYouSure, { label: acceptingWords(action) }),
    text: tell(forgone),
    confirm: say(playWords.accept),
  };
}

export function questionBeforeAid(cost: Phrase): Question {
  const label = playWords.goAhead;
  return {
    title: say(playWords.areYouSure, { label }),
    text: say(cost),
    confirm: say(label),
    dangerous: true,
  };
}

export function acceptingWords(action: Action): Phrase {
  return action === RESIGN ? playWords.acceptResignation : playWords.acceptConcession;
}
