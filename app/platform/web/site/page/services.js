// This lists what the program may ask of the page, besides its storage and its history.

import { hasShareSheet, readClipboard, share } from "./clipboard.js";
import { setLanguage } from "./curtain.js";
import { fetchKoreanFont } from "./download.js";
import { download, pickFile } from "./files.js";
import { letters } from "./input.js";
import { Mirror } from "./mirror.js";
import { address, byId } from "./site.js";
import { Sound } from "./sound.js";

/**
 * @param {import("./program.js").Program} program
 * @returns {import("./program.js").Services}
 */
export function servicesFor(program) {
    const mirror = new Mirror(byId("mirror"), program);
    const sound = new Sound();
    return {
        announce: (text) =>
            byId("announcer").replaceChildren(Object.assign(document.createElement("p"), { textContent: text })),
        download: (file) => download(file.name, program.copyMemory(file.address, file.size)),
        endOfTask: () => Promise.resolve(),
        fetchKoreanFont: () => provideKoreanFont(program),
        hasShareSheet,
        hasWebGl,
        letterAt: (code) => letters.get(code),
        matches: (query) => matchMedia(query).matches,
        mirror: (items) => mirror.show(items),
        pickFile: ({ path, mostBytes }) => handOverFile(program, path, mostBytes),
        play: (tones) => sound.play(tones),
        query: () => location.search.slice(1),
        readClipboard,
        setColour,
        setLanguage,
        share,
        siteAddress: () => address,
    };
}

/** @type {Promise<boolean> | undefined} */
let koreanFont;

/**
 * Returns whether the program has been given the font.
 * @param {import("./program.js").Program} program
 */
export function provideKoreanFont(program) {
    const provide = async () => {
        try {
            program.writeFile("/fonts/korean.ttf", await fetchKoreanFont());
            return true;
        } catch {
            koreanFont = undefined;
            return false;
        }
    };
    return (koreanFont ??= provide());
}

/**
 * A file that is too large or cannot be read is only described, and the program tells the player.
 * @param {import("./program.js").Program} program
 * @param {string} path
 * @param {number} mostBytes
 */
async function handOverFile(program, path, mostBytes) {
    const file = await pickFile();
    if (file && file.size <= mostBytes) {
        await file.arrayBuffer().then(
            (content) => program.writeFile(path, new Uint8Array(content)),
            () => {},
        );
    }
    return file && { name: file.name, size: file.size };
}

/** @param {boolean} mustBeFast Qt's software renderer is quicker than an emulated GPU. */
function hasWebGl(mustBeFast) {
    const context = document.createElement("canvas").getContext("webgl2", { failIfMajorPerformanceCaveat: mustBeFast });
    context?.getExtension("WEBGL_lose_context")?.loseContext();
    return Boolean(context);
}

/** @param {string} colour */
function setColour(colour) {
    document.documentElement.style.setProperty("--page", colour);
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
}
