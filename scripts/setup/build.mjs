import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, TO_STDERR } from './commands.mjs';
import { runTool } from './packages.mjs';

const INPUTS = /^(src-.*|resources|scripts|package.*\.json|tsconfig.*\.json|.*\.config\.[jt]s)$/;
/** Every build empties this folder first, so a failed or a development build leaves no fingerprint. */
const FINGERPRINT = join(root, 'out/main/.fingerprint');

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesUnder(path) {
  const facts = statSync(path, { throwIfNoEntry: false });
  if (facts?.isDirectory()) return readdirSync(path).flatMap((name) => filesUnder(join(path, name)));
  return facts ? [path] : [];
}

/**
 * @param {string} folder
 * @returns {string} a hash of the names and contents of all that a build reads
 */
export function fingerprintOf(folder) {
  const inputs = readdirSync(folder).filter((name) => INPUTS.test(name));
  const hash = createHash('sha256');
  for (const path of inputs.flatMap((name) => filesUnder(join(folder, name))).sort()) {
    hash.update(`${path}\0`).update(readFileSync(path));
  }
  return hash.digest('hex');
}

/**
 * Builds the app into out/, unless that was built from these same sources.
 * @returns {Promise<number>}
 */
export async function build() {
  const fingerprint = fingerprintOf(root);
  if (existsSync(FINGERPRINT) && readFileSync(FINGERPRINT, 'utf8') === fingerprint) return 0;
  console.error('Building…');
  const status = await runTool('electron-vite', ['build', '--logLevel', 'warn'], { stdio: TO_STDERR });
  if (status === 0) writeFileSync(FINGERPRINT, fingerprint);
  return status;
}
