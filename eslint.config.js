import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import { readdirSync } from 'node:fs';
import ts from 'typescript-eslint';

const gameIds = readdirSync(`${import.meta.dirname}/src-worker/games`, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name);

const farClimb = { regex: '^\\.\\./\\.\\./(?!package)', message: 'Use a path alias, such as #worker/.' };
const outsideWorker = {
  regex: '^node:|^electron|^svelte|^#(main|renderer)/',
  message: 'This layer runs anywhere: no Node, Electron or Svelte.',
};
const layersNamed = (...names) => ({
  regex: `^(#worker|\\.\\.)/(${names.join('|')})[/.]`,
  message: 'Imports point one way: core ← protocol, campaign ← ai, workshop ← coach ← games ← records ← cli.',
});
const gamesNamed = (ids, message) => ({ regex: `/(${ids.join('|')})/`, message });
const anyGame = gamesNamed(gameIds, 'Shared code knows games through a registry.');
const computerPlayers = {
  regex:
    '(^#worker|^\\.\\.|/games/[^/]+)/ai/|/games/[^/]+/coach/(?!names)|/(ai|coach)-registry|^#worker/(coach|cli|search-worker|trial)',
  message:
    'Only the search worker, the command line and a game’s own ai/ and coach/ may import a computer player.',
};
const aboveGames = layersNamed('records', 'cli', 'search-worker', 'trial');
const outsideRenderer = { regex: '^node:|^electron|^#main/', message: 'The window has only the bridge.' };
const wholeSession = {
  regex: '/play/session/(?!session-view|playback-view)|/play/(coach|computer)/',
  message: 'A game’s screen gets a SessionView, which cannot reach a secret.',
};

/** Where two entries fit a file, the later one holds. */
const barredImports = [
  ['{src-main,scripts,tests}/**/*.ts', []],
  [
    'src-main/**',
    [computerPlayers, anyGame, { regex: '^#renderer/', message: 'Share it through protocol/.' }],
  ],
  [
    'src-worker/core/**',
    [outsideWorker, aboveGames, layersNamed('protocol', 'campaign', 'workshop', 'ai', 'coach', 'games')],
  ],
  [
    'src-worker/{protocol,campaign}/**',
    [outsideWorker, aboveGames, layersNamed('workshop', 'ai', 'coach', 'games')],
  ],
  ['src-worker/workshop/**', [outsideWorker, aboveGames, layersNamed('ai', 'coach', 'games')]],
  ['src-worker/ai/**', [outsideWorker, aboveGames, layersNamed('coach', 'games')]],
  ['src-worker/coach/**', [outsideWorker, aboveGames, layersNamed('games')]],
  ['src-worker/records/**', [outsideWorker, computerPlayers, anyGame]],
  ['src-renderer/**', [outsideRenderer, computerPlayers, anyGame]],
  ['src-renderer/**/registry.ts', [outsideRenderer, computerPlayers]],
  ...gameIds.flatMap((id) => {
    const otherIds = gameIds.filter((other) => other !== id);
    const others = gamesNamed(otherIds, 'No game imports another.');
    return [
      [`src-worker/games/${id}/**`, [outsideWorker, aboveGames, others, computerPlayers]],
      [`src-worker/games/${id}/{ai,coach}/**`, [outsideWorker, aboveGames, others]],
      [`src-renderer/games/${id}/**`, [outsideRenderer, computerPlayers, others, wholeSession]],
    ];
  }),
];

const importRules = barredImports.map(([files, patterns]) => ({
  files: [files],
  rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns: [farClimb, ...patterns] }] },
}));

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
    files: ['src-worker/{core,records,protocol,campaign,workshop,ai,coach,games}/**'],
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
