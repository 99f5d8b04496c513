import { formatPhrase, type Message, type Phrase, type Values } from '#worker/core/phrase.ts';
import { settings } from './settings.svelte.ts';

/** A phrase in the player's language. Markup that calls it follows a change of language at once. */
export function say(phrase: Phrase, values?: Values): string {
  return formatPhrase(settings.current.language, phrase, values);
}

export function tell({ phrase, values }: Message): string {
  return say(phrase, values);
}

export function sayTime(milliseconds: number): string {
  return new Intl.DateTimeFormat(settings.current.language, {
    dateStyle: 'medium',
    timeStyle: 'short',
    hourCycle: 'h23',
  }).format(milliseconds);
}
