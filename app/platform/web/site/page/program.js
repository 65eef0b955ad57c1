// This is the page's end of app/platform/web/Bridge.h.

import { release } from "./site.js";

const DATA_FOLDER = "/data";

/**
 * These are the parts of Emscripten's module that the page uses.
 * @typedef {object} Instance
 * @property {any} FS
 * @property {Uint8Array} HEAPU8
 * @property {(words: string[]) => void} callMain
 * @property {(text: string) => number} stringToNewUTF8
 * @property {(event: number) => number} _tellProgram
 */

/** @typedef {Record<string, (argument: any) => unknown>} Services */

export class Program {
    /** @type {Instance | undefined} */
    #instance;
    #isCalling = false;
    #isRunning = false;

    /**
     * @param {WebAssembly.Module} code
     * @param {HTMLElement} screen
     * @param {Services} services
     */
    async load(code, screen, services) {
        const { default: createProgram } = await import(new URL(`${release.folder}/dotcade.js`, location.href).href);
        this.#instance = await new Promise((resolve, reject) => {
            createProgram({
                noInitialRun: true,
                qtContainerElements: [screen],
                answer: (/** @type {string} */ request) => this.#answer(services, request),
                /**
                 * @param {WebAssembly.Imports} imports
                 * @param {(instance: WebAssembly.Instance) => void} done
                 */
                instantiateWasm(imports, done) {
                    WebAssembly.instantiate(code, imports).then(done).catch(reject);
                    return {};
                },
            }).then(resolve, reject);
        });
    }

    /** @param {import("./storage.js").Files} data */
    run(data) {
        this.#instance?.FS.mkdir(DATA_FOLDER);
        data.forEach((bytes, name) => this.writeFile(`${DATA_FOLDER}/${name}`, bytes));
        this.#isRunning = true;
        this.#instance?.callMain([]);
    }

    stop() {
        this.#isRunning = false;
    }

    /**
     * Hands an event to the program, and returns whether that used it.
     * @param {string} event
     * @param {object} details
     * @returns {boolean}
     */
    tell(event, details = {}) {
        if (this.#isCalling) {
            // A service can cause an event, as focusing does, and Qt is then in the middle of something.
            queueMicrotask(() => this.tell(event, details));
            return false;
        }
        const instance = this.#isRunning ? this.#instance : undefined;
        return Boolean(instance?._tellProgram(instance.stringToNewUTF8(JSON.stringify([event, details]))));
    }

    /**
     * The program takes the bytes over.
     * @param {string} path
     * @param {Uint8Array} bytes
     */
    writeFile(path, bytes) {
        this.#instance?.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        this.#instance?.FS.writeFile(path, bytes, { canOwn: true });
    }

    /**
     * These are views of the files and no copies, so they hold only until the program runs again.
     * @returns {import("./storage.js").Files}
     */
    dataFiles() {
        const folder = this.#instance?.FS.lookupPath(DATA_FOLDER).node;
        const files = Object.values(folder.contents).filter((node) => node.usedBytes > 0);
        return new Map(
            files.map((node) => [
                node.name,
                new Uint8Array(node.contents.buffer, node.contents.byteOffset, node.usedBytes),
            ]),
        );
    }

    /**
     * @param {number} address
     * @param {number} size
     */
    copyMemory(address, size) {
        return this.#instance?.HEAPU8.slice(address, address + size) ?? new Uint8Array();
    }

    /**
     * @param {Services} services
     * @param {string} request
     */
    #answer(services, request) {
        const [service, argument, ticket] = JSON.parse(request);
        this.#isCalling = true;
        const answer = services[service](argument);
        this.#isCalling = false;
        if (ticket === undefined) {
            return JSON.stringify([answer]);
        }
        Promise.resolve(answer).then((value) => this.tell("answer", { ticket, value }));
        return "[]";
    }
}
