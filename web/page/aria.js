// An unseen copy of the screen over the canvas, for screen readers and the browser's own Tab.
// src/platform/web/aria.rs is the other side.

import { element } from "./dom.js";
import { createField, isField } from "./fields.js";

/** @import { Game } from "./game.js" */
/**
 * @typedef {object} Node
 * @property {string} id
 * @property {string | null} parent
 * @property {string} role
 * @property {string} name
 * @property {[string, boolean | number] | null} state An attribute and its value.
 * @property {{ text: string, limit: number } | null} field
 * @property {number | null} tabIndex
 * @property {number[]} box Left, top, width and height, as fractions of the canvas.
 */
/** @typedef {{ title: string, isPopup: boolean, focus: string | null, news: string, nodes: Node[] }} Reading */

/** The other roles are named by their text. */
const LABELLED = ["grid", "toolbar", "group", "slider", "textbox"];
/** A reader may still be on an earlier piece of news when the next comes. */
const NEWS_KEPT = 3;

const scene = element("scene", HTMLElement);
const heading = element("heading", HTMLElement);
const news = element("news", HTMLElement);
/** @type {Map<string, HTMLElement>} */
let shown = new Map();
/** @type {string | null} */
let focused = null;

/** @param {Game} game */
export function acceptReaders(game) {
  const idOf = (/** @type {Event} */ { target }) =>
    target instanceof HTMLElement ? target.dataset.id : undefined;
  scene.addEventListener("click", (event) => {
    if (!isField(event.target)) game.act("press", idOf(event) ?? "");
  });
  scene.addEventListener("focusin", (event) => {
    const id = idOf(event);
    if (id && id !== focused) game.act("focus", id);
  });
  addEventListener("focus", () => {
    if (document.activeElement === document.body) followFocus(scene);
  });
}

/** @param {HTMLElement | undefined} fallback For when the game's focus is on no node. */
function followFocus(fallback) {
  (shown.get(focused ?? "") ?? fallback)?.focus({ preventScroll: true });
}

/** @param {string} json */
export function describe(json) {
  // Moving the focus calls the game, which is still in the call that sent this.
  queueMicrotask(() => show(JSON.parse(json)));
}

/** @param {Reading} reading */
function show(reading) {
  const held = document.activeElement;
  scene.setAttribute("role", reading.isPopup ? "dialog" : "group");
  write(heading, reading.title);
  const before = shown;
  arrange(reading.nodes);
  // A search that a popup has uncovered should not bring the keyboard back.
  const newField = reading.nodes.find(
    ({ id, field }) => field && !before.has(id) && (reading.isPopup || !field.text),
  );
  focused = reading.focus;
  // In a frame, focus belongs to the page around it until the player turns to the game.
  if (document.hasFocus() && !element("tree", HTMLElement).hidden) {
    const input = shown.get(newField?.id ?? "");
    if (isField(input)) {
      input.focus({ preventScroll: true });
      input.select();
    } else followFocus(held?.isConnected ? undefined : scene);
  }
  if (reading.news) {
    news.append(Object.assign(document.createElement("p"), { textContent: reading.news }));
    if (news.children.length > NEWS_KEPT) news.firstElementChild?.remove();
  }
}

/**
 * Nodes that stay keep their elements, so that a reader keeps its place.
 * @param {Node[]} nodes
 */
function arrange(nodes) {
  const before = shown;
  const create = (/** @type {Node} */ { field }) =>
    field ? createField(field) : document.createElement("div");
  shown = new Map(nodes.map((node) => [node.id, before.get(node.id) ?? create(node)]));
  for (const [id, old] of before) if (!shown.has(id)) old.remove();
  /** @type {Map<HTMLElement, Element>} */
  const lastIn = new Map([[scene, heading]]);
  for (const node of nodes) {
    const own = shown.get(node.id);
    const parent = shown.get(node.parent ?? "") ?? scene;
    if (!own) continue;
    const next = lastIn.has(parent) ? lastIn.get(parent)?.nextSibling : parent.firstChild;
    if (next !== own) parent.insertBefore(own, next ?? null);
    lastIn.set(parent, own);
    dress(own, node);
  }
}

/**
 * @param {HTMLElement} own
 * @param {Node} node
 */
function dress(own, { id, role, name, state, tabIndex, box }) {
  const [left, top, width, height] = box.map((part) => `${(100 * part).toFixed(2)}%`);
  const isLabelled = LABELLED.includes(role);
  /** @type {Record<string, string>} */
  const wanted = {
    "data-id": id,
    role,
    ...(isLabelled && { "aria-label": name }),
    ...(state && { [state[0]]: String(state[1]) }),
    ...(tabIndex !== null && { tabindex: String(tabIndex) }),
  };
  for (const old of own.getAttributeNames()) {
    if (!(old in wanted) && old !== "style" && !isField(own)) own.removeAttribute(old);
  }
  for (const [attribute, value] of Object.entries(wanted)) {
    if (own.getAttribute(attribute) !== value) own.setAttribute(attribute, value);
  }
  Object.assign(own.style, { left, top, width, height });
  if (own.children.length === 0) write(own, isLabelled ? "" : name);
}

/**
 * Some readers speak again whenever text is written, even the same text.
 * @param {HTMLElement} own
 * @param {string} text
 */
function write(own, text) {
  if (own.textContent !== text) own.textContent = text;
}
