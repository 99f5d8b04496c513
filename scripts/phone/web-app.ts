import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { words } from '#renderer/games/steam-diesel/referee/words.ts';
import { BACKDROPS, sourceOf } from './html.ts';

const REGISTRATION = `if (location.protocol !== 'file:') navigator.serviceWorker?.register('service-worker.js');`;

// Every address is relative, so the folder works under any path. Not every host serves a folder's index.
const MANIFEST = {
  name: words.counter.en,
  short_name: words.name.en,
  name_localized: { ru: words.counter.ru },
  short_name_localized: { ru: words.name.ru },
  description: words.purpose.en,
  start_url: 'index.html',
  scope: './',
  display: 'standalone',
  orientation: 'portrait',
  background_color: BACKDROPS.dark,
  theme_color: BACKDROPS.dark,
  icons: [
    { src: 'icon.png', sizes: '512x512', type: 'image/png' },
    { src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' },
  ],
};

/** The page with links to the files beside it, and a policy that lets it load those. */
function installable(page: string): string {
  const links = '<link rel="manifest" href="manifest.json">\n<link rel="apple-touch-icon" href="icon.png">';
  return page
    .replace('img-src', `manifest-src 'self'; worker-src 'self'; img-src 'self'`)
    .replace('script-src', `script-src ${sourceOf(REGISTRATION)}`)
    .replace('</head>', `${links}\n<script>${REGISTRATION}</script>\n</head>`);
}

/** Writes the page as a web app that can be installed and needs no network after its first visit. */
export function writeWebApp(page: string, folder: string): void {
  const files = {
    'index.html': installable(page),
    'manifest.json': JSON.stringify(MANIFEST, null, 2),
    'icon.png': readFileSync('resources/icon.png'),
    'icon.svg': readFileSync('resources/icon.svg'),
  };
  const hash = createHash('sha256');
  for (const contents of Object.values(files)) hash.update(contents);
  const edition = JSON.stringify({ version: hash.digest('hex').slice(0, 16), files: Object.keys(files) });
  const worker = `self.edition = ${edition};\n${readFileSync('scripts/phone/service-worker.js', 'utf8')}`;

  mkdirSync(folder, { recursive: true });
  for (const [name, contents] of Object.entries({ ...files, 'service-worker.js': worker }))
    writeFileSync(join(folder, name), contents);
}
