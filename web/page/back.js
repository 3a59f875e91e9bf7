// The browser's Back button, which a phone also has as a gesture.
//
// While the game can go back, the history has one entry more, and the page is on it. Back moves to
// the entry beneath; the game takes a step, and the page goes forward again. Chrome would skip a new
// entry instead, as it does any that is added with no tap since the last Back.

/** @import { Game } from "./game.js" */

const [BENEATH, EXTRA] = ["tercet-beneath", "tercet-extra"];
/** A frame shares its history with the page around it. */
const ownsHistory = window.top === window;

let canGoBack = false;
/** Whether the next move through the history is the page's own. */
let isMoving = false;
/** Both entries have this address, so that a move between them opens no link again. */
let address = location.href;

/** @param {string} next */
export function replaceAddress(next) {
  address = next;
  history.replaceState(history.state, "", address);
}

/** @param {boolean} can */
export function setCanGoBack(can) {
  canGoBack = can;
  updateHistory();
}

/** @param {-1 | 1} step */
function move(step) {
  isMoving = true;
  history.go(step);
}

function updateHistory() {
  if (!ownsHistory || isMoving || canGoBack === (history.state === EXTRA)) return;
  if (!canGoBack) return move(-1);
  if (navigator.userActivation?.hasBeenActive === false) return;
  history.replaceState(BENEATH, "");
  history.pushState(EXTRA, "");
}

/** @param {Game} game */
export function acceptBack(game) {
  addEventListener("popstate", ({ state }) => {
    const isOwn = isMoving;
    isMoving = false;
    // An entry with no mark is a link that has been opened in this page.
    if (state !== BENEATH && state !== EXTRA) address = location.href;
    else replaceAddress(address);
    if (!isOwn && state === BENEATH) {
      // Earlier links may have left more entries, which Back passes over on its way out.
      if (!canGoBack) return history.back();
      isMoving = true;
      game.goBack();
      isMoving = false;
      if (canGoBack) return move(1);
    }
    if (isOwn || state !== EXTRA) updateHistory();
  });
  for (const tap of ["pointerup", "keyup"]) addEventListener(tap, updateHistory);
}
