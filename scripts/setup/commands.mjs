import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { constants, homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The folder of package.json, in a checkout and in an installed package alike. */
export const root = fileURLToPath(new URL('../..', import.meta.url));

export const cacheFolder = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'electron-runtime');

export const isRoot = process.getuid?.() === 0;

/** Set-up writes only to standard error, which leaves standard output to the command's own answer. */
export const TO_STDERR = /** @type {import('node:child_process').StdioOptions} */ (['ignore', 2, 2]);

/** A failure that the user can mend. It is printed without a stack. */
export class SetupError extends Error {}

/**
 * Runs a program to its end, passing on the signals that would otherwise orphan it.
 * @param {string} program
 * @param {readonly string[]} values
 * @param {import('node:child_process').SpawnOptions} [options]
 * @returns {Promise<number>} its exit code, as a shell would give it
 */
export function run(program, values, options = {}) {
  const child = spawn(program, values, { cwd: root, stdio: 'inherit', ...options });
  const signals = /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP']);
  /** @type {NodeJS.Signals | null} */
  let received = null;
  /** @param {NodeJS.Signals} signal */
  const passOn = (signal) => child.kill((received = signal));
  for (const signal of signals) process.on(signal, passOn);
  return new Promise((resolve, reject) => {
    child.on('error', (error) => reject(new SetupError(`${program} could not be run: ${error.message}`)));
    child.on('close', (code, signal) => {
      for (const each of signals) process.off(each, passOn);
      const status = code ?? 128 + constants.signals[signal ?? 'SIGKILL'];
      // An interrupted step must not be taken for a failed one, after which another way would be tried.
      if (received) process.exit(status);
      resolve(status);
    });
  });
}

/**
 * Runs the npm that started this script, or else the one on PATH.
 * @param {readonly string[]} values
 * @param {import('node:child_process').SpawnOptions} [options]
 * @returns {Promise<number>}
 */
export function runNpm(values, options) {
  const script = process.env.npm_execpath;
  if (script?.endsWith('npm-cli.js')) return run(process.execPath, [script, ...values], options);
  return run('npm', values, { shell: process.platform === 'win32', ...options });
}

/**
 * @param {string} name
 * @returns {boolean}
 */
export function isOnPath(name) {
  return (process.env.PATH ?? '').split(delimiter).some((folder) => existsSync(join(folder, name)));
}

/**
 * Runs a script's work and exits with its code.
 * @param {() => Promise<number>} work
 * @returns {Promise<never>}
 */
export async function exitWith(work) {
  try {
    process.exit(await work());
  } catch (error) {
    console.error(error instanceof SetupError ? `\n${error.message}` : error);
    process.exit(1);
  }
}
