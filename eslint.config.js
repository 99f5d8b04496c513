import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import { readdirSync } from 'node:fs';
import ts from 'typescript-eslint';

const gameIds = readdirSync(`${import.meta.dirname}/src-worker/rules`, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name);

const outsideWorker = {
  regex: '^node:|^electron|^svelte|/src-(main|renderer)/',
  message: 'This layer runs anywhere: no Node, Electron or Svelte.',
};
const above = (...layers) => ({
  regex: `\\./(${layers.join('|')})/`,
  message: 'Imports point one way: rules ← search ← players ← cli.',
});
const anyOf = (ids, message) => ({ regex: `/(${ids.join('|')})/`, message });

/** What each layer may not import, and the folder that holds its games. */
const layers = [
  { root: 'src-worker/core', games: '', barred: [outsideWorker, above('search', 'players', 'cli')] },
  { root: 'src-worker/ai/search', games: '', barred: [outsideWorker, above('players', 'cli')] },
  { root: 'src-worker/ai', games: '', barred: [outsideWorker, above('cli')] },
  {
    root: 'src-renderer',
    games: 'games/',
    barred: [
      {
        // Games are searched in the database and other saves in the page, by the same pure functions.
        regex: '^node:|^electron|/src-main/(?!title-search)|/src-worker/(?!rules/)',
        allowTypeImports: true,
        message: 'The renderer imports the rules, and reaches the rest through comlink or the bridge.',
      },
    ],
  },
];

const barImports = (files, patterns) => ({
  files,
  rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
});

const importRules = layers.flatMap(({ root, games, barred }) => [
  barImports([`${root}/**`], [...barred, anyOf(gameIds, 'Shared code knows games through a registry.')]),
  barImports([`${root}/**/registry.ts`], barred),
  ...gameIds.map((id) => {
    const others = gameIds.filter((other) => other !== id);
    return barImports(
      [`${root}/**/${games}${id}/**`],
      [...barred, anyOf(others, 'No game imports another.')],
    );
  }),
]);

export default defineConfig(
  globalIgnores(['out', '.cache', 'dist', 'test-results', 'playwright-report']),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  svelte.configs.prettier,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser, extraFileExtensions: ['.svelte'] } },
  },
  {
    files: ['src-*/**/*.{ts,svelte}', 'scripts/**/*.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  { files: ['tests/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  {
    files: ['src-worker/{rules,search,players}/**'],
    rules: {
      'no-restricted-globals': ['error', 'window', 'document', 'process', 'Date', 'performance', 'crypto'],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Take a Random.' },
      ],
    },
  },
  importRules,
);
