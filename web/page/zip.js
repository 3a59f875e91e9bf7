// Reads a zip. It is a script of its own, which is fetched only when one is brought.

import { BlobReader, ZipReader } from "@zip.js/zip.js/lib/zip-core-custom.js";
import { refusal } from "./refusal.js";

/** @import { FileEntry } from "@zip.js/zip.js" */
/** @import { Entry } from "./theme-files.js" */

const [STORED, DEFLATED] = [0, 8];

/**
 * @param {Blob} zip
 * @returns {AsyncGenerator<Entry>}
 */
export async function* entriesOfZip(zip) {
  const reader = new ZipReader(new BlobReader(zip), { useWebWorkers: false, checkCrc32: true });
  try {
    // Nothing is unpacked to disk, so no name can do harm.
    for await (const entry of reader.getEntriesGenerator({ filenameValidation: "tolerant" })) {
      if (entry.directory) continue;
      const { filename: path, uncompressedSize: size } = entry;
      yield { path, size, read: (most) => unpack(entry, most) };
    }
  } catch (error) {
    throw refusal("Damaged", error);
  }
}

/**
 * @param {FileEntry} entry
 * @param {number} most
 */
async function unpack(entry, most) {
  const isUsual = [STORED, DEFLATED].includes(entry.compressionMethod);
  if (entry.encrypted || !isUsual) throw refusal("Locked");
  /** @type {Uint8Array<ArrayBuffer>[]} */
  const chunks = [];
  let length = 0;
  const sink = new WritableStream({
    write(chunk) {
      chunks.push(chunk);
      length += chunk.length;
      if (length > most) throw new RangeError("enough");
    },
  });
  await entry.getData(sink).catch((error) => {
    if (length <= most) throw refusal("Damaged", error);
  });
  return new Blob(chunks).slice(0, most);
}
