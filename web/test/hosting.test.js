import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { serve } from "../serve/server.js";
import { builtSite } from "./browser.js";

test("every module, script and font has two copies that unpack to it", () => {
  const files = [...builtSite].filter(([path]) => /\.(wasm|js|html|ttf)$/.test(path));
  assert.ok(files.length > 10);
  for (const [path, bytes] of files) {
    assert.ok(bytes.equals(brotliDecompressSync(builtSite.get(`${path}.br`) ?? "")), path);
    assert.ok(bytes.equals(gunzipSync(builtSite.get(`${path}.gz`) ?? "")), path);
  }
});

test("the site has the file that Credits names, and all that it links to", async () => {
  const messages = await readFile(new URL("../../assets/locales/en/messages.ftl", import.meta.url));
  const name = /^credits-code-text = .* (\S+\.md)/m.exec(`${messages}`)?.[1] ?? "";
  const links = [...`${builtSite.get(name)}`.matchAll(/\]\((?!https?:|#)([^)]+)\)/g)];
  assert.ok(links.length > 4);
  for (const [, path = ""] of links) assert.ok(builtSite.has(path), path);
});

test("the local host sends the best copy that a browser accepts", async (t) => {
  const find = (/** @type {string} */ path) => builtSite.get(path);
  const { port, stop } = await serve(find, 0, find);
  t.after(stop);
  const path = [...builtSite.keys()].find((name) => name.endsWith("webgpu.wasm")) ?? "";
  for (const [accepted, sent] of [
    ["gzip, deflate, br", "br"],
    ["gzip, br;q=0", "gzip"],
    ["identity", null],
  ]) {
    const headers = { "accept-encoding": `${accepted}` };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { headers });
    assert.equal(response.headers.get("content-encoding"), sent);
    assert.equal(response.headers.get("content-type"), "application/wasm");
    assert.ok(find(path)?.equals(Buffer.from(await response.arrayBuffer())));
  }
});
