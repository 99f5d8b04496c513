import { existsSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fingerprintOf } from './build.mjs';
import { root, TO_STDERR } from './commands.mjs';
import { runTool } from './packages.mjs';

const BUNDLES = join(root, '.cache/cli');
const SOURCE = join(root, 'src-worker/cli/main.ts');

/**
 * @param {string} folder
 * @param {import('node:child_process').StdioOptions} [stdio]
 * @returns {Promise<number>}
 */
export function buildCommandLine(folder, stdio = TO_STDERR) {
  return runTool('vite', ['build', '--config', 'scripts/cli.vite.config.ts', '--outDir', folder], { stdio });
}

/**
 * Bundled, the search runs as fast as in the app. The source gives the same answers more slowly, so it stands in
 * when Vite is busy with another build, or when the source has a fault, which running it will show.
 * @returns {Promise<string>} the script to run
 */
export async function commandLineEntry() {
  const fingerprint = fingerprintOf(root);
  const entry = join(BUNDLES, fingerprint, 'main.js');
  if (existsSync(entry)) return entry;

  // Built aside and then moved, so that no other command starts from half a bundle.
  const draft = join(BUNDLES, `${fingerprint}.${process.pid}`);
  if ((await buildCommandLine(draft, 'ignore')) !== 0) {
    console.error('The command line could not be bundled, so it runs from source, which is slower.');
    return SOURCE;
  }
  try {
    renameSync(draft, join(BUNDLES, fingerprint));
  } catch (error) {
    if (!existsSync(entry)) throw error;
  }
  const outdated = readdirSync(BUNDLES).filter((name) => !name.startsWith(fingerprint));
  for (const path of [draft, ...outdated.map((name) => join(BUNDLES, name))])
    rmSync(path, { recursive: true, force: true });
  return entry;
}
