// Levels and themes that are chosen or dropped on the page.

import { canvas, element } from "./dom.js";
import { Picture } from "./picture.js";

/** @import { DroppedFile, Game } from "./game.js" */
/** @typedef {{ name: string, file: File }} Named */

/** One byte over the game's limit is enough for it to refuse a file. */
const LEVEL_BYTES = 20 * 2 ** 20 + 1;
/** A tab has little memory to spare for a folder dropped by mistake. */
const MOST_FILES = 200;
const MOST_BYTES = 256 * 2 ** 20;
const BACKGROUND_SIDE = 2048;
/** Four times what the game keeps, since it trims a picture's margins first. */
const SPRITE_SIDE = 1024;

/** @param {Game} game */
export function acceptFiles(game) {
  const chooser = element("chooser", HTMLInputElement);
  chooser.addEventListener("change", () => {
    const files = [...(chooser.files ?? [])].map(byOwnName);
    chooser.value = "";
    open(game, files);
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const items = [...(event.dataTransfer?.items ?? [])];
    const folder = items.length === 1 ? items[0]?.webkitGetAsEntry() : null;
    if (folder?.isDirectory) {
      within(folder, "").then(
        (files) => applyTheme(game, files),
        () => game.refuseFile(folder.name),
      );
    } else {
      open(game, [...(event.dataTransfer?.files ?? [])].map(byOwnName));
    }
  });
}

/** @param {File} file */
function byOwnName(file) {
  return { name: file.name, file };
}

/**
 * The files in a folder and in the folders directly within it, which is all that a theme uses.
 * @param {FileSystemEntry} folder
 * @param {string} prefix
 * @returns {Promise<Named[]>}
 */
async function within(folder, prefix) {
  const reader = /** @type {FileSystemDirectoryEntry} */ (folder).createReader();
  const found = [];
  while (found.length <= MOST_FILES) {
    /** @type {FileSystemEntry[]} */
    const entries = await new Promise((done, failed) => reader.readEntries(done, failed));
    if (entries.length === 0) break;
    for (const entry of entries.filter(({ name }) => !name.startsWith("."))) {
      const name = prefix + entry.name;
      if (entry.isFile) {
        const leaf = /** @type {FileSystemFileEntry} */ (entry);
        found.push({ name, file: await new Promise((done, failed) => leaf.file(done, failed)) });
      } else if (prefix === "") {
        found.push(...(await within(entry, `${name}/`)));
      }
    }
  }
  return found;
}

/**
 * @param {Game} game
 * @param {Named[]} files
 */
async function open(game, files) {
  const [first] = files;
  if (!first) return;
  canvas.focus({ preventScroll: true });
  const isMedia = /^(image|audio|video)\/|ogg$/.test(first.file.type);
  if (files.length > 1 || isMedia || first.name.toLowerCase() === "theme.toml") {
    return applyTheme(game, files);
  }
  const bytes = await read(first.file.slice(0, LEVEL_BYTES));
  if (bytes) game.open(first.name, bytes);
  else game.refuseFile(first.name);
}

/**
 * @param {Game} game
 * @param {Named[]} files
 */
async function applyTheme(game, files) {
  /** @type {DroppedFile[]} */
  const taken = [];
  let refused;
  let room = MOST_BYTES;
  for (const { name, file } of files) {
    const fits = taken.length < MOST_FILES && file.size <= room;
    const bytes = fits && (await read(file));
    if (!bytes) {
      refused ??= name;
      continue;
    }
    room -= file.size;
    // The game tells the player of any picture that the browser could not decode.
    const picture = await decode(name, file).catch(() => undefined);
    taken.push({ name, bytes, picture });
  }
  if (refused) game.refuseFile(refused);
  game.applyTheme(taken);
}

/** @param {Blob} file */
function read(file) {
  return file.arrayBuffer().then(
    (buffer) => new Uint8Array(buffer),
    () => undefined,
  );
}

/**
 * @param {string} name
 * @param {Blob} file
 */
async function decode(name, file) {
  const bitmap = await createImageBitmap(file);
  const longest = /background/i.test(name) ? BACKGROUND_SIDE : SPRITE_SIDE;
  const picture = new Picture(bitmap, Math.min(1, longest / Math.max(bitmap.width, bitmap.height)));
  const pixels = picture.rows(0, picture.height);
  picture.close();
  return pixels;
}
