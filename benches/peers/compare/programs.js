// Runs the native programs, each of which prints one JSON object.

import { execFileSync } from "node:child_process";
import { join, resolve } from "node:path";

const ROOT = join(import.meta.dirname, "../../..");
const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");

/**
 * @param {string} key
 * @param {string} program
 * @param {(string | number)[]} args
 * @returns {number}
 */
function figure(key, program, ...args) {
  const output = execFileSync(program, args.map(String), { cwd: ROOT, stdio: "pipe" });
  const value = key.split(".").reduce((json, part) => json?.[part], JSON.parse(`${output}`));
  if (!(value > 0)) throw new Error(`${program} gave no ${key}: ${output}`);
  return value;
}

/** @param {string} name */
function peer(name) {
  return join(TARGET, "peers/release", `peer-${name}`);
}

/**
 * @param {string} key
 * @param {(string | number)[]} args
 */
export function ourBench(key, ...args) {
  return figure(key, "cargo", "bench", "--locked", "--bench", "comparison", "--", ...args);
}

/**
 * @param {string[]} flags
 * @returns {(key: string, sprites: number, frames: number) => number}
 */
function benchSprites(...flags) {
  return (key, sprites, frames) => {
    const args = ["bench", "sprites", "--sprites", sprites, "--frames", frames, "--json"];
    return figure(key, join(TARGET, "release/tercet"), ...args, ...flags);
  };
}

export const ourImmediate = benchSprites();
export const ourRetained = benchSprites("--retained");

/**
 * @param {number} sprites
 * @param {number} frames
 */
export function macroquad(sprites, frames) {
  if (process.platform !== "linux")
    return figure("ns_per_sprite", peer("macroquad"), sprites, frames);
  const display = ["--auto-servernum", "--server-args=-screen 0 1280x720x24"];
  return figure("ns_per_sprite", "xvfb-run", ...display, peer("macroquad"), sprites, frames);
}

export function kira() {
  return figure("ms_per_second", peer("kira"));
}
