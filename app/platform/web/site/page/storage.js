// This keeps the program's data folder in IndexedDB. docs/web.md gives the format and the reasons.

import { prefix } from "./site.js";

const PIECE_BYTES = 16384;
const REMEMBERED_TURNS = 1000;

/** @typedef {Map<string, Uint8Array>} Files */
/** @typedef {"committed" | "full" | "forbidden" | "displaced"} Outcome */

/** Returns nothing if the browser lets the page store nothing. */
export async function openStorage() {
    try {
        return new Storage(await connect());
    } catch {
        return undefined;
    }
}

export class Storage {
    /**
     * What the storage is sure to hold. A piece that is on its way there is null.
     * @type {Map<string, Uint8Array | null>}
     */
    #pieces = new Map();
    #turn = 0;
    #lastCommit = 0;
    #database;

    /** @param {IDBDatabase} database */
    constructor(database) {
        this.#database = database;
    }

    /** Reads the files, and ends the turn of whichever tab had them before. */
    async takeOver() {
        const transaction = this.#database.transaction("turns", "readwrite");
        const turns = transaction.objectStore("turns");
        const last = await resultOf(turns.openCursor(null, "prev"));
        this.#turn = Number(last?.key ?? 0) + 1;
        turns.put(true, this.#turn);
        turns.delete(IDBKeyRange.upperBound(this.#turn - REMEMBERED_TURNS));
        // A full storage must still open. The first commit then claims the turn.
        await endOf(transaction).catch(() => {});
        return this.read();
    }

    /** @returns {Promise<Files>} */
    async read() {
        const store = this.#database.transaction("pieces").objectStore("pieces");
        const [keys, pieces] = await Promise.all([resultOf(store.getAllKeys()), resultOf(store.getAll())]);
        this.#pieces = new Map(keys.map((key, index) => [String(key), pieces[index]]));
        return join(/** @type {Files} */ (this.#pieces));
    }

    /**
     * Makes the storage hold these files, all or none. The transaction is under way when this returns, so it
     * also serves a page that is closing.
     * @param {Files} files
     * @returns {Promise<Outcome>}
     */
    async commit(files) {
        const serial = ++this.#lastCommit;
        const wanted = split(files);
        const changes = new Map();
        for (const key of new Set([...wanted.keys(), ...this.#pieces.keys()])) {
            if (!areEqual(wanted.get(key), this.#pieces.get(key))) {
                changes.set(key, wanted.get(key)?.slice());
                this.#pieces.set(key, null);
            }
        }
        try {
            await (changes.size > 0 ? this.#write(changes) : undefined);
        } catch (error) {
            return this.#explain(/** @type {DOMException} */ (error));
        }
        if (serial === this.#lastCommit) {
            changes.forEach((piece, key) => (piece ? this.#pieces.set(key, piece) : this.#pieces.delete(key)));
        }
        return "committed";
    }

    /** @param {Map<string, Uint8Array | undefined>} changes */
    #write(changes) {
        const transaction = this.#database.transaction(["pieces", "turns"], "readwrite", { durability: "strict" });
        // Adding the next turn fails the whole transaction if another tab has taken that turn.
        const turns = transaction.objectStore("turns");
        turns.add(true, this.#turn + 1);
        turns.delete(this.#turn + 1);
        turns.put(true, this.#turn);
        const pieces = transaction.objectStore("pieces");
        changes.forEach((piece, key) => (piece ? pieces.put(piece, key) : pieces.delete(key)));
        transaction.commit();
        return endOf(transaction);
    }

    /**
     * @param {DOMException | null} error
     * @returns {Promise<Outcome>}
     */
    async #explain(error) {
        if (error?.name === "ConstraintError") {
            return "displaced";
        }
        if (error?.name === "QuotaExceededError") {
            return "full";
        }
        // The connection is lost, as when the site's data is cleared. The next commit writes everything anew.
        this.#pieces.forEach((_, key) => this.#pieces.set(key, null));
        ++this.#lastCommit;
        this.#database.close();
        this.#database = await connect().catch(() => this.#database);
        return "forbidden";
    }
}

/** @returns {Promise<IDBDatabase>} */
function connect() {
    const request = indexedDB.open(prefix, 1);
    request.onupgradeneeded = () => ["pieces", "turns"].forEach((name) => request.result.createObjectStore(name));
    return resultOf(request);
}

/**
 * The keys sort as the pieces lie in their files.
 * @param {Files} files
 */
function split(files) {
    /** @type {Files} */
    const pieces = new Map();
    for (const [name, bytes] of files) {
        for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
            pieces.set(`${name}/${String(start).padStart(10, "0")}`, bytes.subarray(start, start + PIECE_BYTES));
        }
    }
    return pieces;
}

/** @param {Files} pieces */
function join(pieces) {
    /** @type {Files} */
    const files = new Map();
    // A file's last piece tells its length.
    for (const [key, piece] of [...pieces].reverse()) {
        const [name, start] = key.split("/");
        const bytes = files.get(name) ?? new Uint8Array(Number(start) + piece.length);
        bytes.set(piece, Number(start));
        files.set(name, bytes);
    }
    return files;
}

/**
 * @param {Uint8Array | undefined} one
 * @param {Uint8Array | null | undefined} other
 */
function areEqual(one, other) {
    if (!one || !other || one.length !== other.length) {
        return false;
    }
    // A large store is compared at every checkpoint, and words are four times as quick as bytes.
    const Words = one.length % 4 === 0 ? Int32Array : Uint8Array;
    const [left, right] = [one, other].map(
        (bytes) =>
            new Words(
                /** @type {ArrayBuffer} */ (bytes.buffer),
                bytes.byteOffset,
                bytes.length / Words.BYTES_PER_ELEMENT,
            ),
    );
    for (let index = 0; index < left.length; ++index) {
        if (left[index] !== right[index]) {
            return false;
        }
    }
    return true;
}

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
function resultOf(request) {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
}

/** @param {IDBTransaction} transaction */
function endOf(transaction) {
    return new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
    });
}
