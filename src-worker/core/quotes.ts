/** The marks that may close each opening quote, as word processors, phones and people pair them. */
const CLOSERS: Readonly<Record<string, string>> = {
  '“': '”“"',
  '”': '”"',
  '„': '“”"',
  '«': '»',
  '‘': '’',
  "'": "'",
};

const isLetter = (character = ''): boolean => /\p{L}/u.test(character);

/** Where the quotation that opens at `start` closes: -1 if it never does, and null if none opens there. */
export function closingQuote(text: string, start: number): number | null {
  const opener = text[start];
  const closers = CLOSERS[opener];
  const isApostrophe = (index: number): boolean =>
    `'’`.includes(text[index]) && isLetter(text[index + 1]) && isLetter(text[index - 1]);
  if (!closers || isApostrophe(start)) return null;
  let depth = 1;
  for (let index = start + 1; index < text.length; index++) {
    if (isApostrophe(index)) continue;
    const closes = closers.includes(text[index]);
    // A mark that can do both, such as “, opens after a space.
    const opens =
      text[index] === opener && (!closes || (text[index - 1] === ' ' && isLetter(text[index + 1])));
    if (opens) depth++;
    else if (closes && --depth === 0) return index;
  }
  return -1;
}

/** Takes off the quotes, other than JSON's, that enclose the whole of `text`. */
export function unquoted(text: string): string {
  return closingQuote(text, 0) === text.length - 1 ? text.slice(1, -1) : text;
}
