// The service worker, which keeps the whole site so that it works offline.
// `damero site` writes `VERSION` and `FILES` above this. A rebuilt site so has a new service
// worker, which fetches every file again and then drops the old ones.

// Caches belong to a whole host, which may have several sites.
const FAMILY = `damero ${self.registration.scope} `;
const CACHE = FAMILY + VERSION;
const KEPT = new Set(FILES.map((name) => new URL(name, self.location).pathname));

self.addEventListener("install", (event) => event.waitUntil(keepAll()));
self.addEventListener("activate", (event) => event.waitUntil(dropOlder()));
self.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  const path = url.pathname.replace(/\/$/, "/index.html");
  if (event.request.method === "GET" && url.origin === self.location.origin && KEPT.has(path)) {
    event.respondWith(kept(path, event.request));
  }
});

async function keepAll() {
  const cache = await caches.open(CACHE);
  await Promise.all([...KEPT].map((path) => keep(cache, path)));
  await self.skipWaiting();
}

async function keep(cache, path) {
  const response = await fetch(path, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  // A new response, since some hosts redirect index.html, and no page opens from a kept redirect.
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  await cache.put(path, new Response(await response.blob(), { headers }));
}

async function dropOlder() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function kept(path, request) {
  return (await caches.match(path, { cacheName: CACHE })) ?? fetch(request);
}
