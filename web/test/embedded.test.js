// A chat app's browser, with its name and its refusals simulated.

import assert from "node:assert/strict";
import { test } from "node:test";
import sharp from "sharp";
import { builtSite, launch } from "./browser.js";

const IN_CHAT = {
  userAgent: "Mozilla/5.0 (Linux; Android 14; wv) Chrome/130.0 Mobile MicroMessenger/8.0.50",
  locale: "zh-CN",
};
const WAY_OUT = /在浏览器打开/;

test("a link's preview has a title, a description and a picture, with no script run", async () => {
  const page = `${builtSite.get("index.html")}`;
  const tag = (/** @type {string} */ name) =>
    new RegExp(`property="og:${name}" content="([^"]*)"`).exec(page)?.[1] ?? "";
  assert.equal(tag("title"), "Tercet 三叠");
  assert.match(tag("description"), /Swap.*消消乐/);
  const { width, height } = await sharp(builtSite.get(tag("image").replace(/.*\//, ""))).metadata();
  assert.deepEqual([width, height], [1200, 630]);
});

test("in a chat app, progress leaves as text, also once graphics are refused", async (t) => {
  const { page, player } = await launch(t, IN_CHAT);
  page.on("download", () => assert.fail("a download would be dropped here"));
  await player.visit("?zen&seed=1&mute");
  const { board } = await player.swapByMouse();
  await player.visit("?mute");
  for (const label of ["打开", "导出全部进度"]) await player.press(label);
  const box = page.locator("#text-box");
  await box.getByText(WAY_OUT).waitFor();
  const exported = JSON.parse(await box.getByRole("textbox").inputValue());
  assert.equal(exported.swap_progress.games.length, 1);

  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await player.visit("?mute");
  await page.locator("#failure").getByText(WAY_OUT).waitFor();
  assert.equal(await page.title(), "三叠");
  const manifest = (await page.locator("#manifest").getAttribute("href")) ?? "";
  assert.equal(JSON.parse(`${builtSite.get(manifest)}`).name, "三叠");
  await page.getByRole("button", { name: "带走我的进度" }).click();
  const text = await box.getByRole("textbox").inputValue();
  await box.getByRole("button", { name: "复制" }).click();
  await box.getByRole("button", { name: "已复制" }).waitFor();

  const real = await launch(t);
  await real.page.addInitScript("delete Navigator.prototype.clipboard");
  await real.player.visit("?mute");
  for (const label of ["Open", "Paste a code or link"]) await real.player.press(label);
  await real.page.locator("#text-box").getByRole("textbox").fill(text);
  await real.page.locator("#text-box").getByRole("button", { name: "Open" }).click();
  await real.player.notice(/has been added/);
  for (const label of ["Close", "Continue Swap"]) await real.player.press(label);
  assert.deepEqual((await real.player.swap()).board, board);
});

test("a chat app that stores nothing is told how to open the real browser", async (t) => {
  const { page, player } = await launch(t, IN_CHAT);
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  await player.visit("?mute");
  const box = page.getByRole("dialog", { name: /不会保存进度/ });
  await box.getByText(WAY_OUT).waitFor();
  assert.equal(await box.getByRole("textbox").inputValue(), page.url());
  await box.getByRole("button", { name: "关闭" }).click();
  await player.screen("home");
});
