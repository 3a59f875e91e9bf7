// What the page does for the game. src/platform/web/host.rs is the other side.

import { describe } from "./aria.js";
import { setCanGoBack } from "./back.js";
import { vibrate } from "./device.js";
import { canvas } from "./dom.js";
import { download, request } from "./download.js";
import { protectSave } from "./lasting-storage.js";
import { mipmapsOf } from "./mipmaps.js";
import { keepPicture } from "./picture.js";
import { runRequest } from "./requests.js";
import { sheetOnSite } from "./sheets.js";
import { Speaker } from "./speaker.js";
import { fail, showScreen, speak } from "./status.js";
import { WebGlContext } from "./webgl.js";

/** @import { Game } from "./game.js" */

export class Host {
  canvas = canvas;
  bytes = download;
  describe = describe;
  fail = fail;
  keepPicture = keepPicture;
  setCanGoBack = setCanGoBack;
  vibrate = vibrate;
  site = location.origin + location.pathname;
  /** @type {Game | undefined} Set once it has started. */
  game;
  speaker = new Speaker((report) => this.game?.hearMixer(report));
  #backend;
  #webGl;
  #usesDouble = false;

  /** @param {string} backend */
  constructor(backend) {
    this.#backend = backend;
    this.#webGl = backend === "webgl" ? new WebGlContext(() => this.game?.pause()) : undefined;
  }

  /**
   * @param {string} path
   * @param {number} levels
   */
  async mipmaps(path, levels) {
    // A place is double on every screen.
    this.#usesDouble ||= path.includes("@2x") && !path.includes("/place-");
    const { url, file } = await request(sheetOnSite(path), async (response) => ({
      url: response.url,
      file: await response.blob(),
    }));
    // The worker may have only the double sheet to answer with.
    const scale = path.includes("@1x") && url.endsWith("@2x.webp") ? 0.5 : 1;
    try {
      return await mipmapsOf(await createImageBitmap(file), scale, levels);
    } catch (error) {
      fail("browser", error);
      throw error;
    }
  }

  isContextLost() {
    return this.#webGl?.isLost ?? false;
  }

  takeRestoredContext() {
    return this.#webGl?.takeRestored() ?? false;
  }

  /**
   * @param {string} screen
   * @param {string} language
   * @param {string} title
   * @param {boolean} stalled
   */
  show(screen, language, title, stalled) {
    speak([language]);
    // A theme may have a title of its own.
    document.title = title;
    showScreen(screen, stalled);
    this.#webGl?.adopt();
  }

  /**
   * @param {string} kind
   * @param {string} text
   * @param {string} name
   */
  platformRequest(kind, text, name) {
    if (this.game) runRequest(this.game, kind, text, name);
  }

  protectSave() {
    if (this.game) protectSave(this.game);
  }

  /** By now the worker finds its files in the browser's cache, and slows no download. */
  async settle() {
    const options = `backend=${this.#backend}${this.#usesDouble ? "&double" : ""}`;
    try {
      await navigator.serviceWorker.register(`worker.js?${options}`);
    } catch {
      // Plain HTTP, private windows and some frames allow no worker. The game plays all the same.
    }
  }
}
