// Keeps the site on the device, so that it opens offline. `make site` puts `SITE` before this: the
// page's HTML, the `shell` of files that it always needs, and the `downloads` that it keeps itself.
//
// A path in a folder changes with its content. So a new version can take over at once, while the pages
// that are open go on with their own files.

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = new URL(service.registration.scope).pathname;
const STORAGE_NAME = `bogglekit ${SCOPE}`;

service.addEventListener("install", (event) => event.waitUntil(install()));
service.addEventListener("activate", (event) => event.waitUntil(service.clients.claim()));
service.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = pathOf(request);
  if (request.mode === "navigate" && ["", "index.html"].includes(path)) {
    const headers = { "Content-Type": "text/html; charset=utf-8" };
    event.respondWith(new Response(SITE.html, { headers }));
    event.waitUntil(deleteOldFiles());
  } else if (/^(page-|pyodide-|licences|manifest)/.test(path)) {
    event.respondWith(keptOrFetched(request));
  }
});

/** Fetches the shell, and the new version of each download that is kept. */
async function install() {
  const cache = await caches.open(STORAGE_NAME);
  const kept = (await cache.keys()).map(pathOf);
  const nameOf = (/** @type {string} */ path) => path.slice(0, path.lastIndexOf("-"));
  const downloads = SITE.downloads.filter((path) => kept.map(nameOf).includes(nameOf(path)));
  const isKept = (/** @type {string} */ path) => path.includes("/") && kept.includes(path);
  await cache.addAll([...SITE.shell, ...downloads].filter((path) => !isKept(path)));
  await service.skipWaiting();
}

/** @param {Request} request */
async function keptOrFetched(request) {
  const options = { cacheName: STORAGE_NAME, ignoreVary: true };
  return (await caches.match(request, options).catch(() => null)) ?? fetch(request);
}

/** Deletes the files of other versions, unless a page may be using them. */
async function deleteOldFiles() {
  const pages = await service.clients.matchAll(); // without the one that is being opened
  const { installing, waiting } = service.registration;
  if (pages.length > 0 || installing || waiting) return;
  const cache = await caches.open(STORAGE_NAME);
  const current = [...SITE.shell, ...SITE.downloads];
  const old = (await cache.keys()).filter((each) => !current.includes(pathOf(each)));
  await Promise.all(old.map((each) => cache.delete(each)));
}

/** @param {Request} request */
function pathOf({ url }) {
  return new URL(url).pathname.slice(SCOPE.length);
}
