import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { isAppAddress } from './address.ts';

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self'",
  // Svelte and bits-ui write style attributes, and transitions add style elements.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self' data:",
  "media-src 'self' data:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const contentTypes = new Map([
  ['.html', 'text/html; charset=utf-8'],
  ['.js', 'text/javascript; charset=utf-8'],
  ['.css', 'text/css; charset=utf-8'],
  ['.txt', 'text/plain; charset=utf-8'],
  ['.json', 'application/json'],
  ['.svg', 'image/svg+xml'],
  ['.png', 'image/png'],
  ['.woff2', 'font/woff2'],
]);

/** A name that the build could have made: no dots first, no separators, drive letters or escapes. */
const PLAIN_NAME = /^[\w-][\w.-]*$/;

/** The built page's file at `address`. Nothing outside `root` can be named. */
export async function serveAsset(root: string, address: string): Promise<Response> {
  const names = isAppAddress(address) ? new URL(address).pathname.split('/').slice(1) : [];
  if (names.length === 0 || !names.every((name) => PLAIN_NAME.test(name))) {
    return new Response(null, { status: 403 });
  }
  const path = join(root, ...names);
  const bytes = await readFile(path).catch(() => null);
  if (!bytes) return new Response(null, { status: 404 });
  return new Response(bytes, {
    headers: {
      'Content-Type': contentTypes.get(extname(path)) ?? 'application/octet-stream',
      'Content-Security-Policy': CONTENT_SECURITY_POLICY,
      'X-Content-Type-Options': 'nosniff',
    },
  });
}
