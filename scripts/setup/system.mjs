import { spawnSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isOnPath, isRoot, run, SetupError, TO_STDERR } from './commands.mjs';

const ELECTRON_PACKAGES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1', 'fonts-dejavu-core'];
const SET_USER_ID = 0o4000;

/**
 * Debian 13 and Ubuntu 24.04 renamed some libraries, and there the old name may be ambiguous.
 * @param {string} name
 * @returns {string}
 */
function currentName(name) {
  return spawnSync('apt-cache', ['show', `${name}t64`]).status === 0 ? `${name}t64` : name;
}

/**
 * Installs Debian packages as root. Anyone else is told the command.
 * @param {string} need what is missing, as a sentence
 * @param {readonly string[]} packages
 * @returns {Promise<void>}
 */
export async function installSystemPackages(need, packages) {
  if (!isOnPath('apt-get')) {
    throw new SetupError(`${need}\nInstall your system's equivalents of Debian's ${packages.join(', ')}.`);
  }
  if (!isRoot) {
    const command = `sudo apt-get install ${packages.map(currentName).join(' ')}`;
    throw new SetupError(`${need}\nRun this, then try again:\n\n  ${command}`);
  }
  console.error(`${need} Installing ${packages.join(', ')}…`);
  const options = { stdio: TO_STDERR, env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  await run('apt-get', ['update', '-qq'], options);
  const status = await run('apt-get', ['install', '-y', '-qq', ...packages.map(currentName)], options);
  if (status !== 0) throw new SetupError(`${need}\n\`apt-get install\` failed: see its message above.`);
}

/**
 * @param {string} electron
 * @returns {Promise<void>}
 */
export async function ensureLibraries(electron) {
  if (process.platform !== 'linux') return;
  const report = spawnSync('ldd', [electron], { encoding: 'utf8' }).stdout ?? '';
  const missing = new Set(report.match(/\S+(?= => not found)/g));
  if (missing.size === 0) return;
  await installSystemPackages(`Electron needs ${[...missing].join(', ')}.`, ELECTRON_PACKAGES);
}

/**
 * @param {string} name
 * @returns {string | null}
 */
function kernelSetting(name) {
  try {
    return readFileSync(`/proc/sys/${name}`, 'utf8').trim();
  } catch {
    return null;
  }
}

/**
 * Ubuntu 24.04 and hardened kernels deny user namespaces. Chromium's sandbox then needs its set-uid helper.
 * @param {string} electron
 * @param {(name: string) => string | null} [readSetting]
 * @returns {string | null} what to tell the user, or null if the sandbox can start
 */
export function sandboxCure(electron, readSetting = kernelSetting) {
  const isDenied =
    readSetting('kernel/apparmor_restrict_unprivileged_userns') === '1' ||
    readSetting('kernel/unprivileged_userns_clone') === '0' ||
    readSetting('user/max_user_namespaces') === '0';
  const helper = join(dirname(electron), 'chrome-sandbox');
  const facts = statSync(helper, { throwIfNoEntry: false });
  if (!isDenied || !facts || (facts.uid === 0 && facts.mode & SET_USER_ID)) return null;
  const quoted = `'${helper.replaceAll("'", "'\\''")}'`;
  return `This system blocks Electron's sandbox. Run this once, then try again:\n\n  sudo chown root ${quoted} && sudo chmod 4755 ${quoted}`;
}

/**
 * Chromium refuses to sandbox root, so root alone runs without. Throws if the sandbox is blocked.
 * @param {string} electron
 * @returns {string[]}
 */
export function sandboxSwitches(electron) {
  if (isRoot) return ['--no-sandbox'];
  const cure = sandboxCure(electron);
  if (cure) throw new SetupError(cure);
  return [];
}
