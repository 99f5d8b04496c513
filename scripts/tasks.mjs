// The entry of the npm scripts that must work on a fresh clone: plain JavaScript for Node 20, with no packages.
import { dirname, join, resolve } from 'node:path';
import { build } from './setup/build.mjs';
import { buildCommandLine, commandLineEntry } from './setup/bundle.mjs';
import { exitWith, root, run, runNpm } from './setup/commands.mjs';
import { ensureDisplay, ensureXvfb, requireDisplay } from './setup/display.mjs';
import { ensureElectron } from './setup/electron.mjs';
import { replaceLinkToClone } from './setup/global-link.mjs';
import { ensurePackages, projectNode, runTool } from './setup/packages.mjs';
import { sandboxSwitches } from './setup/system.mjs';

/** @typedef {() => Promise<number | void> | void} Step one that returns a code other than 0 ends the task */

const [taskName, ...values] = process.argv.slice(2);
/** npm moves to the project's folder, but file arguments mean the one where the user stands. */
const userFolder = process.env.INIT_CWD ?? process.cwd();
let electron = '';

/** @returns {Promise<void>} */
async function findElectron() {
  electron = await ensureElectron(join(root, 'node_modules/electron'), projectNode);
  // By these, electron-vite, the `electron` package, packaging and the window tests find it.
  process.env.ELECTRON_EXEC_PATH = electron;
  process.env.ELECTRON_OVERRIDE_DIST_PATH = dirname(electron);
}

/** @type {Step} */
const buildCommand = () => buildCommandLine(join(root, 'out/cli'));

/** @type {() => Promise<number>} */
const runCommand = async () => run(projectNode, [await commandLineEntry(), ...values], { cwd: userFolder });

/** @type {Step} */
const openApp = () => {
  const given = values.map((value) => (value.startsWith('-') ? value : resolve(userFolder, value)));
  return run(electron, [root, ...sandboxSwitches(electron), ...given]);
};

/** @type {Step} */
const develop = () =>
  runTool('electron-vite', ['dev', '--watch', '--', ...sandboxSwitches(electron), ...values]);

/** @type {(script: string) => Step} */
const npmScript = (script) => () => runNpm(['run', script]);

/** @type {(...scripts: string[]) => Step} */
const sideBySide =
  (...scripts) =>
  async () =>
    (await Promise.all(scripts.map((script) => runNpm(['run', script])))).find(Boolean);

/** @type {(script: string) => Step} */
const nodeScript = (script) => () => run(projectNode, [join(root, script), ...values]);

/**
 * Bundled, a script plays its games faster.
 * @param {string} folder
 * @returns {Step[]}
 */
function bundledScript(folder) {
  const bundle = `.cache/${folder}.mjs`;
  const flags = ['--platform', 'node', '--external', 'prettier', '--log-level', 'warn', '--file', bundle];
  return [() => runTool('rolldown', [`./scripts/${folder}/main.ts`, ...flags]), nodeScript(bundle)];
}

/** @type {(project: string) => Step} */
const playwright = (project) => () =>
  runTool('@playwright/test', ['test', `--project=${project}`, ...values]);

const packaging = [findElectron, build, nodeScript('scripts/package/main.ts')];
const withWindow = [findElectron, build, ensureDisplay];
// Each of Playwright's workers starts a virtual display of its own.
const windowTests = [findElectron, build, ensureXvfb, playwright('window')];

/** @type {Record<string, Step[]>} */
const tasks = {
  start: [findElectron, build, requireDisplay, openApp],
  dev: [findElectron, requireDisplay, develop],
  test: [sideBySide('lint', 'knip', 'check'), npmScript('unit'), ...windowTests],
  e2e: windowTests,
  cli: [runCommand],
  train: bundledScript('train'),
  coach: bundledScript('coach'),
  'bench:app': [...withWindow, nodeScript('scripts/bench-app/main.ts')],
  'bench:library': [...withWindow, nodeScript('scripts/bench-library.ts')],
  package: packaging,
  phone: [nodeScript('scripts/phone/main.ts')],
  pictures: [...withWindow, nodeScript('scripts/pictures.ts')],
  'test:delivery': [...packaging, ensureDisplay, playwright('delivery')],
  prepare: [build, buildCommand, replaceLinkToClone],
};

await exitWith(async () => {
  // `prepare` is for `npm pack` and installs from git. `npm ci` runs it too, and needs nothing built.
  if (taskName === 'prepare' && process.env.npm_command === 'ci') return 0;
  for (const step of [ensurePackages, ...tasks[taskName]]) {
    const status = await step();
    if (status) return status;
  }
  return 0;
});
