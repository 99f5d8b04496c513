import { inBothLanguages, type Message, type Phrase, type Values } from '#worker/core/phrase.ts';

const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** A part of a sentence. It has no blanks left, and so can fill another's. */
export const clause = (phrase: Phrase, values?: Values): Phrase => inBothLanguages([{ phrase, values }]);

/** It gets its capital here, since it may open with a blank. */
export function sentence(phrase: Phrase, values?: Values): Message {
  const { en, ru } = clause(phrase, values);
  return { phrase: { en: capitalised(en), ru: capitalised(ru) } };
}

/** Sentences in a row, each with its capital, and without repeats or those that are missing. */
export function paragraph(...sentences: readonly (Message | false | null | undefined)[]): Message {
  return {
    phrase: inBothLanguages(sentences.flatMap((each) => (each ? sentence(each.phrase, each.values) : []))),
  };
}
