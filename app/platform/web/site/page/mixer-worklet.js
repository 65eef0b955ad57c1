// This runs app/platform/web/speaker/main.cpp on the browser's audio thread.

const FULL_SCALE = 32768;

class Mixer extends AudioWorkletProcessor {
    /** @type {{ memory: WebAssembly.Memory, _initialize(): void, addTone(...tone: number[]): void, renderBlock(): number }} */
    #mixer;

    /** @param {{ processorOptions: ArrayBuffer }} options */
    constructor({ processorOptions: code }) {
        super();
        // The C library asks for a way to exit, which the mixer never takes.
        const imports = { wasi_snapshot_preview1: { proc_exit() {} } };
        this.#mixer = /** @type {any} */ (new WebAssembly.Instance(new WebAssembly.Module(code), imports).exports);
        this.#mixer._initialize();
        this.port.onmessage = (/** @type {MessageEvent<number[][]>} */ { data: tones }) =>
            tones.forEach((tone) => this.#mixer.addTone(...tone));
    }

    /**
     * @param {Float32Array[][]} _inputs
     * @param {Float32Array[][]} outputs
     */
    process(_inputs, [[output]]) {
        const samples = new Int16Array(this.#mixer.memory.buffer, this.#mixer.renderBlock(), output.length);
        samples.forEach((sample, index) => (output[index] = sample / FULL_SCALE));
        return true;
    }
}

registerProcessor("mixer", Mixer);
