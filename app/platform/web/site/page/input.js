// This hands the player's fingers, mouse, pen and keys to the program.

import { takePasted } from "./clipboard.js";
import { isRaised } from "./curtain.js";
import { isField } from "./mirror.js";

/** @typedef {import("./program.js").Program} Program */

const LINE_PIXELS = 40;
/** A text field keeps every other key for itself. */
const KEYS_THAT_LEAVE_A_FIELD = ["Enter", "Escape", "Tab"];

/**
 * The letter in each place, such as "z" for "KeyW" on a French keyboard, as far as it is known.
 * @type {Map<string, string>}
 */
export const letters = new Map();

/**
 * @param {HTMLElement} stage
 * @param {Program} program
 */
export function forwardPointers(stage, program) {
    /** @param {MouseEvent} event */
    const place = (event) => ({
        x: event.clientX - stage.offsetLeft,
        y: event.clientY - stage.offsetTop,
        time: Math.floor(event.timeStamp),
    });

    /** @param {PointerEvent} event */
    function forward(event) {
        if (isField(event.target)) {
            return;
        }
        const { type, pointerType, pointerId: id } = event;
        // A quick tap on a trackpad can come with no button down.
        const buttons = type === "pointerdown" && event.button === 0 ? event.buttons | 1 : event.buttons;
        // Merged moves would cut the corners of a fast drag.
        const merged = type === "pointermove" && buttons !== 0 ? (event.getCoalescedEvents?.() ?? []) : [];
        for (const step of merged.length > 0 ? merged : [event]) {
            const details = { type, id, buttons, isPen: pointerType === "pen", ...place(step) };
            program.tell(pointerType === "touch" ? "touch" : "mouse", details);
        }
        if (type === "pointerdown" && event.isTrusted && id >= 0) {
            stage.setPointerCapture(id); // The element under the finger may go before the finger does.
        }
    }

    for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
        stage.addEventListener(type, forward);
    }
    stage.addEventListener("pointerleave", (event) => event.pointerType !== "touch" && forward(event));
    // These would move the focus, open a menu or a magnifier, or zoom at a double tap.
    for (const type of ["mousedown", "contextmenu", "touchstart"]) {
        stage.addEventListener(type, (event) => isField(event.target) || event.preventDefault(), { passive: false });
    }
    stage.addEventListener(
        "wheel",
        (event) => {
            if (!event.ctrlKey) {
                const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_PIXELS);
                program.tell("wheel", { pixels, ...place(event) });
            }
        },
        { passive: true },
    );
}

/** @param {Program} program */
export function forwardKeys(program) {
    /** @param {KeyboardEvent} event */
    function forward(event) {
        const control = event.ctrlKey || event.metaKey;
        const startsLine = isField(event.target) && event.key === "Enter" && event.target.enterKeyHint === "enter";
        const belongsToField = startsLine || (isField(event.target) && !KEYS_THAT_LEAVE_A_FIELD.includes(event.key));
        // Safari marks the Enter that ends a Korean syllable only by this number.
        const isComposing = event.isComposing || (event.keyCode === 229 && isField(event.target));
        if (!isRaised() || belongsToField || isComposing || (control && event.key.toLowerCase() === "v")) {
            return;
        }
        if (event.key.length === 1 && !event.altKey) {
            letters.set(event.code, event.key);
        }
        const { key, code, repeat, shiftKey: shift, altKey: alt } = event;
        const time = Math.floor(event.timeStamp);
        if (program.tell("key", { isDown: event.type === "keydown", key, code, repeat, shift, control, alt, time })) {
            event.preventDefault();
        }
    }
    addEventListener("keydown", forward);
    addEventListener("keyup", forward);

    /** @param {ClipboardEvent} event */
    function takeClipboardEvent(event) {
        event.stopPropagation(); // Qt would take it from the page's fields.
        // The text of a paste needs no permission, so Ctrl+V waits for it.
        if (event.type === "paste" && !isField(event.target)) {
            takePasted(event.clipboardData?.getData("text") ?? "");
            for (const isDown of [true, false]) {
                program.tell("key", { isDown, key: "v", control: true, time: Math.floor(event.timeStamp) });
            }
        }
    }
    for (const type of /** @type {const} */ (["copy", "cut", "paste"])) {
        addEventListener(type, takeClipboardEvent, { capture: true });
    }

    // Only Chromium tells the layout before a key is pressed.
    /** @type {Promise<Map<string, string>> | undefined} */
    const layout = /** @type {any} */ (navigator).keyboard?.getLayoutMap();
    layout?.then((map) => map.forEach((letter, code) => letters.set(code, letter))).catch(() => {});
}
