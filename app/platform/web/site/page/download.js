// This fetches the program and its fonts.

import { prefix, release } from "./site.js";

/**
 * @param {(share: number) => void} showProgress
 * @returns {Promise<{ program: WebAssembly.Module, fonts: Map<string, Uint8Array> }>}
 */
export async function fetchProgram(showProgress) {
    const total = Object.values(release.sizes).reduce((sum, size) => sum + size);
    let arrived = 0;

    /** @param {string} name */
    async function fetchCounted(name) {
        const response = await fetchWhole(`${release.folder}/${name}`);
        // The response itself goes to the compiler, because only then does a browser keep the compiled code.
        const reader = response.clone().body?.getReader();
        const count = async () => {
            for (let piece; (piece = await reader?.read())?.value;) {
                showProgress((arrived += piece.value.length) / total);
            }
        };
        count().catch(() => {}); // Whoever reads the response meets the same failure.
        return response;
    }

    const fonts = new Map();
    const [program] = await Promise.all([
        fetchCounted("dotcade.wasm").then(compile),
        ...Object.keys(release.sizes)
            .filter((name) => name !== "dotcade.wasm")
            .map(async (name) => fonts.set(name, await bytesOf(await fetchCounted(name)))),
    ]);
    return { program, fonts };
}

/** It outlives a release, so the page keeps it in a cache of its own. */
export async function fetchKoreanFont() {
    const cache = await openFontCache();
    let response = await cache?.match(release.koreanFont);
    if (!response) {
        response = await fetchWhole(release.koreanFont);
        await Promise.all(((await cache?.keys()) ?? []).map((older) => cache?.delete(older)));
        await cache?.put(release.koreanFont, response.clone()).catch(() => {}); // It serves this visit even so.
    }
    return bytesOf(response);
}

export async function hasUsedKorean() {
    return Boolean((await (await openFontCache())?.keys())?.length);
}

async function openFontCache() {
    try {
        return await caches.open(`${prefix} fonts`);
    } catch {
        return undefined; // The page is not secure, or may not store anything.
    }
}

/** @param {string} path */
export async function fetchWhole(path) {
    const response = await fetch(path);
    if (!response.ok) {
        throw new Error(`${path}: ${response.status}`);
    }
    return response;
}

/** @param {Response} response */
async function compile(response) {
    // Not every host names the type that streaming demands.
    return response.headers.get("Content-Type") === "application/wasm"
        ? WebAssembly.compileStreaming(response)
        : WebAssembly.compile(await response.arrayBuffer());
}

/** @param {Response} response */
async function bytesOf(response) {
    return new Uint8Array(await response.arrayBuffer());
}
