// Remembers slow results between builds, by what they were made from.

import { createHash } from "node:crypto";
import { mkdir, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";

/** @param {Iterable<string | Uint8Array>} parts */
export function digest(parts) {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(`${part.length}:`).update(part);
  return hash.digest("hex").slice(0, 12);
}

/**
 * Only the latest result is kept in `folder`.
 * @param {string} folder
 * @param {(string | Uint8Array)[]} inputs
 * @param {() => Promise<Buffer>} make
 */
export async function cached(folder, inputs, make) {
  const tools = await readFile(new URL("../package-lock.json", import.meta.url));
  const name = digest([tools, ...inputs]);
  await mkdir(folder, { recursive: true });
  const kept = await readdir(folder);
  if (kept.includes(name)) return readFile(join(folder, name));
  await Promise.all(kept.map((old) => rm(join(folder, old))));
  const made = await make();
  await writeFile(join(folder, "unfinished"), made);
  await rename(join(folder, "unfinished"), join(folder, name));
  return made;
}
