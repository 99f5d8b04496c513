import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, run, runNpm, SetupError, TO_STDERR } from './commands.mjs';

/** The Node 24 that is installed as a package. It runs TypeScript, and better-sqlite3 needs it. */
export const projectNode = join(
  root,
  'node_modules/node/bin',
  process.platform === 'win32' ? 'node.exe' : 'node',
);

/**
 * @param {string} folder
 * @returns {{ version?: string, bin?: string | Record<string, string>, devDependencies?: Record<string, string> }}
 *   empty if there is no package there
 */
export function readManifest(folder) {
  try {
    return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  } catch {
    return {};
  }
}

/**
 * The locked packages that are absent or of another version. Files' dates are no guide: git and copying change them.
 * @param {string} folder
 * @returns {string[]}
 */
export function stalePackages(folder) {
  /** @type {{ packages: Record<string, { version?: string, optional?: boolean }> }} */
  const lock = JSON.parse(readFileSync(join(folder, 'package-lock.json'), 'utf8'));
  return Object.entries(lock.packages)
    .filter(([path, locked]) => {
      if (path === '') return false;
      const { version } = readManifest(join(folder, path));
      // Optional packages are mostly other systems' binaries.
      return version === undefined ? !locked.optional : version !== locked.version;
    })
    .map(([path]) => path);
}

/** @returns {Promise<void>} */
export async function ensurePackages() {
  // npm writes this file last, so an interrupted install lacks it.
  const isWhole = existsSync(join(root, 'node_modules/.package-lock.json')) && existsSync(projectNode);
  if (isWhole && stalePackages(root).length === 0) return;
  console.error('Installing packages…');
  const status = await runNpm(
    ['ci', '--include=dev', '--global=false', '--no-audit', '--no-fund', '--loglevel=error'],
    {
      stdio: TO_STDERR,
    },
  );
  if (status !== 0) throw new SetupError('`npm ci` failed: see its message above.');
  if (!existsSync(projectNode)) {
    throw new SetupError('The `node` package was installed without its program. Run `npm rebuild node`.');
  }
}

/**
 * Runs a package's command on the project's Node.
 * @param {string} packageName
 * @param {readonly string[]} values
 * @param {import('node:child_process').SpawnOptions} [options]
 * @returns {Promise<number>}
 */
export function runTool(packageName, values, options) {
  const folder = join(root, 'node_modules', packageName);
  const { bin = {} } = readManifest(folder);
  return run(
    projectNode,
    [join(folder, typeof bin === 'string' ? bin : Object.values(bin)[0]), ...values],
    options,
  );
}
