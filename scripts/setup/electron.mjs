import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { SetupError } from './commands.mjs';
import { condaElectron, installFromConda } from './conda.mjs';
import { ensureLibraries } from './system.mjs';

const OWN_ELECTRON = 'FOUR_FRONTS_ELECTRON';
const DOWNLOAD_TIMEOUT_MS = 15 * 60_000;

/**
 * @param {string} packageFolder the `electron` package
 * @returns {string | null} the program that it has downloaded
 */
function downloadedElectron(packageFolder) {
  const pointer = join(packageFolder, 'path.txt');
  if (!existsSync(pointer)) return null;
  const program = join(packageFolder, 'dist', readFileSync(pointer, 'utf8'));
  return existsSync(program) ? program : null;
}

/**
 * @param {string} packageFolder
 * @param {string} node
 * @returns {string} the downloaded program
 */
function download(packageFolder, node) {
  console.error('Downloading Electron…');
  const { stderr, error, signal } = spawnSync(node, [join(packageFolder, 'install.js')], {
    encoding: 'utf8',
    timeout: DOWNLOAD_TIMEOUT_MS,
  });
  const program = downloadedElectron(packageFolder);
  if (program) return program;
  throw new SetupError(error?.message ?? stderr.match(/^\w*Error\b.*/m)?.[0] ?? signal ?? stderr.trim());
}

/**
 * @param {() => Promise<string>} ownDownload
 * @returns {Promise<string>}
 */
async function fetchElectron(ownDownload) {
  /** @type {[string, () => Promise<string>][]} */
  const sources = [
    ["Electron's own download", ownDownload],
    ['conda-forge', () => installFromConda().then(() => condaElectron)],
  ];
  const failures = [];
  for (const [name, fetchFrom] of sources) {
    try {
      return await fetchFrom();
    } catch (error) {
      failures.push(`${name} failed: ${error instanceof Error ? error.message : error}`);
      console.error(failures.at(-1));
    }
  }
  throw new SetupError(
    [
      'Electron could not be fetched.',
      ...failures.map((failure) => `  ${failure}`),
      `To use an Electron of your own, 41 or later, set ${OWN_ELECTRON} to the path of its program.`,
    ].join('\n'),
  );
}

/** @returns {string | null} */
function ownElectron() {
  const setting = process.env[OWN_ELECTRON];
  if (!setting) return null;
  const program = resolve(process.env.INIT_CWD ?? '', setting);
  if (statSync(program, { throwIfNoEntry: false })?.isFile()) return program;
  throw new SetupError(
    `${OWN_ELECTRON} must be the path of Electron's program, but ${program} is not a file.`,
  );
}

/**
 * Finds or fetches an Electron that can run here.
 * @param {string} packageFolder the `electron` package
 * @param {string} node the Node that runs its download
 * @param {() => Promise<void>} [installPackage] puts that package there, if it may be absent
 * @returns {Promise<string>} the program
 */
export async function ensureElectron(packageFolder, node, installPackage = async () => {}) {
  const ownDownload = () => installPackage().then(() => download(packageFolder, node));
  const program =
    ownElectron() ??
    downloadedElectron(packageFolder) ??
    (existsSync(condaElectron) ? condaElectron : await fetchElectron(ownDownload));
  await ensureLibraries(program);
  // Editors built on Electron leave this set in their terminals, and it would start a bare Node.
  delete process.env.ELECTRON_RUN_AS_NODE;
  return program;
}
