// Emscripten, the audio thread and the build provide these, and TypeScript does not know them.

declare function addToLibrary(functions: object): void;
declare function stringToNewUTF8(text: string): number;
declare function UTF8ToString(address: number): string;
declare const Module: { answer(request: string): string };

declare class AudioWorkletProcessor {
    readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: unknown): void;

declare const RELEASE: { folder: string; hashes: Record<string, string> };
