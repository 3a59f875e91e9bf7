// Plays the page through real input, and sees it through the game's read-only probe.

import { Onlooker } from "./onlooker.js";

/** @import { Frame, Page } from "playwright-core" */
/** @typedef {[number, number]} Place Fractions of the canvas's width and height. */
/** @typedef {{ ready: boolean, file: string, board: string[], score: number, hint: Place[] }} Swap */
/** @typedef {{ ready: boolean, file: string, tray: number[], free: Record<string, Place> }} Stack */
/**
 * @typedef {object} View
 * @property {string | null} [screen]
 * @property {Record<string, Place>} [buttons]
 * @property {string[]} [notices]
 * @property {Swap | null} [swap]
 * @property {Stack | null} [stack]
 */

export class Player extends Onlooker {
  /**
   * @param {Page} page
   * @param {string} address
   * @param {number} patienceMs
   */
  constructor(page, address, patienceMs) {
    super(() => this.frame.evaluate(() => globalThis.tercetProbe?.() ?? "{}"), patienceMs);
    this.page = page;
    /** @type {Frame} Where the game is. */
    this.frame = page.mainFrame();
    this.address = address;
    page.on("pageerror", (error) => this.errors.push(String(error)));
    page.on("console", (line) => line.type() === "error" && this.errors.push(line.text()));
  }

  /** @param {string} query */
  async visit(query = "") {
    await this.page.goto(this.address + query);
  }

  /** @param {string} name */
  async screen(name) {
    await this.until(({ screen }) => screen === name);
    await this.frame.waitForSelector(`body[data-screen="${name}"]`, { state: "attached" });
  }

  /** @param {Place | undefined} place */
  async point(place) {
    const box = await this.frame.locator("canvas").boundingBox();
    if (!box || !place) throw new Error("there is nothing there to press");
    return { x: box.x + place[0] * box.width, y: box.y + place[1] * box.height };
  }

  /** @param {string} label */
  async press(label) {
    const { x, y } = await this.point(await this.until(({ buttons }) => buttons?.[label]));
    await this.page.mouse.click(x, y);
  }

  /** Drags the move that Swap would hint at, and returns the board once it is still. */
  async swapByMouse() {
    const { hint, file } = await this.swap();
    const [from, to] = [await this.point(hint[0]), await this.point(hint.at(-1))];
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    await this.page.mouse.move(to.x, to.y, { steps: 3 });
    await this.page.mouse.up();
    return this.until(({ swap }) => swap?.ready && swap.file !== file && swap);
  }

  /** @param {string} tile */
  async pickByTouch(tile) {
    const { free } = await this.stack();
    const { x, y } = await this.point(free[tile]);
    await this.page.touchscreen.tap(x, y);
    await this.until(({ screen, stack }) => screen && !stack?.free[tile]);
  }

  /** @param {Record<string, string | Buffer>} files Names and contents. */
  async choose(files) {
    const chosen = Object.entries(files).map(([name, contents]) => ({
      name,
      mimeType: name.endsWith(".png") ? "image/png" : "",
      buffer: Buffer.from(contents),
    }));
    if ((await this.view()).screen !== "open") await this.press("Open");
    const [chooser] = await Promise.all([
      this.page.waitForEvent("filechooser"),
      this.press("Open a file"),
    ]);
    await chooser.setFiles(chosen);
  }
}
