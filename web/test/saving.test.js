// Games and progress outlive the page, and pass between it and the native game.

import assert from "node:assert/strict";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { launch, native } from "./browser.js";
import { Player } from "./player.js";

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

test("a game resumes after a reload, and its progress goes to native and back", async (t) => {
  const { page, player } = await launch(t);
  await player.visit("?zen&seed=1");
  const { file } = await player.swapByMouse();
  await player.visit();
  await player.press("Continue Swap");
  assert.equal((await player.swap()).file, file);

  await player.visit();
  await player.press("Open");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    player.press("Export all progress"),
  ]);
  const folder = await mkdtemp(join(tmpdir(), "tercet-"));
  t.after(() => rm(folder, { recursive: true }));
  native(["import", "-", "--data-dir", folder], await readFile(await download.path(), "utf8"));
  assert.equal(native(["export", "--data-dir", folder]).trim(), file.trim());

  await page.evaluate(() => localStorage.clear());
  await player.visit();
  await player.choose({ "progress.json": native(["export", "--progress", "--data-dir", folder]) });
  await player.notice(/added/);
  await page.keyboard.press("Escape");
  await player.press("Continue Swap");
  assert.equal((await player.swap()).file, file);
  assert.deepEqual(player.errors, []);
});

test("a copied link opens the replay, and a cut one says so", async (t) => {
  const { page, player } = await launch(t, CLIPBOARD);
  await player.visit("?daily=2027-03-01");
  assert.equal((await player.swap()).file.trim(), native(["deal", "--daily", "2027-03-01"]).trim());
  const { score } = await player.swapByMouse();
  for (const label of ["Pause", "Share", "Include my moves", "Copy link"]) {
    await player.press(label);
  }
  await player.notice(/Copied/);
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert.ok(link.startsWith(`${player.address}#code=`), link);
  assert.equal(JSON.parse(native(["replay", link, "--json"])).score, score);

  await page.goto(link);
  await player.screen("replay");
  await page.goto(link.slice(0, -4));
  await player.notice(/cut short/);
  await player.press("Home");
  for (const label of ["Open", "Paste a code or link"]) await player.press(label);
  await player.screen("replay");
  assert.deepEqual(player.errors, []);
});

test("a lost WebGPU device is rebuilt in mid-game", async (t) => {
  const { page, player } = await launch(t);
  await page.addInitScript(() => {
    const { requestDevice } = GPUAdapter.prototype;
    GPUAdapter.prototype.requestDevice = async function (descriptor) {
      const device = await requestDevice.call(this, descriptor);
      addEventListener("lose-device", () => device.destroy(), { once: true });
      return device;
    };
  });
  await player.visit("?zen&seed=1");
  const { file, score } = await player.swapByMouse();
  await page.evaluate(() => dispatchEvent(new Event("lose-device")));
  await player.press("Resume");
  assert.equal((await player.swap()).file, file);
  assert.ok((await player.swapByMouse()).score > score);
});

/** @param {string} file A level file. */
const elapsed = (file) => Number(/elapsed_ms = (\d+)/.exec(file)?.[1] ?? 0);

test("a timed game keeps its clock through a reload and a closed tab, before any move", async (t) => {
  const { page, player } = await launch(t);
  await player.visit("?duration=900");
  const after = (/** @type {Player} */ who, /** @type {number} */ least) =>
    who.until(({ swap }) => swap && elapsed(swap.file) > least && swap);
  const first = await after(player, 1000);
  await page.reload();
  await player.press("Resume");
  const second = await player.until(({ swap }) => swap);
  assert.deepEqual(second.board, first.board);
  assert.ok(elapsed(second.file) >= elapsed(first.file));

  const last = await after(player, elapsed(second.file) + 1000);
  const other = new Player(await page.context().newPage(), player.address, player.patienceMs);
  await Promise.all([page.waitForEvent("close"), page.close({ runBeforeUnload: true })]);
  await other.visit();
  for (const label of ["Continue Swap", "Resume"]) await other.press(label);
  assert.ok(elapsed((await other.until(({ swap }) => swap)).file) >= elapsed(last.file));
});

test("a daily and a link go on after a reload, and put no other game out", async (t) => {
  const { page, player } = await launch(t);
  const code = native(["export", "-", "--code"], native(["deal", "--zen", "--seed", "3"])).trim();
  for (const address of ["?zen", "?daily", `#code=${code}`]) {
    await player.visit(address);
    await player.swapByMouse();
    const { file } = await player.swapByMouse();
    await page.reload();
    assert.equal((await player.swap()).file, file, address);
  }
  for (const label of ["Pause", "Home", "Unfinished games"]) await player.press(label);
  await player.until(({ buttons }) => buttons?.["Zen · Normal"] && buttons["Shared level"]);
  assert.equal(page.url(), player.address);
  assert.deepEqual(player.errors, []);
});

test("an open tab takes in what another has saved", async (t) => {
  const { page, player } = await launch(t);
  await player.visit();
  await player.screen("home");
  const other = new Player(await page.context().newPage(), player.address, player.patienceMs);
  await other.visit("?zen&seed=1");
  await other.swapByMouse();
  for (const label of ["Pause", "Settings", "简体中文"]) await other.press(label);
  await other.page.close();
  await page.bringToFront();
  await page.mouse.move(5, 5);
  await player.until(({ buttons }) => buttons?.未完成的对局);
});
