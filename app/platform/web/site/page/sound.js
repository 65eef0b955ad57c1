// This plays the program's tones through its mixer, which runs on the browser's audio thread.

import { fetchWhole } from "./download.js";
import { release } from "./site.js";

/** This is Mixer::SampleRate. */
const SAMPLE_RATE = 48000;
/** After this long without a press or a sound, the device is let go. */
const SILENCE_MS = 4000;
/** A note that has waited longer for the device no longer belongs to anything on screen. */
const STALE_MS = 250;

export class Sound {
    /** @type {{ context: AudioContext, mixer: Promise<AudioWorkletNode> } | undefined} */
    #output;
    #silence = 0;
    #wantedUntil = 0;

    constructor() {
        // A browser lets sound start only in these events, and a phone that was locked needs another.
        for (const type of ["pointerup", "touchend", "keydown"]) {
            addEventListener(
                type,
                () => performance.now() < this.#wantedUntil && this.#output?.context.resume().catch(() => {}),
            );
        }
    }

    /** @param {number[][]} tones Each has the arguments of addTone in app/platform/web/speaker/main.cpp. */
    play(tones) {
        // Without a device or a secure page, play goes on in silence.
        this.#send(tones).catch(() => {});
    }

    /** @param {number[][]} tones */
    async #send(tones) {
        const askedAt = performance.now();
        const { context, mixer } = (this.#output ??= open());
        this.#wantedUntil = askedAt + SILENCE_MS;
        clearTimeout(this.#silence);
        this.#silence = setTimeout(() => context.suspend(), SILENCE_MS);
        if (context.state !== "running" && navigator.userActivation?.hasBeenActive === false) {
            return; // Until the first press, the notes of a bot's play would only pile up.
        }

        const [node] = await Promise.all([mixer, context.state === "running" || context.resume()]);
        if (performance.now() - askedAt < STALE_MS) {
            node.port.postMessage(tones);
        }
    }
}

function open() {
    const context = new AudioContext({ sampleRate: SAMPLE_RATE, latencyHint: "interactive" });
    const connect = async () => {
        const [code] = await Promise.all([
            fetchWhole(`${release.folder}/speaker.wasm`).then((response) => response.arrayBuffer()),
            context.audioWorklet.addModule(`${release.folder}/mixer-worklet.js`),
        ]);
        const node = new AudioWorkletNode(context, "mixer", { numberOfInputs: 0, processorOptions: code });
        node.connect(context.destination);
        return node;
    };
    return { context, mixer: connect() };
}
