// Levels, packs, progress and themes that are chosen or dropped on the page.

import { canvas, element } from "./dom.js";
import { takeTheme } from "./theme.js";
import { entriesOfDrop, entriesOfZip, entryOf, ThemeFiles } from "./theme-files.js";

/** @import { Game } from "./game.js" */

/** One byte over the game's limit is enough for it to refuse a file. */
const LEVEL_BYTES = 20 * 2 ** 20 + 1;
/** The same for all the levels of a folder. */
const FOLDER_BYTES = 32 * 2 ** 20 + 1;

/** @param {Game} game */
export function acceptFiles(game) {
  onChoice("chooser", (files) => open(game, files));
  onChoice("folder-chooser", (files) => {
    const entries = files.map((file) => entryOf(file.webkitRelativePath, file));
    takeTheme(game, new ThemeFiles(entries[0]?.path.split("/")[0] ?? "", entries));
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const items = [...(event.dataTransfer?.items ?? [])];
    const dropped = items.flatMap((item) => item.webkitGetAsEntry() ?? []);
    const folder = dropped.find(({ isDirectory }) => isDirectory);
    if (folder) openFolder(game, folder.name, dropped);
    else open(game, [...(event.dataTransfer?.files ?? [])]);
  });
}

/**
 * Opens a dropped folder as a pack if it holds levels, and otherwise as a theme.
 * @param {Game} game
 * @param {string} name
 * @param {FileSystemEntry[]} dropped
 */
async function openFolder(game, name, dropped) {
  const listing = new ThemeFiles(name, entriesOfDrop(dropped));
  // A folder that cannot be listed is left to the theme's reader, which says why.
  const paths = await listing.open().catch(() => []);
  const inside = paths.map((path) =>
    path.startsWith(`${name}/`) ? path.slice(name.length + 1) : "/",
  );
  const names = game.levelFiles(inside.filter((path) => !path.includes("/")));
  if (names.length === 0) return takeTheme(game, new ThemeFiles(name, entriesOfDrop(dropped)));
  const contents = [];
  let room = FOLDER_BYTES;
  for (const file of names) {
    const bytes = await listing.read(inside.indexOf(file), room).catch(() => undefined);
    if (!bytes) return game.refuseFile(file);
    contents.push(bytes);
    room -= bytes.length;
  }
  canvas.focus({ preventScroll: true });
  game.openFolder(name, names, contents);
}

/**
 * @param {string} id
 * @param {(files: File[]) => void} take
 */
function onChoice(id, take) {
  const chooser = element(id, HTMLInputElement);
  chooser.addEventListener("change", () => {
    const files = [...(chooser.files ?? [])];
    chooser.value = "";
    take(files);
  });
}

/**
 * Opens each level or progress file as what it is, and takes the rest together as a theme.
 * @param {Game} game
 * @param {File[]} files
 */
async function open(game, files) {
  canvas.focus({ preventScroll: true });
  const isMedia = (/** @type {File} */ { type }) => /^(image|audio|video)\//.test(type);
  const hasTheme = files.some((file) => game.isThemeFile(file.name) || isMedia(file));
  const ofTheme = files.filter(({ name }) => hasTheme && !game.isGameFile(name));
  const others = files.filter(({ name }) => !hasTheme || game.isGameFile(name));
  for (const file of others) {
    const bytes = await file
      .slice(0, LEVEL_BYTES)
      .arrayBuffer()
      .catch(() => undefined);
    if (bytes) game.open(file.name, new Uint8Array(bytes));
    else game.refuseFile(file.name);
  }
  const [first] = ofTheme;
  if (!first) return;
  const isZip = ofTheme.length === 1 && /\.zip$/i.test(first.name);
  const entries = isZip ? entriesOfZip(first) : ofTheme.map((file) => entryOf(file.name, file));
  await takeTheme(game, new ThemeFiles(first.name + (ofTheme.length > 1 ? ", …" : ""), entries));
}
