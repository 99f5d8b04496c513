import type { BaseIssue } from 'valibot';
import type { Message, Phrase, Values } from '#worker/core/phrase.ts';
import { excerpt, RecordError } from '#worker/core/record-error.ts';

/** The way from the top of a file to one of its values. */
export type Place = readonly (string | number)[];

const words = {
  missing: { en: 'It is missing.', ru: 'Этого поля нет.' },
  unknown: { en: 'The format has no such field.', ru: 'В формате нет такого поля.' },
  string: { en: 'It must be a text in quotes.', ru: 'Здесь нужен текст в кавычках.' },
  number: { en: 'It must be a number, without quotes.', ru: 'Здесь нужно число без кавычек.' },
  whole: { en: 'It must be a whole number.', ru: 'Здесь нужно целое число.' },
  list: { en: 'It must be a list in square brackets.', ru: 'Здесь нужен список в квадратных скобках.' },
  fields: { en: 'It must be fields in curly brackets.', ru: 'Здесь нужны поля в фигурных скобках.' },
  choice: { en: 'It must be one of {choices}.', ru: 'Здесь нужно одно из значений: {choices}.' },
  id: {
    en: 'It may hold only small Latin letters, digits and hyphens.',
    ru: 'Здесь допустимы только строчные латинские буквы, цифры и дефисы.',
  },
  long: { en: 'It may be at most {limit} characters long.', ru: 'Предельное число знаков — {limit}.' },
  many: { en: 'It may hold at most {limit} entries.', ru: 'Предельное число элементов — {limit}.' },
  small: { en: 'It must be at least {limit}.', ru: 'Значение должно быть не меньше {limit}.' },
  large: { en: 'It must be at most {limit}.', ru: 'Значение должно быть не больше {limit}.' },
  newer: {
    en: 'This program reads only version {known} of the format. Update Four Fronts.',
    ru: 'Программа читает только версию формата {known}. Обновите Four Fronts.',
  },
} satisfies Record<string, Phrase>;

const AT: Phrase = { en: 'In “{place}”:', ru: 'В «{place}»:' };

/** Such as `missions[2].headers.Size`. */
function spell(place: Place): string {
  return place
    .map((step) => (typeof step === 'number' ? `[${step}]` : `.${excerpt(step)}`))
    .join('')
    .replace(/^\./, '');
}

/** A design that cannot be accepted. Its reason begins with the place. */
export class DesignError extends RecordError {
  readonly place: Place;

  constructor(place: Place, phrase: Phrase, values: Values = {}) {
    const placed = { en: `${AT.en} ${phrase.en}`, ru: `${AT.ru} ${phrase.ru}` };
    super(null, place.length > 0 ? placed : phrase, { ...values, place: spell(place) });
    this.place = place;
  }
}

function explain({ type, expected, input, requirement, path }: BaseIssue<unknown>): Message {
  const limit = { limit: Number(requirement) };
  if (path?.at(-1)?.origin === 'key' && type === 'strict_object')
    return { phrase: expected === 'never' ? words.unknown : words.missing };
  switch (type) {
    case 'string':
    case 'union':
      return { phrase: words.string };
    case 'number':
    case 'finite':
      return { phrase: words.number };
    case 'integer':
      return { phrase: words.whole };
    case 'array':
      return { phrase: words.list };
    case 'strict_tuple':
      return expected === 'never' ? { phrase: words.many, values: { limit: 2 } } : { phrase: words.list };
    case 'picklist':
      return {
        phrase: words.choice,
        values: { choices: String(expected).slice(1, -1).replaceAll(' |', ',') },
      };
    case 'literal':
      return { phrase: words.newer, values: { known: String(expected) } };
    case 'regex':
      return { phrase: words.id };
    case 'max_length':
    case 'max_entries':
      return { phrase: typeof input === 'string' ? words.long : words.many, values: limit };
    case 'min_value':
      return { phrase: words.small, values: limit };
    case 'max_value':
      return { phrase: words.large, values: limit };
    default:
      return { phrase: words.fields };
  }
}

/** A schema's complaint about the value at `place`, in the player's words. */
export function designErrorOf(issue: BaseIssue<unknown>, place: Place): DesignError {
  const deeper = [...place, ...(issue.path ?? []).map(({ key }) => key as string | number)];
  // Of a text's two forms, the one with fields has more to say.
  const inner = issue.issues?.find(({ path }) => path !== undefined);
  if (inner) return designErrorOf(inner, deeper);
  const { phrase, values } = explain(issue);
  return new DesignError(deeper, phrase, values);
}
