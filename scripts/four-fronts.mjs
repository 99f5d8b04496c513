#!/usr/bin/env node
// The installed command: it opens the app, with any files named, or hands a sub-command to the bundled command line.
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { cacheFolder, exitWith, root, run, runNpm, SetupError, TO_STDERR } from './setup/commands.mjs';
import { requireDisplay } from './setup/display.mjs';
import { ensureElectron } from './setup/electron.mjs';
import { readManifest } from './setup/packages.mjs';
import { sandboxSwitches } from './setup/system.mjs';

const COMMAND_LINE_FLAGS = ['--help', '--json'];

const values = process.argv.slice(2);
const { version, devDependencies } = readManifest(root);
const electronVersion = devDependencies?.electron;
// In the user's cache, since an installed package gets no dev dependencies and may not write to itself.
const electronPrefix = join(cacheFolder, `npm-${electronVersion}`);

/** @returns {Promise<void>} */
async function installElectronPackage() {
  mkdirSync(electronPrefix, { recursive: true });
  const flags = ['--prefix=.', '--global=false', '--no-save', '--no-audit', '--no-fund', '--loglevel=error'];
  const status = await runNpm(['install', `electron@${electronVersion}`, ...flags], {
    cwd: electronPrefix,
    stdio: TO_STDERR,
  });
  if (status !== 0) throw new SetupError('npm could not install the `electron` package');
}

/** @type {(value: string) => boolean} No sub-command has a dot or a slash in its name. */
const isFile = (value) => !value.startsWith('-') && /[./\\]/.test(value);

/** @returns {Promise<number>} */
async function openApp() {
  const missing = values.find((value) => isFile(value) && !existsSync(value));
  if (missing) throw new SetupError(`There is no file “${missing}”.`);
  requireDisplay();
  const packageFolder = join(electronPrefix, 'node_modules/electron');
  const electron = await ensureElectron(packageFolder, process.execPath, installElectronPackage);
  return run(electron, [root, ...sandboxSwitches(electron), ...values], { cwd: process.cwd() });
}

if (values.includes('--version')) {
  console.log(values.includes('--json') ? JSON.stringify({ version }) : version);
} else if (
  values.every((value) => isFile(value) || (value.startsWith('--') && !COMMAND_LINE_FLAGS.includes(value)))
) {
  await exitWith(openApp);
} else {
  await import(new URL('../out/cli/main.js', import.meta.url).href);
}
