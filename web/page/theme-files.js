// A theme's files, as the game reads them. src/platform/web/theme_files.rs is the other side.

import { decodePicture, decodeSound } from "./decoders.js";
import { address } from "./download.js";
import { refusal } from "./refusal.js";

/**
 * A file, which `read` gives whole or else the first `most` bytes of.
 * @typedef {{ path: string, size: number, read: (most: number) => Promise<Blob> }} Entry
 */

/** A folder is listed whole before any of it is read, and one dropped by mistake may be vast. */
const MOST_FILES = 10_000;

export class ThemeFiles {
  /** @type {Entry[]} */
  entries = [];
  #source;

  /**
   * @param {string} name
   * @param {Iterable<Entry> | AsyncIterable<Entry>} source
   */
  constructor(name, source) {
    this.name = name;
    this.#source = source;
  }

  async open() {
    for await (const entry of this.#source) {
      if (this.entries.push(entry) > MOST_FILES) throw refusal("TooManyFiles");
    }
    return this.entries.map(({ path }) => path);
  }

  /** @param {number} index */
  size(index) {
    return this.entries[index]?.size ?? 0;
  }

  /**
   * @param {number} index
   * @param {number} most
   */
  async read(index, most) {
    const file = (await this.entries[index]?.read(most)) ?? new Blob();
    return new Uint8Array(await file.arrayBuffer());
  }

  /**
   * @param {Uint8Array<ArrayBuffer>} bytes A view of the module's memory, which the blob copies.
   * @param {number} side
   */
  decodePicture(bytes, side) {
    return decodePicture(new Blob([bytes]), side);
  }

  /**
   * @param {Uint8Array<ArrayBuffer>} bytes
   * @param {number} mostSeconds
   */
  decodeSound(bytes, mostSeconds) {
    return decodeSound(new Blob([bytes]), mostSeconds);
  }
}

/**
 * @param {string} path
 * @param {Blob} file
 * @returns {Entry}
 */
export function entryOf(path, file) {
  return { path, size: file.size, read: async (most) => file.slice(0, most) };
}

/**
 * What was dropped, with all that is in any folder.
 * @param {FileSystemEntry[]} dropped
 * @returns {AsyncGenerator<Entry>}
 */
export async function* entriesOfDrop(dropped, folder = "") {
  for (const entry of dropped) {
    const path = folder + entry.name;
    if (entry.isFile) {
      const leaf = /** @type {FileSystemFileEntry} */ (entry);
      const file = new Promise((done, failed) => leaf.file(done, failed));
      // A file that cannot be had fails when it is read, and the game names it.
      const unreadable = () => ({ path, size: 0, read: () => file });
      yield await file.then((found) => entryOf(path, found), unreadable);
    } else if (!entry.name.startsWith(".") || folder === "") {
      const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
      /** @returns {Promise<FileSystemEntry[]>} */
      const more = () => new Promise((done, failed) => reader.readEntries(done, failed));
      for (let some = await more(); some.length > 0; some = await more()) {
        yield* entriesOfDrop(some, `${path}/`);
      }
    }
  }
}

/** @param {Blob} zip */
export async function* entriesOfZip(zip) {
  /** @type {typeof import("./zip.js")} */
  const reader = await import(address("zip.js"));
  yield* reader.entriesOfZip(zip);
}
