// Headless Chromium, with no GPU.

import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

const QUIET = ["--disable-quic", "--disable-background-networking", "--disable-component-update"];
const GRAPHICS = {
  webgpu: [
    "--enable-unsafe-webgpu",
    "--enable-features=Vulkan",
    "--use-vulkan=swiftshader",
    "--use-webgpu-adapter=swiftshader",
    "--use-angle=swiftshader",
  ],
  webgl: ["--use-angle=swiftshader", "--disable-features=WebGPUService"],
  none: ["--disable-gpu", "--disable-3d-apis", "--disable-features=WebGPUService"],
};
/** Generous, as frames are drawn by a processor that other work may share. */
export const PATIENCE_MS = 120_000;

/** @typedef {keyof typeof GRAPHICS} Graphics */

/**
 * @param {Graphics} graphics
 * @param {string[]} flags
 */
export function openChromium(graphics, flags = []) {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? which("chromium"),
    args: [...QUIET, ...GRAPHICS[graphics], ...flags],
    timeout: PATIENCE_MS,
  });
}

/** @param {string} program */
function which(program) {
  return execFileSync("which", [program], { encoding: "utf8" }).trim();
}
