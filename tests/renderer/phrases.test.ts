import { IntlMessageFormat } from 'intl-messageformat';
import { globSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { expect, test } from 'vitest';

/** Every `{ en, ru }` pair in the source, found by parsing it, so that no table of words can be overlooked. */
function* phrasesIn(file: string) {
  const text = readFileSync(file, 'utf8');
  const script = file.endsWith('.svelte')
    ? [...text.matchAll(/<script[^>]*>(.*?)<\/script>/gs)].map((m) => m[1]).join('\n')
    : text;
  const pending: ts.Node[] = [ts.createSourceFile(file, script, ts.ScriptTarget.Latest)];
  for (const node of pending) {
    node.forEachChild((child) => void pending.push(child));
    if (!ts.isObjectLiteralExpression(node)) continue;
    const fields = node.properties.flatMap((field) =>
      ts.isPropertyAssignment(field) &&
      ts.isIdentifier(field.name) &&
      ts.isStringLiteralLike(field.initializer)
        ? [[field.name.text, field.initializer.text]]
        : [],
    );
    const { en, ru } = Object.fromEntries(fields);
    if (en !== undefined && ru !== undefined) yield { file, en, ru };
  }
}

const phrases = globSync('src-{renderer,worker,main}/**/*.{ts,svelte}').flatMap((file) => [
  ...phrasesIn(file),
]);

type Element = { pluralType?: string; options?: Record<string, { value: Element[] }> };

function pluralsIn(elements: Element[]): string[][] {
  return elements.flatMap(({ pluralType, options = {} }) => [
    ...(pluralType === 'cardinal' ? [Object.keys(options)] : []),
    ...Object.values(options).flatMap((option) => pluralsIn(option.value)),
  ]);
}

const parse = (text: string, language: string) =>
  new IntlMessageFormat(text, language, undefined, { ignoreTag: true }).getAst() as Element[];

test('every phrase is a valid message in both languages', () => {
  expect(phrases.length).toBeGreaterThan(200);
  for (const { file, en, ru } of phrases)
    expect(() => [parse(en, 'en'), parse(ru, 'ru')], `${file}: ${en}`).not.toThrow();
});

test('no English sentence is left untranslated', () => {
  const words = (text: string) => text.replace(/\{[^{}]*\}/g, '').replace(/\{[^{}]*\}/g, '');
  expect(phrases.filter(({ en, ru }) => /[a-z]{4}/.test(words(en)) && !/[а-я]/i.test(ru))).toEqual([]);
});

test('a Russian plural that tells “few” apart has the form for one as well', () => {
  const lacking = (forms: string[]) => forms.includes('few') && !forms.includes('one');
  expect(phrases.filter(({ ru }) => pluralsIn(parse(ru, 'ru')).some(lacking))).toEqual([]);
});
