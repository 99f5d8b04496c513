// Electron as a plain browser: one window, with no preload and nothing of the app.
import { app, BrowserWindow } from 'electron';

void app.whenReady().then(() => new BrowserWindow({ width: 400, height: 700 }).loadURL('about:blank'));
