// Sees the game through its read-only probe, in any browser.

import { setTimeout as sleep } from "node:timers/promises";

/** @import { View } from "./player.js" */

export class Onlooker {
  /** @type {string[]} What the console has been told is wrong. */
  errors = [];

  /**
   * @param {() => Promise<string>} probe
   * @param {number} patienceMs
   */
  constructor(probe, patienceMs) {
    this.probe = probe;
    this.patienceMs = patienceMs;
  }

  /** @returns {Promise<View>} */
  async view() {
    return JSON.parse(await this.probe());
  }

  /**
   * Waits until `find` gives something, and returns that.
   * @template T
   * @param {(view: View) => T | Promise<T>} find
   * @returns {Promise<Exclude<T, false | null | undefined>>}
   */
  async until(find) {
    for (const deadline = Date.now() + this.patienceMs; ; await sleep(50)) {
      const view = await this.view();
      const found = await find(view);
      if (found) return /** @type {Exclude<T, false | null | undefined>} */ (found);
      if (Date.now() > deadline) {
        throw new Error(`waited in vain for ${find}\n${JSON.stringify([view, this.errors])}`);
      }
    }
  }

  /** @param {RegExp} pattern */
  notice(pattern) {
    return this.until(({ notices }) => notices?.some((text) => pattern.test(text)) && notices);
  }

  swap() {
    return this.until(({ swap }) => swap?.ready && swap);
  }

  stack() {
    return this.until(({ stack }) => stack?.ready && stack);
  }
}
