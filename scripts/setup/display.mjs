import { spawn } from 'node:child_process';
import { isOnPath, SetupError } from './commands.mjs';
import { installSystemPackages } from './system.mjs';

/** Room for a 1280×720 window at 250%. */
const SCREEN = '3840x2160x24';
const NUMBER_PIPE = 3;

/** @returns {boolean} */
export function hasDisplay() {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

/** @returns {void} */
export function requireDisplay() {
  if (hasDisplay()) return;
  throw new SetupError(
    'There is no display to open the window on: neither DISPLAY nor WAYLAND_DISPLAY is set.\n' +
      'Start Four Fronts from a desktop. The tests and the `replay` and `arena` commands work without one.',
  );
}

/** @returns {Promise<void>} */
export async function ensureXvfb() {
  if (hasDisplay() || isOnPath('Xvfb')) return;
  await installSystemPackages('There is no display, and no Xvfb to stand in.', ['xvfb']);
}

/**
 * Where there is no display, starts a virtual one that lasts as long as this process.
 * @returns {Promise<void>}
 */
export async function ensureDisplay() {
  if (hasDisplay()) return;
  await ensureXvfb();
  // The server takes a free number itself and reports it when ready, so two runs cannot pick the same one.
  const values = ['-displayfd', String(NUMBER_PIPE), '-screen', '0', SCREEN, '-nolisten', 'tcp', '-noreset'];
  const server = spawn('Xvfb', values, { stdio: ['ignore', 'ignore', 'pipe', 'pipe'] });
  process.on('exit', () => server.kill());
  let complaints = '';
  server.stderr?.on('data', (text) => (complaints += text));
  const number = await new Promise((resolve, reject) => {
    server.stdio[NUMBER_PIPE]?.on('data', resolve);
    server.on('error', reject);
    server.on('exit', () => reject(new SetupError(`Xvfb did not start:\n${complaints}`)));
  });
  process.env.DISPLAY = `:${String(number).trim()}`;
}
