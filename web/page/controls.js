// Keys and gamepads.

import { canvas, element, openDialog } from "./dom.js";
import { isField, isTyping } from "./fields.js";

/** @import { Game } from "./game.js" */

/** These would scroll a page around the game, or open the browser's search. */
const OURS = /^(Arrow.*|Space|Enter|F3)$/;

const hasFailed = () => !element("failure", HTMLElement).hidden;

/**
 * The canvas never has the focus, so it is handed the keys. Tab and shortcuts stay the browser's.
 * @param {Game} game
 */
export function acceptKeys(game) {
  addEventListener("keydown", (event) => {
    if (isTyping(event)) return;
    const { key, repeat, shiftKey, ctrlKey, altKey, metaKey } = event;
    // A phone's keyboard gives its Enter no code.
    const code = isField(event.target) ? key : event.code;
    if (code === "Tab" || ctrlKey || altKey || metaKey || hasFailed() || openDialog()) return;
    if (OURS.test(code)) event.preventDefault();
    canvas.dispatchEvent(new KeyboardEvent("keydown", { key, code, repeat, shiftKey }));
  });
  addEventListener("blur", () => game.pause());
}

function connected() {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // Plain HTTP and some frames allow no gamepads.
    return [];
  }
}

/**
 * A browser sends no events for buttons, so they are read in every frame while there is a gamepad.
 * @param {Game} game
 */
export function acceptGamepads(game) {
  let [frame, before, hasPressed] = [0, 0, false];
  const read = () => {
    const pads = connected();
    let [held, x, y] = [0, 0, 0];
    for (const { buttons, axes, mapping } of document.hasFocus() ? pads : []) {
      for (const [number, { pressed }] of buttons.slice(0, 16).entries()) {
        held |= Number(pressed) << number;
      }
      // Any other device's axes may rest anywhere.
      if (mapping !== "standard") continue;
      x += axes[0] ?? 0;
      y += axes[1] ?? 0;
    }
    const dialog = openDialog();
    if (dialog) {
      // It closes on a button's release, or the game would take the same press.
      if (hasPressed && !held) dialog.close();
      hasPressed = dialog.open && (hasPressed || (held & ~before) !== 0);
    } else if (!hasFailed()) game.setGamepad(held, x, y);
    else if (held & ~before & 1) element("retry", HTMLElement).click();
    before = held;
    cancelAnimationFrame(frame);
    if (pads.length > 0) frame = requestAnimationFrame(read);
  };
  read();
  addEventListener("gamepadconnected", read);
  addEventListener("gamepaddisconnected", () => game.pause());
}
