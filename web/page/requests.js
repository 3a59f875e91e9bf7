// The clipboard, links and downloads: how games and progress get in and out of the page.

import { replaceAddress } from "./back.js";
import { element, openDialog } from "./dom.js";
import { isEmbedded } from "./embedded.js";
import { isField } from "./fields.js";
import { sendPicture } from "./picture.js";
import { currentWords } from "./status.js";
import { askToPaste, offerToCopy, offerToTake } from "./text-box.js";
import { runThemeRequest } from "./theme.js";

/** @import { Game } from "./game.js" */

/**
 * @param {Game} game
 * @param {string} text
 */
function openText(game, text) {
  game.open("", new TextEncoder().encode(text));
}

const hasCode = () => location.hash.startsWith("#code=");

/** The code stays in the address until the player goes Home, so that a reload opens it again. */
function leaveLink() {
  if (hasCode()) replaceAddress(location.pathname + location.search);
}

/** @param {Game} game */
export function acceptCodes(game) {
  const openLink = () => {
    if (hasCode()) openText(game, location.hash);
  };
  openLink();
  addEventListener("hashchange", openLink);
  addEventListener("paste", ({ clipboardData, target }) => {
    if (!openDialog() && !isField(target)) openText(game, clipboardData?.getData("text") ?? "");
  });
}

/**
 * @param {Game} game
 * @param {string} kind
 * @param {string} text
 * @param {string} name
 */
export async function runRequest(game, kind, text, name) {
  // The game is still in the call that asked for this, and cannot be called back yet.
  await Promise.resolve();
  if (kind === "leave-link") return leaveLink();
  if (kind === "choose") return element("chooser", HTMLInputElement).click();
  if (kind === "picture") return sendPicture(game, text, name);
  if (kind === "theme") return runThemeRequest(game, text);
  if (kind === "fullscreen") return fillScreen(game, text !== "");
  if (kind === "export" && isEmbedded) return offerToTake(currentWords().noDownload, text);
  if (kind === "export") {
    // Safari adds the ending of a known type to a name that lacks it.
    const type = name.endsWith(".json") ? "application/json" : "application/octet-stream";
    const href = URL.createObjectURL(new Blob([text], { type }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    return setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
  try {
    if (kind === "paste") return openText(game, await navigator.clipboard.readText());
    await navigator.clipboard.writeText(text);
    game.copied();
  } catch {
    if (kind === "paste") askToPaste((pasted) => openText(game, pasted));
    else offerToCopy(text);
  }
}

/**
 * @param {Game} game
 * @param {boolean} on
 */
async function fillScreen(game, on) {
  try {
    await (on ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  } catch {
    game.refuseFullscreen();
  }
}
