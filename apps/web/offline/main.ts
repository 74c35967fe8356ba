// The service worker. It keeps the site from the first visit, and the solver's weights once fetched.

declare const self: ServiceWorkerGlobalScope;
/** From build.ts: a digest of the site, and its files but for the weights. */
declare const VERSION: string;
declare const FILES: string[];
/** It gives the SHA-256 of each file of weights. */
declare const WEIGHT_DIGESTS: Record<string, string>;

// Several copies of the site may share an origin.
const prefix = `${self.registration.scope} `;
const cacheName = prefix + VERSION;

async function install(): Promise<void> {
  const cache = await caches.open(cacheName);
  const keep = async (file: string): Promise<void> => {
    const response = await fetch(file, { cache: "no-cache" });
    if (!response.ok) throw new Error(`${file}: ${response.status}`);
    // Many servers redirect index.html, and a browser refuses such a reply as a page. A copy passes.
    await cache.put(file, new Response(await response.blob(), response));
  };
  await Promise.all(FILES.map(keep));
}

/** A school's filter or a hotel's portal may answer any address with a page of its own. */
async function keepIfWhole(cache: Cache, url: string, digest: string, reply: Response) {
  const bytes = await reply.arrayBuffer();
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  if (btoa(String.fromCharCode(...hash)) === digest) await cache.put(url, new Response(bytes));
}

async function activate(): Promise<void> {
  const older = (await caches.keys()).filter(
    (name) => name.startsWith(prefix) && name !== cacheName,
  );
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function respond(event: FetchEvent): Promise<Response> {
  const cache = await caches.open(cacheName);
  const kept = await cache.match(event.request, { ignoreSearch: true });
  if (kept) return kept;
  const response = await fetch(event.request);
  const { url } = event.request;
  const digest = WEIGHT_DIGESTS[url.slice(url.lastIndexOf("/") + 1)];
  if (digest) event.waitUntil(keepIfWhole(cache, url, digest, response.clone()));
  return response;
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => event.respondWith(respond(event)));

export {};
