import { textIn, type Text } from '#worker/campaign/design.ts';
import type { Phrase } from '#worker/core/phrase.ts';
import { settings } from '#renderer/app/settings.svelte.ts';

const hasBoth = (text: Text): text is Phrase =>
  typeof text !== 'string' && text.en !== undefined && text.ru !== undefined;

/** What a field for the text shows. */
export function typedIn(text: Text): string {
  const { language } = settings.current;
  return hasBoth(text) ? text[language] : textIn(text, language);
}

/** A text in two languages keeps the one that is not on show. */
export function retyped(text: Text, typed: string): Text {
  return hasBoth(text) ? { ...text, [settings.current.language]: typed } : typed;
}
