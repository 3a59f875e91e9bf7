// What the page does for the game. src/platform/web/host.rs is the other side.

import { describe } from "./aria.js";
import { setCanGoBack } from "./back.js";
import { vibrate } from "./device.js";
import { canvas } from "./dom.js";
import { download, request } from "./download.js";
import { protectSave } from "./lasting-storage.js";
import { Picture } from "./picture.js";
import { runRequest } from "./requests.js";
import { sheetOnSite } from "./sheets.js";
import { fail, showScreen, speak } from "./status.js";

/** @import { Game } from "./game.js" */

export class Host {
  canvas = canvas;
  bytes = download;
  describe = describe;
  fail = fail;
  setCanGoBack = setCanGoBack;
  vibrate = vibrate;
  site = location.origin + location.pathname;
  /** @type {Game | undefined} Set once it has started. */
  game;
  #backend;
  #usesDouble = false;

  /** @param {string} backend */
  constructor(backend) {
    this.#backend = backend;
  }

  /** @param {string} path */
  async picture(path) {
    this.#usesDouble ||= path.includes("@2x");
    const response = await request(sheetOnSite(path));
    // The worker may have only the double sheet to answer with.
    const scale = path.includes("@1x") && response.url.endsWith("@2x.webp") ? 0.5 : 1;
    const bitmap = await createImageBitmap(await response.blob()).catch((error) => {
      fail("browser", error);
      throw error;
    });
    return new Picture(bitmap, scale);
  }

  /**
   * @param {string} screen
   * @param {string} language
   * @param {string} title
   * @param {boolean} stalled
   */
  show(screen, language, title, stalled) {
    document.documentElement.lang = language;
    document.title = title;
    speak([language]);
    showScreen(screen, stalled);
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
