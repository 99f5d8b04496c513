// The entry of the npm scripts that must work on a fresh clone: plain JavaScript for Node 20, with no packages.
import { dirname, join } from 'node:path';
import { exitWith, root, run, runNpm } from './setup/commands.mjs';
import { ensureDisplay, requireDisplay } from './setup/display.mjs';
import { ensureElectron } from './setup/electron.mjs';
import { ensurePackages, projectNode, runTool } from './setup/packages.mjs';
import { sandboxSwitches } from './setup/system.mjs';

/** @typedef {() => Promise<number | void> | void} Step one that returns a code other than 0 ends the task */

const [taskName, ...values] = process.argv.slice(2);
let electron = '';

/** @returns {Promise<void>} */
async function findElectron() {
  electron = await ensureElectron(join(root, 'node_modules/electron'), projectNode);
  // By these, electron-vite, the `electron` package and the window tests find it.
  process.env.ELECTRON_EXEC_PATH = electron;
  process.env.ELECTRON_OVERRIDE_DIST_PATH = dirname(electron);
}

/** @type {Step} */
const build = () => runTool('electron-vite', ['build', '--logLevel', 'warn']);

/** @type {(script: string) => Step} */
const npmScript = (script) => () => runNpm(['run', script]);

/** @type {(script: string, folder?: string) => Step} */
const nodeScript =
  (script, folder = root) =>
  () =>
    run(projectNode, [join(root, script), ...values], { cwd: folder });

/** @type {Step} */
const playwright = () => runTool('@playwright/test', ['test', ...values]);

const withWindow = [findElectron, build, ensureDisplay];

/** @type {Record<string, Step[]>} */
const tasks = {
  start: [
    findElectron,
    build,
    requireDisplay,
    () => run(electron, [root, ...sandboxSwitches(electron), ...values]),
  ],
  dev: [
    findElectron,
    requireDisplay,
    () => runTool('electron-vite', ['dev', '--watch', '--', ...sandboxSwitches(electron), ...values]),
  ],
  test: [npmScript('lint'), npmScript('check'), npmScript('unit'), ...withWindow, playwright],
  e2e: [...withWindow, playwright],
  // npm moves to the project's folder, but file arguments mean the one where the user stands.
  cli: [nodeScript('src-worker/cli/main.ts', process.env.INIT_CWD ?? process.cwd())],
  'bench:app': [...withWindow, nodeScript('scripts/bench-app/main.ts')],
};

await exitWith(async () => {
  for (const step of [ensurePackages, ...tasks[taskName]]) {
    const status = await step();
    if (status) return status;
  }
  return 0;
});
