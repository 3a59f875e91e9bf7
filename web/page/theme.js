// Hands themes to the game, and remembers the player's choice in IndexedDB.

import { element } from "./dom.js";
import { entryOf, ThemeFiles } from "./theme-files.js";

/** @import { Game } from "./game.js" */
/** @typedef {{ name: string, files: [string, Blob][] }} Kept The files that a theme uses, by path. */

/** @type {Kept | undefined} The theme that Settings turns off and on. */
let kept;
/** Storage is changed in the order in which the player acted. */
let storing = Promise.resolve();

/**
 * Runs one transaction, and gives what `work` returned once it is over.
 * @template T
 * @param {(store: IDBObjectStore) => T} work
 * @returns {Promise<T>}
 */
function transact(work) {
  return new Promise((done, failed) => {
    const opening = indexedDB.open("tercet-theme");
    opening.onupgradeneeded = () => opening.result.createObjectStore("theme");
    opening.onerror = () => failed(opening.error);
    opening.onsuccess = () => done(opening.result);
  }).then(async (/** @type {IDBDatabase} */ database) => {
    const transaction = database.transaction("theme", "readwrite");
    database.close();
    const result = work(transaction.objectStore("theme"));
    await new Promise((done, failed) => {
      transaction.oncomplete = done;
      transaction.onabort = () => failed(transaction.error);
    });
    return result;
  });
}

/**
 * @param {Game} game
 * @param {() => Promise<unknown>} change
 */
function store(game, change) {
  storing = storing.then(change).then(
    () => {},
    () => game.refuseToRememberTheme(),
  );
}

/** @param {Game} game */
function loadKept(game) {
  const entries = kept?.files.map(([path, file]) => entryOf(path, file));
  if (kept && entries) game.loadTheme(new ThemeFiles(kept.name, entries), false);
}

/**
 * Brings back the remembered theme. A page that may store nothing has none.
 * @param {Game} game
 */
export async function recallTheme(game) {
  const found = await transact((theme) => [theme.get("kept"), theme.get("on")]).catch(() => []);
  const [remembered, on] = found.map(({ result }) => result);
  if (!remembered || kept) return;
  kept = remembered;
  game.offerTheme(remembered.name);
  if (on) loadKept(game);
}

/**
 * Loads a theme that the player has brought, and remembers it if it comes on.
 * @param {Game} game
 * @param {ThemeFiles} files
 */
export async function takeTheme(game, files) {
  const used = await game.loadTheme(files, true);
  if (!used) return;
  store(game, async () => {
    /** @type {Kept} */
    const copy = { name: files.name, files: [] };
    for (const [index, { path }] of files.entries.entries()) {
      // A chosen file is only a handle, which goes stale when the file is moved.
      if (used.includes(index))
        copy.files.push([path, new Blob([await files.read(index, Infinity)])]);
    }
    kept = copy;
    await transact((theme) => [theme.put(copy, "kept"), theme.put(true, "on")]);
  });
}

/**
 * Does the page's part of what Settings asks for.
 * @param {Game} game
 * @param {string} wish
 */
export function runThemeRequest(game, wish) {
  if (wish === "folder") return element("folder-chooser", HTMLInputElement).click();
  if (wish === "files") return element("chooser", HTMLInputElement).click();
  store(game, () => {
    if (wish === "on") loadKept(game);
    if (wish === "forget") kept = undefined;
    return transact((theme) =>
      wish === "forget" ? theme.clear() : theme.put(wish === "on", "on"),
    );
  });
}
