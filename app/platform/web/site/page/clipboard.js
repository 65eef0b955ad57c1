// This shares and copies text and pictures, and pastes text.

/** @type {string | undefined} */
let pasted;

/** A desktop's share sheet often has no way to copy, which is what people there expect. */
export function hasShareSheet() {
    return "share" in navigator && matchMedia("(pointer: coarse)").matches;
}

/**
 * @param {{text: string, png?: string}} content The picture is in Base64.
 * @returns {Promise<"handed" | "copied" | "refused">}
 */
export async function share({ text, png }) {
    const bytes = Uint8Array.from(atob(png ?? ""), (letter) => letter.charCodeAt(0));
    const picture = png ? new File([bytes], "dotcade.png", { type: "image/png" }) : undefined;
    try {
        if (hasShareSheet()) {
            const plain = /^https?:\S+$/.test(text) ? { url: text } : { text };
            await navigator.share(picture ? { text, files: [picture] } : plain);
            return "handed";
        }
    } catch (error) {
        if (/** @type {DOMException} */ (error).name === "AbortError") {
            return "handed";
        }
    }
    try {
        if (picture) {
            const words = new Blob([text], { type: "text/plain" });
            await navigator.clipboard.write([new ClipboardItem({ [picture.type]: picture, [words.type]: words })]);
        } else {
            await navigator.clipboard.writeText(text);
        }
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
