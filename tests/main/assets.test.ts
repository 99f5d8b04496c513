import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { isAppAddress } from '#main/window/address.ts';
import { serveAsset } from '#main/window/assets.ts';
import { scratchFolder } from './fixtures.ts';

function serve(address: string) {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'page/assets'), { recursive: true });
  writeFileSync(join(folder, 'page/assets/worker-1_a.js'), 'code');
  writeFileSync(join(folder, 'secret.txt'), 'secret');
  return serveAsset(join(folder, 'page'), address);
}

test('a built file is served with its type and the policy, which binds workers too', async () => {
  const response = await serve('app://four-fronts/assets/worker-1_a.js?version=2');
  expect(await response.text()).toBe('code');
  expect(response.headers.get('Content-Type')).toContain('text/javascript');
  expect(response.headers.get('Content-Security-Policy')).toContain(
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval';",
  );
});

test.each([
  ['app://four-fronts/../secret.txt', 404],
  ['app://four-fronts/%2e%2e/secret.txt', 404],
  ['app://four-fronts/assets', 404],
  ['app://four-fronts/..%2fsecret.txt', 403],
  ['app://four-fronts/assets\\..\\..\\secret.txt', 403],
  ['app://four-fronts//secret.txt', 403],
  ['app://four-fronts/C:/secret.txt', 403],
  ['app://four-fronts/assets/worker-1_a.js%00', 403],
  ['app://elsewhere/assets/worker-1_a.js', 403],
  ['not an address', 403],
])('%s is refused with %i', async (address, status) => {
  const response = await serve(address);
  expect([response.status, await response.text()]).toEqual([status, '']);
});

test('only the app’s own origin counts as the app', () => {
  expect(isAppAddress('app://four-fronts/index.html#game')).toBe(true);
  const others = [
    'app://four-fronts.invalid/',
    'app://four-fronts@other/',
    'https://four-fronts/',
    'about:blank',
    '',
  ];
  expect(others.filter(isAppAddress)).toEqual([]);
});
