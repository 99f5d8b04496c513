import { formatPhrase, type Message, type Phrase, type Values } from './phrase.ts';

const LONGEST_QUOTE = 60;

/** A record or set-up that cannot be accepted. `message` is its English wording. */
export class RecordError extends Error {
  /** Counts from 1; null when no single line is at fault. */
  readonly line: number | null;
  readonly reason: Message;

  constructor(line: number | null, phrase: Phrase, values: Values = {}) {
    super(formatPhrase('en', phrase, values));
    this.line = line;
    this.reason = { phrase, values };
  }
}

/** Keeps a quoted piece of input short enough to read. */
export function excerpt(text: string): string {
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}
