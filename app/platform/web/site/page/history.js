// This gives each open page an entry in the browser's history, so that the browser's Back is the program's.

export class History {
    #program;
    /** The program has this many pages open. */
    #depth = 1;
    /** This code opens the top page again after a reload. Most pages have none. */
    #code = "";
    /** The history stands at the entry of this page. */
    #entry = 1;
    #isTravelling = false;
    #hasStarted = false;

    /** @param {import("./program.js").Program} program */
    constructor(program) {
        this.#program = program;
    }

    get isAtLauncher() {
        return this.#depth === 1;
    }

    /** Call it once the program runs. A link stays in the address until then, so that a retry keeps it. */
    start() {
        addEventListener("popstate", () => this.#arrive());
        // After a reload, the entries of the pages that were open are still there.
        this.#settleAt(history.state?.depth ?? 1);
    }

    /**
     * @param {number} depth
     * @param {string} code
     */
    showPage(depth, code) {
        this.#depth = depth;
        this.#code = code;
        // A page that replaces another closes and opens in one event.
        queueMicrotask(() => this.#follow());
    }

    #arrive() {
        // A link that is opened in this tab makes an entry without a state.
        const entry = history.state?.depth ?? this.#entry + 1;
        if (!this.#isTravelling) {
            for (let steps = this.#entry - entry; steps > 0; --steps) {
                this.#program.tell("back");
            }
        }
        this.#settleAt(entry);
    }

    /** @param {number} entry */
    #settleAt(entry) {
        const fragment = location.hash.slice(1) || (!this.#hasStarted && history.state?.code);
        const address = Object.assign(new URL(location.href), { hash: "" });
        if (this.#hasStarted && entry === 1 && this.isAtLauncher) {
            // A reload of the launcher must not open the game that was left.
            ["game", "mode", "autoplay", "bot"].forEach((key) => address.searchParams.delete(key));
        }
        history.replaceState({ depth: entry }, "", address);
        this.#entry = entry;
        this.#isTravelling = false;
        this.#hasStarted = true;
        if (fragment) {
            this.#program.tell("link", { fragment });
        }
        this.#follow();
    }

    #follow() {
        if (!this.#hasStarted || this.#isTravelling) {
            return;
        }
        while (this.#entry < this.#depth) {
            history.pushState({ depth: ++this.#entry }, "");
        }
        if (this.#entry > this.#depth) {
            this.#isTravelling = true;
            history.go(this.#depth - this.#entry);
        } else if ((history.state?.code ?? "") !== this.#code) {
            history.replaceState({ depth: this.#entry, code: this.#code }, "");
        }
    }
}
