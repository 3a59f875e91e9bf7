/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no #${id}`);
  return found;
}

export const canvas = element("game", HTMLCanvasElement);

/** The page's own dialog that is open, if any. It takes the keys, and the game gets none. */
export const openDialog = () => [...document.querySelectorAll("dialog")].find(({ open }) => open);
