// The service worker caches a new release in the background, and the next load gets it. None of this needs the program.

import { address, delay, prefix, release } from "./site.js";

const PATIENCE_MS = 60_000;
const cachePrefix = `${prefix} release `;

/** Caches this release for offline play, or fetches a newer one. */
export async function lookForUpdate() {
    try {
        const registration = await navigator.serviceWorker.register("service-worker.js");
        await (registration.installing ?? registration.update());
        const worker = registration.installing;
        const installed = new Promise((resolve) => worker?.addEventListener("statechange", resolve));
        await (worker && Promise.race([installed, delay(PATIENCE_MS)]));
    } catch {
        // The page is offline or not secure, and plays on as it is.
    }
}

/** Says whether a reload would bring a newer release. */
export async function hasUpdate() {
    const { newer } = await otherCaches();
    return (await Promise.all(newer.map((cacheName) => caches.match(address, { cacheName })))).some(Boolean);
}

/** Call it once no other tab plays, since that may still need its own. */
export async function dropOlderReleases() {
    await Promise.all((await otherCaches()).older.map((name) => caches.delete(name)));
}

async function otherCaches() {
    const names = ((await window.caches?.keys().catch(() => [])) ?? []).filter((name) => name.startsWith(cachePrefix));
    const own = names.indexOf(cachePrefix + release.folder);
    return own < 0 ? { older: [], newer: [] } : { older: names.slice(0, own), newer: names.slice(own + 1) };
}
