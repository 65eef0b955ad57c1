// This starts the program, and sees it through the life of the tab.

import * as curtain from "./curtain.js";
import { fetchProgram, hasUsedKorean } from "./download.js";
import { download } from "./files.js";
import { History } from "./history.js";
import { forwardKeys, forwardPointers } from "./input.js";
import { Program } from "./program.js";
import { provideKoreanFont, servicesFor } from "./services.js";
import { byId, untilVisible } from "./site.js";
import { openStorage } from "./storage.js";
import { becomeThePlayingTab } from "./tabs.js";
import { dropOlderReleases, hasUpdate, lookForUpdate } from "./updates.js";

const STORE = "scores.sqlite";
/** @type {Map<string, curtain.Cause>} */
const CAUSES_BY_ERROR = new Map([
    ["CompileError", "unsupported"],
    ["RangeError", "unsupported"],
    ["LinkError", "crashed"],
    ["RuntimeError", "crashed"],
]);

const program = new Program();
const history = new History(program);
const opening = openStorage();
/** @type {import("./storage.js").Storage | undefined} */
let storage;
/** @type {Promise<import("./storage.js").Outcome> | undefined} */
let nextCommit;
let isPlaying = false;
let hasAskedToPersist = false;

/** All that is asked for during one event shares a transaction. */
function commit() {
    return (nextCommit ??= Promise.resolve().then(async () => {
        nextCommit = undefined;
        const outcome = (await storage?.commit(program.dataFiles())) ?? "forbidden";
        if (outcome === "displaced") {
            stop("elsewhere");
        }
        return outcome;
    }));
}

/** Pauses the game, and returns whether everything is saved. */
async function stepAway() {
    if (!isPlaying) {
        return true;
    }
    program.tell("away");
    return (await commit()) === "committed";
}

async function giveWay() {
    const isSaved = await stepAway();
    stop("elsewhere");
    if (!isSaved) {
        offerRescue(program.dataFiles());
    }
}

/** @param {curtain.Cause} cause */
function stop(cause) {
    isPlaying = false;
    storage = undefined;
    program.stop();
    curtain.fall(cause, async () => {
        // A release that cannot start may have been mended since.
        await (cause === "elsewhere" ? undefined : lookForUpdate());
        location.reload();
    });
}

/**
 * @param {curtain.Cause} cause
 * @param {unknown} error
 */
async function fail(cause, error) {
    console.error(error);
    const unsaved = isPlaying ? program.dataFiles() : undefined;
    stop(cause);
    lookForUpdate();
    offerRescue(unsaved ?? (await (await opening)?.read()));
}

/** @param {import("./storage.js").Files | undefined} files */
function offerRescue(files) {
    const store = files?.get(STORE);
    if (store) {
        curtain.offerRescue(() => download(STORE, store));
    }
}

/** @param {{depth: number, code: string}} page */
function showPage({ depth, code }) {
    history.showPage(depth, code);
    // Firefox asks the player, so this waits until they are back from their first game.
    if (depth === 1 && curtain.isRaised() && !hasAskedToPersist) {
        hasAskedToPersist = true;
        navigator.storage?.persist?.().catch(() => {});
    }
}

function followTheTab() {
    addEventListener("blur", stepAway);
    addEventListener("pagehide", stepAway);
    document.addEventListener("visibilitychange", async () => {
        if (!document.hidden) {
            lookForUpdate();
            return;
        }
        // An installed app may never be started anew, so it also updates while nobody is looking.
        const isIdle = () => isPlaying && document.hidden && history.isAtLauncher;
        if ((await stepAway()) && isIdle() && (await hasUpdate()) && isIdle()) {
            location.reload();
        }
    });
    // Qt cannot take up a new context. The round is kept, and can be continued.
    byId("screen").firstElementChild?.shadowRoot?.addEventListener(
        "webglcontextlost",
        async () => {
            if (await stepAway()) {
                await untilVisible();
                location.reload();
            } else {
                fail("crashed", "The WebGL context was lost.");
            }
        },
        { capture: true },
    );
}

async function start() {
    const language = navigator.languages.map((tag) => tag.split("-")[0]).find((code) => code === "en" || code === "ko");
    curtain.setLanguage(language ?? "en");
    curtain.showProgress(0);
    /** @type {curtain.Cause} */
    let cause = "unsupported";
    try {
        if (!window.WebAssembly) {
            throw new Error("There is no WebAssembly.");
        }
        cause = "download";
        const { program: code, fonts } = await fetchProgram(curtain.showProgress);
        const started = () => {
            curtain.raise();
            dropOlderReleases().then(lookForUpdate);
        };
        await program.load(code, byId("screen"), { ...servicesFor(program), commit, showPage, started });
        fonts.forEach((bytes, name) => program.writeFile(`/fonts/${name}`, bytes));
        if (language === "ko" || (await hasUsedKorean())) {
            await provideKoreanFont(program);
        }

        cause = "unreadable";
        await untilVisible(); // A tab that opens in the background must not end a round in another.
        const opened = await opening;
        await (opened && becomeThePlayingTab(giveWay));
        const data = (await opened?.takeOver()) ?? new Map();
        if (curtain.hasFallen()) {
            return;
        }

        cause = "crashed";
        storage = opened;
        program.run(data);
        isPlaying = true;
        forwardPointers(byId("stage"), program);
        forwardKeys(program);
        followTheTab();
        history.start();
    } catch (error) {
        fail(CAUSES_BY_ERROR.get(/** @type {Error} */ (error)?.name) ?? cause, error);
    }
}

/** @param {any} error */
function noteCrash(error) {
    if (error?.name === "RuntimeError" || error?.[Symbol.toStringTag] === "WebAssembly.Exception") {
        fail("crashed", error);
    }
}

addEventListener("error", (event) => noteCrash(event.error));
addEventListener("unhandledrejection", (event) => noteCrash(event.reason));
start();
