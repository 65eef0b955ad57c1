// This shares, copies and pastes text.

/** @type {string | undefined} */
let pasted;

/** A desktop's share sheet often has no way to copy, which is what people there expect. */
export function hasShareSheet() {
    return "share" in navigator && matchMedia("(pointer: coarse)").matches;
}

/**
 * @param {string} text
 * @returns {Promise<"handed" | "copied" | "refused">}
 */
export async function share(text) {
    try {
        if (hasShareSheet()) {
            await navigator.share(/^https?:\S+$/.test(text) ? { url: text } : { text });
            return "handed";
        }
    } catch (error) {
        if (/** @type {DOMException} */ (error).name === "AbortError") {
            return "handed";
        }
    }
    try {
        await navigator.clipboard.writeText(text);
        return "copied";
    } catch {
        return "refused";
    }
}

/**
 * The program gets this text if it reads the clipboard during the present event.
 * @param {string} text
 */
export function takePasted(text) {
    pasted = text;
    queueMicrotask(() => (pasted = undefined));
}

/** Returns null if the browser or the player does not allow it. */
export async function readClipboard() {
    try {
        return pasted ?? (await navigator.clipboard.readText());
    } catch {
        return null;
    }
}
