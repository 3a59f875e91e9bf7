import assert from "node:assert/strict";
import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js";
import sharp from "sharp";
import { launch } from "./browser.js";
import { STACK } from "./levels.js";

/** @import { Player } from "./player.js" */

const SOUNDS = join(import.meta.dirname, "../../tests/audio/fixtures");

/** @param {string} background */
const plain = (background) => sharp({ create: { width: 64, height: 64, channels: 3, background } });

/** @param {Record<string, Uint8Array>} files */
async function zipOf(files) {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false });
  for (const [name, bytes] of Object.entries(files)) {
    await writer.add(name, new Uint8ArrayReader(bytes));
  }
  return Buffer.from(await writer.close());
}

/**
 * Waits until the screen's left edge is, or is not, the green of the themes here.
 * @param {Player} player
 * @param {boolean} wanted
 */
function untilGreen(player, wanted) {
  return player.until(async () => {
    const edge = await player.page.screenshot({ clip: { x: 0, y: 300, width: 1, height: 1 } });
    const [red = 0, green = 0, blue = 0] = await sharp(edge).raw().toBuffer();
    return (green > red + 20 && green > blue + 20) === wanted;
  });
}

/**
 * Waits until storage says that the theme is on, is off, or with `undefined` is forgotten.
 * @param {Player} player
 * @param {boolean | undefined} wanted
 */
function untilStored(player, wanted) {
  const read = () =>
    new Promise((done) => {
      const opening = indexedDB.open("tercet-theme");
      opening.onsuccess = () => {
        const on = opening.result.transaction("theme").objectStore("theme").get("on");
        on.onsuccess = () => done(on.result);
        opening.result.close();
      };
    });
  return player.until(async () => (await player.page.evaluate(read)) === wanted);
}

/**
 * @param {Player} player
 * @param {string} button
 */
async function chooserFromSettings(player, button) {
  for (const label of ["Settings", "Theme"]) await player.press(label);
  return (await Promise.all([player.page.waitForEvent("filechooser"), player.press(button)]))[0];
}

test("a zip is decoded by the browser, remembered, turned off and on, and forgotten", async (t) => {
  const { page, player } = await launch(t);
  const buffer = await zipOf({
    "Moss/background.webp": await plain("#10e010").webp().toBuffer(),
    "Moss/a.gif": await plain("#e01010").gif().toBuffer(),
    "Moss/music.mp3": await readFile(join(SOUNDS, "tone.mp3")),
    "Moss/win.flac": await readFile(join(SOUNDS, "tone.flac")),
    "Moss/lose.ogg": await readFile(join(SOUNDS, "beep.ogg")),
    "Moss/hint.wav": Buffer.from("not a sound"),
    "__MACOSX/Moss/._a.gif": Buffer.from("litter"),
  });
  await player.visit();
  const chooser = await chooserFromSettings(player, "Zip or files");
  await chooser.setFiles({ name: "moss.zip", mimeType: "application/zip", buffer });
  assert.deepEqual(await player.notice(/theme is on/), [
    "Your theme is on.",
    "Moss/hint.wav: it is damaged, or this browser cannot read its format",
  ]);
  await untilStored(player, true);

  await page.reload();
  await untilGreen(player, true);
  for (const label of ["Settings", "Theme", "moss.zip"]) await player.press(label);
  await untilStored(player, false);
  await page.reload();
  await player.screen("home");
  await untilGreen(player, false);

  for (const label of ["Settings", "Theme", "moss.zip"]) await player.press(label);
  await untilGreen(player, true);
  await player.press("Forget the theme");
  await untilGreen(player, false);
  await untilStored(player, undefined);
  assert.deepEqual(player.errors, []);
});

test("a folder with hundreds of copies loads, and a refusal is in the player's language", async (t) => {
  const folder = await mkdtemp(join(tmpdir(), "tercet-"));
  t.after(() => rm(folder, { recursive: true }));
  await mkdir(join(folder, "faces"));
  const red = await plain("#e01010").png().toBuffer();
  for (let copy = 1; copy <= 300; copy++) await writeFile(join(folder, `faces/${copy}.png`), red);
  await writeFile(join(folder, "background.jpg"), await plain("#10e010").jpeg().toBuffer());

  const { page, player } = await launch(t);
  await player.visit();
  await (await chooserFromSettings(player, "Folder")).setFiles(folder);
  await player.notice(/faces\/2.png: a copy of .*faces\/1.png/);
  await untilStored(player, true);

  await player.visit("?lang=zh");
  await untilGreen(player, true);
  await page.setInputFiles("#chooser", { name: "a.zip", mimeType: "", buffer: Buffer.from("PK") });
  await player.notice(/a.zip：文件已损坏/);
  await untilGreen(player, true);
});

test("files that come together are each opened as what they are", async (t) => {
  const { page, player } = await launch(t);
  /** @type {Record<string, string>} */
  const exported = {};
  for (const query of ["?zen&seed=1", "?zen&seed=2"]) {
    await player.visit(query);
    await player.swapByMouse();
    await player.visit();
    await player.press("Open");
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      player.press("Export all progress"),
    ]);
    exported[`${query.at(-1)}.json`] = await readFile(await download.path(), "utf8");
    await page.evaluate(() => localStorage.clear());
  }
  await player.visit();
  await player.screen("home");
  await player.choose(exported);
  await player.notice(/added/);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    player.press("Export all progress"),
  ]);
  const joined = await readFile(await download.path(), "utf8");
  assert.ok(joined.includes("seed = 1") && joined.includes("seed = 2"), joined);

  await player.choose({ "a.png": await plain("#e01010").png().toBuffer(), "level.toml": STACK });
  await player.notice(/theme is on/);
  await player.stack();
});
