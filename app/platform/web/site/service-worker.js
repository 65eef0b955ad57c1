// This caches its release whole, and serves the newest page that is whole. The build puts RELEASE before this
// text, so that each release is a new worker. It does not matter which worker answers, because a browser may
// take minutes to replace one.
/* global RELEASE */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const site = new URL(worker.registration.scope);
const cachePrefix = `dotcade:${site.pathname} release `;
const cacheName = cachePrefix + RELEASE.folder;

async function cacheRelease() {
    // A host may be half way through an upload, or serve a stale copy. The install then fails, and is tried again.
    const page = await fetch(site, { cache: "no-cache" });
    if (!(await page.clone().text()).includes(RELEASE.folder)) {
        throw new Error("The page belongs to another release.");
    }
    await caches.delete(cacheName); // The order of the caches tells which is the newest.
    const cache = await caches.open(cacheName);
    const requests = Object.entries(RELEASE.hashes).map(
        ([path, integrity]) =>
            new Request(path, { integrity, cache: path.startsWith(RELEASE.folder) ? "force-cache" : "no-cache" }),
    );
    await cache.addAll(requests);
    await cache.put(site, page); // Only now can it be served.
    await worker.skipWaiting();
}

/** @param {Request} request */
async function answer(request) {
    const url = new URL(request.url);
    const path = url.origin + url.pathname.replace(/index\.html$/, "");
    for (const name of (await caches.keys()).filter((name) => name.startsWith(cachePrefix)).reverse()) {
        const cached = await caches.match(path, { cacheName: name, ignoreVary: true });
        if (cached) {
            return cached;
        }
    }
    return fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(cacheRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
