import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll } from 'vitest';

export const MAIN = resolve('src-worker/cli/main.ts');

/** Where the commands run. */
export const folder = mkdtempSync(join(tmpdir(), 'four-fronts-cli-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** With `--json`, it throws unless standard output is exactly one JSON value. */
export function run(command: string | string[], options: SpawnSyncOptions = {}) {
  const words = typeof command === 'string' ? command.split(' ') : command;
  const { status, stdout, stderr } = spawnSync(process.execPath, [MAIN, ...words], {
    cwd: folder,
    ...options,
    encoding: 'utf8',
  });
  return { status, stderr, json: words.includes('--json') ? JSON.parse(stdout) : stdout };
}
