// These are the facts about this site and this release that the other modules share.

/** The address of the site's folder. */
export const address = new URL(".", location.href).href;

/** One host may serve many sites, so every database, cache and lock has this in its name. */
export const prefix = `dotcade:${new URL(address).pathname}`;

/**
 * The build writes this into the page. The sizes are those before compression.
 * @type {{ folder: string, sizes: Record<string, number>, koreanFont: string }}
 */
export const release = JSON.parse(byId("release").textContent ?? "");

/** @param {string} id */
export function byId(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {number} milliseconds */
export function delay(milliseconds) {
    return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

export async function untilVisible() {
    while (document.hidden) {
        await new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
    }
}
