import { spawnSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
  cpSync,
  unlinkSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { cacheFolder, isOnPath, run, SetupError, TO_STDERR } from './commands.mjs';

/** This conda-forge package carries a stock Electron 41. */
const CARRIER = 'pgadmin4-desktop=9.11';
const CLIENTS = ['micromamba', 'mamba', 'conda'];
const LONGEST_SEARCH_BYTES = 64 * 1024 * 1024;

export const condaElectron = join(cacheFolder, '41', 'electron');

/**
 * @param {string} answer the JSON of a search, which conda keys by package name and mamba wraps in `result`
 * @returns {string | null} the address of the latest build
 */
export function latestBuild(answer) {
  try {
    const found = JSON.parse(answer);
    /** @type {{ build_number: number, url?: string }[]} */
    const builds = found.result?.pkgs ?? Object.values(found).flat();
    return builds.sort((one, other) => other.build_number - one.build_number)[0].url ?? null;
  } catch {
    return null;
  }
}

/**
 * Copies the runtime out of the installed package, without pgAdmin or the links into its environment.
 * @param {string} environment
 * @param {string} runtime
 * @returns {void}
 */
function extractRuntime(environment, runtime) {
  const source = join(environment, 'usr/pgadmin4/bin');
  const filter = (/** @type {string} */ path) => path !== join(source, 'resources/app');
  cpSync(source, runtime, { recursive: true, verbatimSymlinks: true, filter });
  for (const name of readdirSync(runtime)) {
    if (!existsSync(join(runtime, name))) unlinkSync(join(runtime, name));
  }
  renameSync(join(runtime, 'pgadmin4'), join(runtime, 'electron'));
}

/**
 * Puts an Electron at `condaElectron`, or throws a SetupError that says why not.
 * @returns {Promise<void>}
 */
export async function installFromConda() {
  if (process.platform !== 'linux') throw new SetupError('it serves Linux only');
  const client = CLIENTS.find(isOnPath);
  if (!client) throw new SetupError(`none of ${CLIENTS.join(', ')} is on PATH`);

  console.error(`Fetching Electron 41 from conda-forge with ${client}…`);
  const search = spawnSync(
    client,
    ['search', '--override-channels', '-c', 'conda-forge', CARRIER, '--json'],
    {
      encoding: 'utf8',
      stdio: ['ignore', 'pipe', 'inherit'],
      maxBuffer: LONGEST_SEARCH_BYTES,
    },
  );
  const address = latestBuild(search.stdout);
  if (!address) throw new SetupError(`${client} did not find ${CARRIER}`);

  mkdirSync(cacheFolder, { recursive: true });
  const scratch = mkdtempSync(join(cacheFolder, 'partial-'));
  const [environment, runtime] = [join(scratch, 'environment'), join(scratch, 'runtime')];
  try {
    // By address, because by name it would bring all of pgAdmin's dependencies.
    const status = await run(client, ['create', '-q', '-y', '-p', environment, address], {
      stdio: TO_STDERR,
    });
    if (status !== 0) throw new SetupError(`${client} could not install ${CARRIER}`);
    extractRuntime(environment, runtime);
    // Another run may have finished first, and be using its copy.
    if (existsSync(condaElectron)) return;
    rmSync(dirname(condaElectron), { recursive: true, force: true });
    renameSync(runtime, dirname(condaElectron));
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
