// What an AudioWorklet has that TypeScript's libraries do not name.

declare const sampleRate: number;
declare const currentFrame: number;
declare class AudioWorkletProcessor {
  port: MessagePort;
}
declare function registerProcessor(name: string, processor: new (options: never) => unknown): void;
