import type { Phrase } from '#worker/core/phrase.ts';
import { RecordError } from '#worker/core/record-error.ts';
import { recordWords } from '#worker/core/record-words.ts';
import type { Fault } from '#worker/protocol/bridge.ts';
import { toasts } from '#renderer/ui/toasts.svelte.ts';
import { BridgeError } from './bridge.ts';
import { say, tell } from './language.ts';

const faultWords: Record<Fault['kind'], Phrase> = {
  'disk-full': { en: 'The disk is full.', ru: 'На диске нет места.' },
  'read-only': { en: 'The folder cannot be written to.', ru: 'В папку нельзя записывать.' },
  damaged: { en: 'The stored data is damaged.', ru: 'Сохранённые данные повреждены.' },
  missing: { en: 'It is no longer there.', ru: 'Этого больше нет.' },
  'too-large': recordWords.tooLarge,
  invalid: { en: 'The data was refused: {detail}', ru: 'Данные не приняты: {detail}' },
  failed: { en: 'Something went wrong: {detail}', ru: 'Что-то пошло не так: {detail}' },
};

const atLine: Phrase = { en: 'Line {line}: {reason}', ru: 'Строка {line}: {reason}' };

/** The cause of any failure, in the player's language. */
export function describeError(error: unknown): string {
  if (error instanceof BridgeError) return say(faultWords[error.fault.kind], { detail: error.fault.detail });
  if (!(error instanceof RecordError)) {
    return say(faultWords.failed, { detail: error instanceof Error ? error.message : String(error) });
  }
  const reason = tell(error.reason);
  return error.line === null ? reason : say(atLine, { line: error.line, reason });
}

/** Runs something that the player asked for, and tells them why if it fails, unless `signal` has cancelled it. */
export async function attempt(work: () => Promise<unknown>, signal?: AbortSignal): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!signal?.aborted) toasts.show({ text: describeError(error), tone: 'error' });
  }
}
