// Asks the browser not to erase the save, as Safari does after seven days without a visit.

import { isEmbedded } from "./embedded.js";
import { currentWords } from "./status.js";
import { offerToTake } from "./text-box.js";

/** @import { Game } from "./game.js" */

/** It is about this browser, so it stays out of the save, which is exported to others. */
const ASKED = "tercet-storage-asked";

/** In an embedded browser that stores nothing, it is best to move before there is progress to lose. */
export function adviseIfStorageIsRefused() {
  try {
    localStorage.setItem(`${ASKED}-trial`, "yes");
    localStorage.removeItem(`${ASKED}-trial`);
  } catch {
    if (isEmbedded) offerToTake(currentWords().noStorage, location.href);
  }
}

/**
 * Firefox puts the question to the player, so it is asked once in a tab, and once more in the
 * installed game, which is more often granted it.
 * @param {Game} game
 */
export async function protectSave(game) {
  const isInstalled = !matchMedia("(display-mode: browser)").matches && !document.fullscreenElement;
  const key = isInstalled ? `${ASKED}-installed` : ASKED;
  try {
    if (localStorage.getItem(key)) return;
    localStorage.setItem(key, "yes");
  } catch {
    // Nothing is saved here at all, and the game says so itself.
    return;
  }
  // Plain HTTP has no `storage`.
  const isGranted = await navigator.storage?.persist?.().catch(() => false);
  if (!isGranted && !isInstalled) game.warnOfErasure();
}
