import assert from "node:assert/strict";
import { test } from "node:test";
import { list } from "../build/assets.js";
import { joined } from "../build/pack.js";
import { Unpacker } from "../page/lzma.js";
import { builtSite } from "./browser.js";

/** @param {string} name */
function packedFile(name) {
  const found = [...builtSite].find(([path]) => path.endsWith(`/${name}.lzma`));
  assert.ok(found, `the site has no ${name}`);
  return found[1];
}

/**
 * @param {Uint8Array} packed
 * @param {number} slice
 */
function unpack(packed, slice = 50_000) {
  const unpacker = new Unpacker(packed);
  while (!unpacker.advance(slice));
  return unpacker.output;
}

test("fonts and effects unpack to the very files, in slices of any size", async () => {
  for (const [path, font] of await list("fonts")) {
    assert.ok(font.equals(unpack(packedFile(path))), path);
  }
  const effects = joined(await list("baked/effects"));
  for (const slice of [1, 777, Number.POSITIVE_INFINITY]) {
    assert.ok(effects.equals(unpack(packedFile("baked/effects"), slice)));
  }
});

test("a file that is cut short, or was never packed, is refused", () => {
  const packed = packedFile("baked/effects");
  assert.throws(() => unpack(packed.subarray(0, -100)), /damaged/);
  assert.throws(() => unpack(packed.subarray(0, 5)), /damaged/);
  assert.throws(() => unpack(Buffer.from("Please log in to use this network")), /damaged/);
});
