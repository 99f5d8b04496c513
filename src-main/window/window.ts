import { app, BrowserWindow, nativeTheme, screen, type Size } from 'electron';
import log from 'electron-log/node';
import { join } from 'node:path';
import { readFields, replaceFile } from '../files.ts';
import { placeWindow, type Placement } from './placement.ts';
import { PRELOAD_PATH } from './preload-path.ts';

/** Shown until the page paints, so that a dark theme does not start with a white flash. */
const BACKGROUNDS = { dark: '#12151a', light: '#efe9dc' };
const MOST_RELOADS = 3;
const RELOAD_PERIOD_MS = 60_000;

/** What the title and menu bars add to the content. */
function measureFrame(window: BrowserWindow): Size {
  // On Linux the menu bar takes no room until a change of size lays the window out.
  const [width, height] = window.getSize();
  window.setSize(2 * width, 2 * height);
  const [outer, inner] = [window.getBounds(), window.getContentBounds()];
  return { width: outer.width - inner.width, height: outer.height - inner.height };
}

function keepPlacement(window: BrowserWindow, path: string): void {
  const frame = measureFrame(window);
  const workAreas = [screen.getPrimaryDisplay(), ...screen.getAllDisplays()].map(({ workArea }) => workArea);
  const { x, y, width, height, maximized, smallest } = placeWindow(readFields(path), workAreas, frame);
  window.setMinimumSize(smallest.width + frame.width, smallest.height + frame.height);
  window.setBounds({ x, y, width: width + frame.width, height: height + frame.height });
  if (maximized) window.maximize();

  window.on('close', () => {
    const bounds = window.getNormalBounds();
    const placement: Placement = {
      ...bounds,
      width: bounds.width - frame.width,
      height: bounds.height - frame.height,
      maximized: window.isMaximized(),
    };
    try {
      replaceFile(path, JSON.stringify(placement));
    } catch (error) {
      log.warn('The window’s size was not stored:', error);
    }
  });
}

/** An empty window, at the size and place it had last time. */
export function createWindow(dataFolder: string): BrowserWindow {
  const window = new BrowserWindow({
    title: app.name,
    icon: join(import.meta.dirname, '../../resources/icon.png'),
    show: false,
    backgroundColor: nativeTheme.shouldUseDarkColors ? BACKGROUNDS.dark : BACKGROUNDS.light,
    webPreferences: {
      preload: PRELOAD_PATH,
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      // Clocks and computer players carry on behind other windows.
      backgroundThrottling: false,
    },
  });
  keepPlacement(window, join(dataFolder, 'window.json'));
  window.show();
  return window;
}

export function raiseWindow(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.show();
  window.focus();
}

/** While `isAtRisk`, the window closes only once `confirm` says so. */
export function guardClosing(
  window: BrowserWindow,
  isAtRisk: () => boolean,
  confirm: () => Promise<boolean>,
): void {
  let isAsking = false;
  window.on('close', async (event) => {
    if (!isAtRisk()) return;
    event.preventDefault();
    if (isAsking) return;
    isAsking = true;
    if (await confirm()) window.destroy();
    isAsking = false;
  });
}

/** Reloads a crashed page. One that keeps crashing is reloaded only if `shouldPersist` says so. */
export function reloadAfterCrashes(window: BrowserWindow, shouldPersist: () => Promise<boolean>): void {
  let crashTimes: number[] = [];
  window.webContents.on('render-process-gone', async (_event, details) => {
    log.error('The page crashed:', details);
    const now = Date.now();
    crashTimes = [...crashTimes.filter((time) => now - time < RELOAD_PERIOD_MS), now];
    if (crashTimes.length > MOST_RELOADS && !(await shouldPersist())) return app.quit();
    // Chromium is still tearing the old page down while this event is sent.
    setImmediate(() => {
      if (!window.isDestroyed()) window.webContents.reload();
    });
  });
}
