// This takes files from the player, and gives files to them.

/** A browser may fetch a download only after it has asked where to save it. */
const DOWNLOAD_LIFE_MS = 120_000;

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
export function download(name, bytes) {
    const href = URL.createObjectURL(new Blob([/** @type {BlobPart} */ (bytes)], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE_MS);
}

/** @returns {Promise<File | undefined>} */
export function pickFile() {
    // Safari drops the answer of a chooser that is not in the document.
    const chooser = Object.assign(document.createElement("input"), { type: "file", hidden: true });
    document.body.append(chooser);
    return new Promise((resolve) => {
        chooser.onchange = chooser.oncancel = () => {
            chooser.remove();
            resolve(chooser.files?.[0]);
        };
        chooser.click();
    });
}
