import * as v from 'valibot';
import { formatPhrase, type Phrase } from './phrase.ts';

function canBeSaid(phrase: Phrase): boolean {
  try {
    return formatPhrase('en', phrase) !== '' && formatPhrase('ru', phrase) !== '';
  } catch {
    return false;
  }
}

/** A text of a resource file. */
export const phraseSchema = v.pipe(
  v.strictObject({ en: v.string(), ru: v.string() }),
  v.check((phrase) => canBeSaid(phrase), 'Both languages need a text, with no braces in it'),
);

export const headersSchema = v.record(v.string(), v.string());

/** Throws an error that names the file, the field and the fault. */
export function readResource<Output>(
  file: string,
  schema: v.GenericSchema<unknown, Output>,
  data: unknown,
): Output {
  const result = v.safeParse(schema, data);
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new Error(`${file}, at ${v.getDotPath(issue) ?? 'the top'}: ${issue.message}.`);
}
