// Serves the web app from a cache. The build sets `edition`, so any change of a file changes this one too, and
// that has browsers install it again.

/**
 * The little that is used of a service worker's scope, whose own types cannot be loaded beside the DOM's.
 * @typedef {{ request: Request, waitUntil(work: Promise<void>): void, respondWith(answer: Promise<Response>): void }} WorkerEvent
 * @type {{
 *   edition: { version: string, files: string[] },
 *   registration: { scope: string },
 *   clients: { claim(): Promise<void> },
 *   skipWaiting(): Promise<void>,
 *   addEventListener(type: string, listener: (event: WorkerEvent) => void): void,
 * }}
 */
const worker = /** @type {never} */ (self);
const { scope } = worker.registration;
/** Caches belong to the whole host, which may have other apps, or this one under another path. */
const PREFIX = `four-fronts ${scope} `;
const CACHE = PREFIX + worker.edition.version;

/** @returns {Promise<void>} */
async function install() {
  const cache = await caches.open(CACHE);
  // Past the browser's own cache, which may still hold the former edition.
  await cache.addAll(worker.edition.files.map((file) => new Request(file, { cache: 'reload' })));
  await worker.skipWaiting();
}

/** @returns {Promise<void>} */
async function activate() {
  const former = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(former.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const { origin, pathname } = new URL(request.url);
  const address = origin + pathname;
  const kept = await caches.match(address === scope ? 'index.html' : address, {
    cacheName: CACHE,
    ignoreVary: true,
  });
  // A copy, since some hosts redirect index.html to the folder, and a page cannot open from a redirected answer.
  return kept ? new Response(kept.body, kept) : fetch(request);
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(activate()));
worker.addEventListener('fetch', (event) => {
  if (event.request.method === 'GET') event.respondWith(answer(event.request));
});
