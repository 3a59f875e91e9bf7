// Touches with more to them than a tap, which Playwright cannot make itself.

/** @import { CDPSession } from "playwright-core" */
/** @import { Player } from "./player.js" */
/** @typedef {{ x: number, y: number }} Point */

export const PHONE = { hasTouch: true, isMobile: true };

/** Each call lists every finger that is down, in the order in which they landed. */
export class Fingers {
  #device;

  /** @param {CDPSession} device */
  constructor(device) {
    this.#device = device;
  }

  /** @param {Player} player */
  static async on({ page }) {
    return new Fingers(await page.context().newCDPSession(page));
  }

  press = (/** @type {Point[]} */ ...points) => this.#send("touchStart", points);
  move = (/** @type {Point[]} */ ...points) => this.#send("touchMove", points);
  lift = () => this.#send("touchEnd", []);
  cancel = () => this.#send("touchCancel", []);

  /**
   * @param {"touchStart" | "touchMove" | "touchEnd" | "touchCancel"} type
   * @param {Point[]} points
   */
  #send(type, points) {
    const touchPoints = points.map((point, id) => ({ ...point, id }));
    return this.#device.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
}
