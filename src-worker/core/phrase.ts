import { IntlMessageFormat } from 'intl-messageformat';

export type Language = 'en' | 'ru';

/** One ICU message in every language, side by side so that none can be left out. */
export type Phrase = Readonly<Record<Language, string>>;

/** What fills a phrase's blanks. A nested phrase, such as a unit's name, is said in the same language. */
export type Values = Readonly<Record<string, string | number | boolean | Phrase>>;

/** A phrase with its blanks filled, whose language is not chosen yet. */
export interface Message {
  readonly phrase: Phrase;
  readonly values?: Values;
}

const formats: Record<Language, Map<string, IntlMessageFormat>> = { en: new Map(), ru: new Map() };

export function formatPhrase(language: Language, phrase: Phrase, values: Values = {}): string {
  const template = phrase[language];
  // The coach's finished sentences are without number, and must not pile up here.
  if (!/[{']/.test(template)) return template;
  let format = formats[language].get(template);
  if (!format) {
    format = new IntlMessageFormat(template, language, undefined, { ignoreTag: true });
    formats[language].set(template, format);
  }
  const blanks = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === 'object' ? formatPhrase(language, value) : String(value),
  ]);
  const numbers = Object.entries(values).filter(([, value]) => typeof value === 'number');
  return String(format.format<string>(Object.fromEntries([...blanks, ...numbers])));
}

/** A message that says `text` as it stands, whatever braces and apostrophes it holds. */
export function literally(text: string): string {
  return text.replaceAll("'", "''").replace(/[{}](.*[{}])?/s, "'$&'");
}

/** A player's own words, the same in both languages. */
export function verbatim(text: string): Phrase {
  return { en: literally(text), ru: literally(text) };
}

/** Sentences as one finished text, without repeats. */
export function inBothLanguages(sentences: readonly Message[], separator = ' '): Phrase {
  const join = (language: Language): string =>
    [...new Set(sentences.map(({ phrase, values }) => formatPhrase(language, phrase, values)))].join(
      separator,
    );
  return { en: join('en'), ru: join('ru') };
}

/** Finished texts as one: "a, b and c". */
export function listOf(items: readonly Phrase[]): Phrase {
  const list = (language: Language, locale: string): string =>
    new Intl.ListFormat(locale).format(items.map((item) => item[language]));
  return { en: list('en', 'en-GB'), ru: list('ru', 'ru') };
}
