import { AxeBuilder } from '@axe-core/playwright';
import { _electron, expect, type Locator } from '@playwright/test';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, extname, join } from 'node:path';
import { ensureDisplay } from '#scripts/setup/display.mjs';
import { clippedText } from '../harness/clipping.ts';

const SCREEN = { width: 360, height: 640 };
const LEAST_TARGET = 44;
const TYPES: Record<string, string> = { '.html': 'text/html', '.js': 'text/javascript' };

/** A static host with the folder under a sub-path. As some do, it redirects index.html to the folder. */
export async function host(folder: string) {
  const path = '/games/counter/';
  const server = createServer(async ({ url = '' }, response) => {
    if (url === `${path}index.html`) return response.writeHead(308, { Location: path }).end();
    const name = url === path ? 'index.html' : basename(url);
    const bytes = url.startsWith(path) && (await readFile(join(folder, name)).catch(() => null));
    if (!bytes) return response.writeHead(404).end();
    return response
      .writeHead(200, { 'Content-Type': TYPES[extname(name)] ?? 'application/octet-stream' })
      .end(bytes);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`,
    close: () => server.close().closeAllConnections(),
  };
}

/** Chromium with a phone's screen and a finger. */
export async function openHandset(profile: string) {
  await ensureDisplay();
  const browser = await _electron.launch({
    executablePath: process.env.ELECTRON_EXEC_PATH,
    args: [
      join(import.meta.dirname, 'browser.mjs'),
      `--user-data-dir=${profile}`,
      '--disable-gpu',
      '--disable-dev-shm-usage',
    ],
    colorScheme: 'dark',
    locale: 'en-GB',
  });
  const page = await browser.firstWindow();
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setDeviceMetricsOverride', { ...SCREEN, deviceScaleFactor: 1, mobile: true });
  await session.send('Emulation.setTouchEmulationEnabled', { enabled: true });
  let seconds = Date.now() / 1000;

  /** Taps without scrolling. Each tap carries its own time, a second after the last, so no test waits. */
  async function tap(target: Locator, times = 1) {
    const { x, y, width, height } = (await target.boundingBox())!;
    expect(y + height, `${target} is on screen`).toBeLessThanOrEqual(SCREEN.height);
    seconds += 1;
    for (let count = 0; count < times; count++, seconds += 0.45) {
      // Too slow for Chromium to count as a double click, so only the page's own guard can drop the second.
      const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
      await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp: seconds });
      await session.send('Input.dispatchTouchEvent', {
        type: 'touchEnd',
        touchPoints: [],
        timestamp: seconds,
      });
    }
  }

  /** Nothing scrolls or is cut off, every target suits a thumb, and axe finds nothing. */
  async function expectFit() {
    const faults = await page.evaluate((least) => {
      for (const animation of document.getAnimations()) animation.finish();
      const small = [...document.querySelectorAll('button, input, a, summary')].filter((target) => {
        const { width, height } = target.getBoundingClientRect();
        return Math.min(width, height) < least;
      });
      const scrolling = [...document.querySelectorAll('html, .panel')].filter(
        (box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight,
      );
      return [...small, ...scrolling].map((element) => element.outerHTML.slice(0, 200));
    }, LEAST_TARGET);
    expect([...faults, ...(await clippedText(page))]).toEqual([]);
    const axeSource = (await page.evaluate(() => 'axe' in window)) ? ';' : undefined;
    const axe = new AxeBuilder({ page, axeSource }).setLegacyMode().options({ resultTypes: ['violations'] });
    expect((await axe.analyze()).violations).toEqual([]);
  }

  return { page, tap, expectFit, close: () => browser.close() };
}
