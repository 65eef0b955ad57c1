// This lays an element over each of the program's accessible items. A name only ever becomes text.

/**
 * app/platform/web/Mirror.cpp writes these two.
 * @typedef {object} Item
 * @property {number} id
 * @property {string} role
 * @property {string} name
 * @property {string} description
 * @property {number[]} box Its left, top, width and height in the window.
 * @property {boolean} hasFocus
 * @property {boolean} isEnabled
 * @property {boolean} isChecked
 * @property {Item[]} children
 * @property {number[]} [range] The least, present and greatest value.
 * @property {Field} [field]
 *
 * @typedef {object} Field
 * @property {string} text
 * @property {string} hint
 * @property {number} longest
 * @property {boolean} isOneLine
 * @property {boolean} takesLines Enter then starts a new line.
 * @property {boolean} isReadOnly
 * @property {string} colour
 * @property {number} fontSize
 */

/** An iPhone zooms in on a field with smaller text. */
const LEAST_FONT_SIZE = 16;
/** A click this soon after a pointer's release is that pointer's, which the program has had already. */
const CLICK_DELAY_MS = 500;

/** @param {EventTarget | null} target */
export function isField(target) {
    return target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
}

export class Mirror {
    #root;
    /** @type {HTMLElement | undefined} */
    #focused;

    /**
     * @param {HTMLElement} root
     * @param {import("./program.js").Program} program
     */
    constructor(root, program) {
        this.#root = root;
        let releasedAt = -Infinity;
        addEventListener("pointerup", (event) => (releasedAt = event.timeStamp));
        root.addEventListener("click", (event) => {
            if (event.timeStamp - releasedAt > CLICK_DELAY_MS) {
                program.tell("press", { id: idOf(event.target) });
            }
        });
        root.addEventListener(
            "focusin",
            ({ target }) => isField(target) && program.tell("focus", { id: idOf(target) }),
        );
        root.addEventListener(
            "input",
            ({ target }) => isField(target) && program.tell("type", { id: idOf(target), text: target.value }),
        );
    }

    /** @param {Item[]} items */
    show(items) {
        const focused = fill(this.#root, items, [0, 0]);
        if (focused !== this.#focused) {
            this.#focused = focused;
            focused?.focus({ preventScroll: !isField(focused) });
        }
    }
}

/** @param {EventTarget | null} target */
function idOf(target) {
    return Number(/** @type {HTMLElement} */ (target).dataset.id);
}

/**
 * Keeps the elements that are there, so that a reader keeps its place. It returns the one with the focus.
 * @param {HTMLElement} parent
 * @param {Item[]} items
 * @param {number[]} origin
 * @returns {HTMLElement | undefined}
 */
function fill(parent, items, origin) {
    const existing = new Map(
        [...parent.children].map((element) => [idOf(element), /** @type {HTMLElement} */ (element)]),
    );
    const ids = new Set(items.map((item) => item.id));
    existing.forEach((element, id) => ids.has(id) || element.remove());

    let focused;
    for (const [index, item] of items.entries()) {
        const element = existing.get(item.id) ?? create(item);
        if (parent.children[index] !== element) {
            parent.insertBefore(element, parent.children[index] ?? null);
        }
        describe(element, item, origin);
        focused = fill(element, item.children, item.box) ?? (item.hasFocus ? (focused ?? element) : focused);
    }
    return focused;
}

/** @param {Item} item */
function create({ id, field }) {
    const element = document.createElement(!field ? "div" : field.isOneLine ? "input" : "textarea");
    element.dataset.id = String(id);
    return Object.assign(
        element,
        { tabIndex: -1 },
        field && { spellcheck: false, autocomplete: "off", enterKeyHint: field.takesLines ? "enter" : "done" },
        // A capital changes what a board's text means.
        field?.takesLines && { autocapitalize: "off" },
    );
}

/**
 * @param {HTMLElement} element
 * @param {Item} item
 * @param {number[]} origin
 */
function describe(element, item, origin) {
    const { role, name, box, range, field } = item;
    const isText = role === "paragraph" && item.children.length === 0;
    const attributes = {
        role,
        style:
            `left: ${box[0] - origin[0]}px; top: ${box[1] - origin[1]}px; width: ${box[2]}px; height: ${box[3]}px;` +
            (field ? `color: ${field.colour}; font-size: ${Math.max(field.fontSize, LEAST_FONT_SIZE)}px;` : ""),
        hidden: field && box[3] === 0 ? "" : undefined,
        placeholder: field && (field.hint || name),
        maxlength: field?.longest || undefined,
        readonly: field?.isReadOnly ? "" : undefined,
        "aria-label": isText ? undefined : name,
        "aria-description": item.description || undefined,
        "aria-disabled": item.isEnabled ? undefined : true,
        "aria-checked": role === "checkbox" || role === "radio" ? item.isChecked : undefined,
        "aria-level": role === "heading" ? 2 : undefined,
        "aria-valuemin": range?.[0],
        "aria-valuenow": range?.[1],
        "aria-valuemax": range?.[2],
    };
    for (const [attribute, value] of Object.entries(attributes)) {
        if (value === undefined) {
            element.removeAttribute(attribute);
        } else if (element.getAttribute(attribute) !== String(value)) {
            element.setAttribute(attribute, String(value));
        }
    }
    if (isText && element.textContent !== name) {
        element.textContent = name;
    }
    if (field && isField(element) && element.value !== field.text) {
        element.value = field.text;
    }
}
