// What the wasm module exports. src/platform/web/mod.rs is the other side.

import type { Host } from "./host.js";
import type { ThemeFiles } from "./theme-files.js";

export interface Game {
  setInsets(left: number, top: number, right: number, bottom: number): void;
  open(name: string, bytes: Uint8Array): void;
  levelFiles(names: string[]): string[];
  openFolder(name: string, names: string[], contents: Uint8Array[]): void;
  act(action: "press" | "focus", id: string): void;
  setText(id: string, text: string): void;
  setGamepad(held: number, x: number, y: number): void;
  setDevice(takesDrops: boolean, vibrates: boolean): void;
  goBack(): void;
  warnOfErasure(): void;
  pause(): void;
  save(): void;
  setReducedMotion(reduces: boolean): void;
  setFullscreen(isFullscreen: boolean): void;
  refuseFullscreen(): void;
  hearMixer(report: Uint32Array): void;
  copied(): void;
  refusePicture(): void;
  isThemeFile(name: string): boolean;
  isGameFile(name: string): boolean;
  offerTheme(name: string): void;
  loadTheme(files: ThemeFiles, isNew: boolean): Promise<Uint32Array | undefined>;
  refuseToRememberTheme(): void;
  refuseFile(name: string): void;
  probe(): string;
  timings(): Float32Array;
}

export interface Bindings {
  default(options: { module_or_path: Response }): Promise<unknown>;
  start(host: Host, query: string[], locales: string[], entropy: bigint): Game | undefined;
}

declare global {
  /** What is on screen, as JSON, for tests. */
  var tercetProbe: (() => string) | undefined;
  /** While the profiler shows: the last frame's number and sprites, then its times. */
  var tercetTimings: (() => number[]) | undefined;
}
