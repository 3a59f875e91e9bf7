// What the wasm module exports. src/platform/web/mod.rs is the other side.

import type { Host } from "./host.js";

export interface DroppedFile {
  name: string;
  bytes: Uint8Array;
  picture: ImageData | undefined;
}

export interface Game {
  setInsets(left: number, top: number, right: number, bottom: number): void;
  open(name: string, bytes: Uint8Array): void;
  act(action: "press" | "focus", id: string): void;
  setGamepad(held: number, x: number, y: number): void;
  pause(): void;
  setReducedMotion(reduces: boolean): void;
  setFullscreen(isFullscreen: boolean): void;
  refuseFullscreen(): void;
  copied(): void;
  applyTheme(files: DroppedFile[]): void;
  refuseFile(name: string): void;
  probe(): string;
  timings(): Float32Array;
}

export interface Bindings {
  default(options: { module_or_path: Uint8Array }): Promise<unknown>;
  start(host: Host, query: string[], locales: string[], entropy: bigint): Game | undefined;
}

declare global {
  /** What is on screen, as JSON, for tests. */
  var tercetProbe: (() => string) | undefined;
  /** While the profiler shows: the last frame's number and sprites, then its times. */
  var tercetTimings: (() => number[]) | undefined;
}
