import { app, BrowserWindow, screen, type BaseWindow } from 'electron';
import { NOTICE_CHANNEL, PUBLIC_SWITCH, type Notice } from '#worker/protocol/bridge.ts';
import { HOME_ADDRESS } from '../window/address.ts';
import { PRELOAD_PATH } from '../window/preload-path.ts';
import { raiseWindow } from '../window/window.ts';
import { displayLock } from './awake.ts';

const ADDRESS = new URL('/desk/public.html', HOME_ADDRESS).href;
const SIZE = { width: 1280, height: 720, minWidth: 640, minHeight: 360 };

const opened = new WeakSet<BaseWindow>();

export function isPublicWindow(window: BaseWindow | undefined): boolean {
  return window !== undefined && opened.has(window);
}

/** The window that players may look at. It has no bridge, so it knows only the last notice posted. */
export class PublicWindow {
  readonly #desk: BrowserWindow;
  readonly #keepAwake = displayLock();
  #window: BrowserWindow | null = null;
  #notice: Notice | null = null;

  constructor(desk: BrowserWindow) {
    this.#desk = desk;
  }

  post(notice: Notice): void {
    this.#notice = notice;
    this.#deliver();
  }

  async open(): Promise<void> {
    if (this.#window) return raiseWindow(this.#window);
    const window = (this.#window = this.#create());
    this.#keepAwake(true);
    window.on('closed', () => {
      this.#window = null;
      this.#keepAwake(false);
    });
    window.webContents.on('did-finish-load', () => this.#deliver());
    // Nothing is lost with a crashed page, and the desk can open another.
    window.webContents.on('render-process-gone', () => window.close());
    window.webContents.on('before-input-event', (_event, { type, key }) => {
      if (type === 'keyDown' && key === 'F11') window.setFullScreen(!window.isFullScreen());
    });
    await window.loadURL(ADDRESS);
  }

  #deliver(): void {
    if (this.#notice) this.#window?.webContents.send(NOTICE_CHANNEL, this.#notice);
  }

  /** On another display if there is one, since that is what faces the players. */
  #create(): BrowserWindow {
    const deskDisplay = screen.getDisplayMatching(this.#desk.getBounds());
    const { workArea } = screen.getAllDisplays().find(({ id }) => id !== deskDisplay.id) ?? deskDisplay;
    const window = new BrowserWindow({
      ...SIZE,
      x: workArea.x,
      y: workArea.y,
      title: app.name,
      useContentSize: true,
      autoHideMenuBar: true,
      backgroundColor: this.#desk.getBackgroundColor(),
      webPreferences: {
        preload: PRELOAD_PATH,
        additionalArguments: [PUBLIC_SWITCH],
        sandbox: true,
        contextIsolation: true,
        spellcheck: false,
        backgroundThrottling: false,
      },
    });
    opened.add(window);
    window.removeMenu();
    return window;
  }
}
