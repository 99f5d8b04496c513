import type { Phrase, Values } from './phrase.ts';
import { unquoted } from './quotes.ts';
import { excerpt, RecordError } from './record-error.ts';
import { recordWords } from './record-words.ts';
import { foldSpelling, parseWholeNumber, UNSEEN } from './spelling.ts';

/** Header values by key, each as it stands in a record. */
export type Headers = Readonly<Record<string, string>>;

export interface HeaderLine {
  readonly key: string;
  readonly value: string;
  readonly line: number | null;
}

export const LONGEST_TEXT = 200;

/** Free text as a header value. Line separators and invisible characters are escaped, so it survives as one line. */
export function quoteText(text: string): string {
  const escape = (unseen: string): string => `\\u${unseen.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(text)
    .replace(/[\u0085\u2028\u2029]/g, escape)
    .replace(UNSEEN, escape);
}

export function foldKey(key: string): string {
  return foldSpelling(key).replace(/[ _-]+/g, '-');
}

/** A key as records write it, which is how a new game looks it up: `army-a` is `Army-A`. */
export function respellKey(key: string): string {
  return key.toLowerCase().replace(/\b[a-z]/g, (first) => first.toUpperCase());
}

export function withoutHeaders(headers: Headers, ...keys: readonly string[]): Headers {
  return Object.fromEntries(Object.entries(headers).filter(([key]) => !keys.includes(key)));
}

/** Typed, forgiving access to headers. A method given no fallback requires its header. */
export class HeaderReader {
  readonly #lines = new Map<string, HeaderLine>();
  readonly #asked = new Set<string>();
  readonly #sought = new Set<string>();

  constructor(lines: readonly HeaderLine[]) {
    for (const header of lines) {
      const key = foldKey(header.key);
      if (this.#lines.has(key)) {
        throw new RecordError(header.line, recordWords.repeatedHeader, { key: excerpt(header.key) });
      }
      this.#lines.set(key, header);
    }
  }

  static of(headers: Headers): HeaderReader {
    return new HeaderReader(Object.entries(headers).map(([key, value]) => ({ key, value, line: null })));
  }

  has(key: string): boolean {
    this.#sought.add(key);
    return this.#lines.has(foldKey(key));
  }

  /** The value with its spelling folded, for a game to take apart. */
  value(key: string, fallback?: string): string {
    return foldSpelling(this.#raw(key, fallback));
  }

  integer(key: string, min: number, max: number, fallback?: number): number {
    const value = this.value(key, fallback?.toString());
    const number = parseWholeNumber(value);
    if (number !== null && number >= min && number <= max) return number;
    return this.fail(key, recordWords.badNumber, { key, min, max, value: this.#quote(key) });
  }

  /** `choices` are in lower case. */
  choice<Choice extends string>(key: string, choices: readonly Choice[], fallback?: Choice): Choice {
    const value = this.value(key, fallback);
    return (
      choices.find((choice) => choice === value) ??
      this.fail(key, recordWords.badChoice, { key, choices: choices.join(', '), value: this.#quote(key) })
    );
  }

  /** `on` or `off`. */
  flag(key: string, fallback: boolean): boolean {
    return this.choice(key, ['on', 'off'], fallback ? 'on' : 'off') === 'on';
  }

  /** Free text, quoted as in JSON or, if typed by a person, bare or in typographic quotes. */
  text(key: string, fallback?: string): string {
    let text = this.#raw(key, fallback === undefined ? undefined : quoteText(fallback));
    if (text.startsWith('"')) {
      try {
        text = JSON.parse(text) as string;
      } catch {
        this.fail(key, recordWords.badQuotes, { key });
      }
    } else {
      text = unquoted(text);
    }
    if (text.length > LONGEST_TEXT) this.fail(key, recordWords.longText, { key, max: LONGEST_TEXT });
    return text;
  }

  /** Refuses the record at the line of `key`. */
  fail(key: string, phrase: Phrase, values?: Values): never {
    throw new RecordError(this.#lines.get(foldKey(key))?.line ?? null, phrase, values);
  }

  /** The headers that nothing has asked for. */
  unread(): HeaderLine[] {
    return [...this.#lines].filter(([key]) => !this.#asked.has(key)).map(([, header]) => header);
  }

  /** Every key that has been looked for, present or not. */
  soughtKeys(): string[] {
    return [...this.#sought];
  }

  #raw(key: string, fallback?: string): string {
    this.#sought.add(key);
    this.#asked.add(foldKey(key));
    return (
      this.#lines.get(foldKey(key))?.value ?? fallback ?? this.fail(key, recordWords.missingHeader, { key })
    );
  }

  #quote(key: string): string {
    return excerpt(this.#raw(key, ''));
  }
}
