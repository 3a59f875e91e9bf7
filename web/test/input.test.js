// What comes from outside: the address, files and stored settings.

import assert from "node:assert/strict";
import { test } from "node:test";
import sharp from "sharp";
import { launch } from "./browser.js";
import { STACK } from "./levels.js";

/** @import { Page } from "playwright-core" */

const KEY = "tercet-profile";

/** @param {Page} page */
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

test("a bad parameter is named as text, and the others count", async (t) => {
  const { page, player } = await launch(t);
  await player.visit(`?rows=${encodeURIComponent("<b id=bold>9</b>")}&columns=5&zen`);
  await player.notice(/^rows=<b id=bold>9<\/b> cannot be used/);
  const { board } = await player.swap();
  assert.deepEqual([board.length, board[0]?.split(" ").length], [9, 5]);
  assert.equal(await page.locator("#bold").count(), 0);
});

test("dropped files are played or applied, and bad ones are named", async (t) => {
  const { page, player } = await launch(t);
  const drop = (/** @type {Record<string, Buffer>} */ files) =>
    page.evaluate(
      (files) => {
        const dataTransfer = new DataTransfer();
        for (const { name, bytes } of files) {
          dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
        }
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      },
      Object.entries(files).map(([name, bytes]) => ({ name, bytes: [...bytes] })),
    );
  const plain = (/** @type {string} */ background) =>
    sharp({ create: { width: 40, height: 40, channels: 3, background } });
  await player.visit("?zen");
  await player.swap();

  await drop({ "notes.toml": Buffer.from("format = 9") });
  await player.notice(/notes\.toml.*format/);

  await drop({
    "1.png": await plain("#ff00ff").png().toBuffer(),
    "2.webp": await plain("#00ffff").webp({ lossless: true }).toBuffer(),
    "3.png": Buffer.from("no picture"),
  });
  await player.notice(/3\.png: it is damaged, or this browser cannot read/);
  await drop({ "level.toml": Buffer.from(STACK) });
  const { x, y } = await player.point((await player.stack()).free["3"]);
  await player.until(async () => {
    const spot = await page.screenshot({ clip: { x, y, width: 1, height: 1 } });
    const [red = 0, green = 0, blue = 0] = await sharp(spot).raw().toBuffer();
    return red < 20 && green > 235 && blue > 235;
  });
  assert.deepEqual(player.errors, []);
});

test("settings last, and damaged ones are set aside", async (t) => {
  const { page, player } = await launch(t);
  await page.goto(`${player.address}CREDITS.md`);
  await page.evaluate((key) => localStorage.setItem(key, "{broken"), KEY);
  await player.visit();
  assert.equal((await player.notice(/damaged/)).length, 1);
  assert.equal((await stored(page))[`${KEY}-damaged-1`], "{broken");

  for (const label of ["Settings", "简体中文"]) await player.press(label);
  await page.waitForSelector("html[lang=zh]");
  await page.reload();
  await player.screen("home");
  assert.equal(await page.getAttribute("html", "lang"), "zh");
});

const UNUSABLE = {
  forbidden: () => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  },
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
};

for (const [state, arrange] of Object.entries(UNUSABLE)) {
  test(`storage that is ${state} gets one notice, and play goes on`, async (t) => {
    const { page, player } = await launch(t);
    await page.addInitScript(arrange);
    await player.visit();
    const seen = player.notice(/cannot be saved/);
    for (const label of ["Swap", "Zen", "Play"]) await player.press(label);
    await seen;
    assert.ok(((await player.view()).notices?.length ?? 0) <= 1);
    assert.ok((await player.swapByMouse()).score > 0);
  });
}

test("a newer release's save is left alone, and progress is kept beside it", async (t) => {
  const { page, player } = await launch(t);
  await page.addInitScript((key) => localStorage.setItem(key, '{"format":99}'), KEY);
  await player.visit();
  await player.notice(/newer release/);
  for (const label of ["Swap", "Zen", "Play"]) await player.press(label);
  await player.swapByMouse();
  await player.until(async () => (await stored(page))[`${KEY}-format-2`]?.includes("played"));
  assert.equal((await stored(page))[KEY], '{"format":99}');
});
