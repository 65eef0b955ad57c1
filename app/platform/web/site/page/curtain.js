// The curtain covers the program while it loads, and whenever it cannot go on.

import { byId } from "./site.js";

const english = {
    unsupported: "This browser cannot run Dotcade. Try a newer one.",
    download: "Dotcade could not be downloaded. Check your connection.",
    crashed: "Dotcade has stopped. Your saved scores are still here.",
    unreadable: "The browser did not hand over your saved scores. Nothing was changed.",
    elsewhere: "Dotcade is open in another tab.",
    again: "Try again",
    here: "Play here",
    rescue: "Download my scores",
    licences: "Licences",
};

/**
 * This text is model-translated.
 * @type {typeof english}
 */
const korean = {
    unsupported: "이 브라우저에서는 Dotcade를 실행할 수 없습니다. 최신 브라우저로 열어 보세요.",
    download: "Dotcade를 내려받지 못했습니다. 인터넷 연결을 확인하세요.",
    crashed: "Dotcade가 멈췄습니다. 저장된 점수는 그대로 있습니다.",
    unreadable: "브라우저에서 저장된 점수를 읽지 못했습니다. 바뀐 것은 없습니다.",
    elsewhere: "Dotcade가 다른 탭에서 열려 있습니다.",
    again: "다시 시도",
    here: "여기서 하기",
    rescue: "내 점수 내려받기",
    licences: "라이선스",
};

/** @typedef {"unsupported" | "download" | "crashed" | "unreadable" | "elsewhere"} Cause */

/** @param {string} code */
export function setLanguage(code) {
    document.documentElement.lang = code;
    byId("licences").textContent = words().licences;
}

/** @param {number} share From 0 to 1. */
export function showProgress(share) {
    document.body.dataset.state ??= "loading";
    byId("progress").setAttribute("value", String(share));
}

export function raise() {
    if (!hasFallen()) {
        document.body.dataset.state = "running";
        byId("curtain").hidden = true;
    }
}

export function isRaised() {
    return document.body.dataset.state === "running";
}

export function hasFallen() {
    return !isRaised() && document.body.dataset.state !== "loading";
}

/**
 * Only the first cause is told, since the later ones follow from it.
 * @param {Cause} cause
 * @param {() => unknown} tryAgain
 */
export function fall(cause, tryAgain) {
    if (hasFallen()) {
        return;
    }
    document.body.dataset.state = cause;
    byId("stage").inert = true;
    byId("curtain").hidden = false;
    byId("progress").hidden = true;
    byId("message").textContent = words()[cause];
    offer("again", cause === "elsewhere" ? words().here : words().again, tryAgain).focus();
}

/** @param {() => unknown} download */
export function offerRescue(download) {
    offer("rescue", words().rescue, download);
}

/**
 * @param {string} id
 * @param {string} text
 * @param {() => unknown} action
 */
function offer(id, text, action) {
    return Object.assign(byId(id), { textContent: text, onclick: action, hidden: false });
}

function words() {
    return document.documentElement.lang === "ko" ? korean : english;
}
