import { _electron, expect, type ElectronApplication, type Page } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import type { MenuCommand, Settings } from '#worker/protocol/bridge.ts';
import { evaluateBetweenTasks } from './evaluation.ts';

const ROOT = resolve(import.meta.dirname, '../../..');
const CONTENT = { width: 1280, height: 720 };
const LAUNCH_TIMEOUT_MS = 120_000;
const ACTION_TIMEOUT_MS = 60_000;

const TEST_SETTINGS: Settings = {
  language: 'en',
  theme: 'dark',
  size: 1,
  sound: false,
  volume: 0.6,
  animation: false,
  speed: 1,
  workers: null,
  coach: 'never',
};

function electronProgram() {
  const program = process.env.ELECTRON_EXEC_PATH;
  if (!program) throw new Error('Run the window tests with `npm run e2e`, which finds Electron.');
  return program;
}

/** One player's copy of the app, with a data folder of its own that lasts through restarts. */
export class App {
  /** Both are replaced by each start, so do not keep them across a restart. */
  page!: Page;
  electron!: ElectronApplication;
  readonly dataDir: string;
  /** Uncaught errors of the page. The test fails if any are left here at its end. */
  readonly errors: string[] = [];
  /** The label of the button to press in native message boxes from the next start on. */
  messageBoxAnswer = '';
  /** What is run: a program, and the arguments that make it the app. */
  command = [electronProgram(), '-r', join(import.meta.dirname, 'message-boxes.cjs'), ROOT];
  /** True lets the app choose its data folder, in place of `dataDir`. */
  usesDefaultFolder = false;
  readonly #scratch: string;
  readonly #scale: number;
  #exit: Promise<unknown> | null = null;

  constructor(scratch: string, settings: Partial<Settings>, scale: number) {
    this.#scratch = scratch;
    this.#scale = scale;
    this.dataDir = join(scratch, 'data');
    mkdirSync(this.dataDir);
    writeFileSync(join(this.dataDir, 'settings.json'), JSON.stringify({ ...TEST_SETTINGS, ...settings }));
    writeFileSync(
      join(this.dataDir, 'window.json'),
      JSON.stringify({ x: 0, y: 0, ...CONTENT, maximized: false }),
    );
    writeFileSync(this.#messageBoxLog, '');
  }

  get isRunning() {
    return this.#exit !== null;
  }

  /** Every native message box shown so far. */
  get messageBoxes(): { message: string; detail: string; buttons: string[] }[] {
    const lines = readFileSync(this.#messageBoxLog, 'utf8').split('\n');
    return lines.filter(Boolean).map((line) => JSON.parse(line));
  }

  async start() {
    this.electron = await _electron.launch({
      executablePath: this.command[0],
      args: this.#arguments,
      env: this.#environment,
      // Playwright would otherwise force the light scheme on the page.
      colorScheme: null,
      timeout: LAUNCH_TIMEOUT_MS,
    });
    evaluateBetweenTasks(this.electron);
    this.#exit = once(this.electron.process(), 'exit').then(() => (this.#exit = null));
    this.electron.context().setDefaultTimeout(ACTION_TIMEOUT_MS);
    this.page = await this.electron.firstWindow({ timeout: LAUNCH_TIMEOUT_MS });
    this.page.on('pageerror', (error) => this.errors.push(error.stack ?? error.message));
    for (const error of await this.page.pageErrors()) this.errors.push(error.stack ?? error.message);
    // Until the page has drawn something, it does not hear the menu.
    await this.page.locator('body > *').first().waitFor({ state: 'attached' });
    await this.#ignoreDesktop();
  }

  /** Makes a real desktop no different from the virtual one: neither its pointer nor its size reaches the page. */
  async #ignoreDesktop() {
    await this.electron.evaluate(({ app, BrowserWindow }) => {
      for (const window of BrowserWindow.getAllWindows()) window.setIgnoreMouseEvents(true);
      app.on('browser-window-created', (_event, window) => window.setIgnoreMouseEvents(true));
    });
    const [width, height] = await this.page.evaluate(() => [innerWidth, innerHeight]);
    // A scaled window is a pixel off even where it fits.
    if (this.#scale === 1 && width >= CONTENT.width && height >= CONTENT.height) return;
    // The window stays on its screen, and the page is laid out and drawn as if there were room.
    const session = await this.electron.context().newCDPSession(this.page);
    await session.send('Emulation.setDeviceMetricsOverride', {
      ...CONTENT,
      deviceScaleFactor: this.#scale,
      mobile: false,
    });
  }

  /** Puts shell commands before each start, the last of which runs the app: `exec env LANG=ru`. */
  wrapIn(shell: string) {
    const script = join(this.#freshFolder(), 'launch');
    writeFileSync(script, `#!/bin/sh\n${shell} '${this.command[0]}' "$@"\n`, { mode: 0o755 });
    this.command[0] = script;
  }

  /** Launches the app without attaching to it, and returns its exit code. */
  async runToExit(...files: string[]) {
    const values = [...this.#arguments, ...files, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])];
    const child = spawn(this.command[0], values, {
      env: this.#environment,
      stdio: 'ignore',
      timeout: LAUNCH_TIMEOUT_MS,
    });
    const [code] = await once(child, 'exit');
    return code;
  }

  async quit() {
    if (!this.isRunning) return;
    await this.electron.close();
    await this.#exit;
  }

  /** Ends the app with no chance to tidy up. `start` brings it back. */
  async kill() {
    if (!this.isRunning) return;
    process.kill(await this.electron.evaluate(() => process.pid), 'SIGKILL');
    await this.#exit;
  }

  async restart() {
    await this.quit();
    await this.start();
  }

  /** Clicks the native menu's item. */
  async menu(command: MenuCommand) {
    await this.electron.evaluate(({ Menu }, id) => {
      Menu.getApplicationMenu()!.getMenuItemById(id)!.click({});
    }, command);
  }

  /** Makes the Open dialog pick the file at a path, or one that holds these bytes. Null cancels. */
  async offerFile(file: string | Uint8Array | null, name = 'offered.ffr') {
    const path = file instanceof Uint8Array ? join(this.#freshFolder(), name) : file;
    if (file instanceof Uint8Array) writeFileSync(path!, file);
    await this.electron.evaluate(({ dialog }, path) => {
      dialog.showOpenDialog = async () => ({ canceled: path === null, filePaths: path ? [path] : [] });
    }, path);
  }

  /** Makes the Save dialog accept. Call it before exporting, then await the `text` or the `name` offered. */
  async captureSave() {
    const folder = this.#freshFolder();
    const [path, offer] = [join(folder, 'saved'), join(folder, 'offer')];
    await this.electron.evaluate(
      ({ dialog }, [filePath, offer]) => {
        dialog.showSaveDialog = async (...values: unknown[]) => {
          const { defaultPath } = values.at(-1) as { defaultPath: string };
          process.getBuiltinModule('node:fs').writeFileSync(offer, defaultPath);
          return { canceled: false, filePath };
        };
      },
      [path, offer],
    );
    const read = async (file: string) => {
      await expect.poll(() => existsSync(file) && readFileSync(file).length > 0).toBe(true);
      return readFileSync(file, 'utf8');
    };
    return { path, text: () => read(path), name: async () => basename(await read(offer)) };
  }

  get #messageBoxLog() {
    return join(this.#scratch, 'message-boxes.jsonl');
  }

  get #arguments() {
    return [
      ...this.command.slice(1),
      ...(this.usesDefaultFolder ? [] : [`--user-data-dir=${this.dataDir}`]),
      // The same pixels on every machine.
      `--force-device-scale-factor=${this.#scale}`,
      '--force-color-profile=srgb',
      '--disable-lcd-text',
      '--font-render-hinting=none',
      '--disable-gpu',
      // Containers give shared memory too little room.
      '--disable-dev-shm-usage',
    ];
  }

  get #environment() {
    return {
      ...(process.env as Record<string, string>),
      // What the app leaves in the temporary folder goes with the test's own.
      TMPDIR: this.#scratch,
      TZ: 'UTC',
      MESSAGE_BOX_LOG: this.#messageBoxLog,
      MESSAGE_BOX_ANSWER: this.messageBoxAnswer,
    };
  }

  #freshFolder() {
    return mkdtempSync(join(this.#scratch, 'files-'));
  }
}
