import assert from "node:assert/strict";
import { test } from "node:test";
import { launch, native } from "./browser.js";
import { Fingers, PHONE } from "./fingers.js";

/** @import { Page } from "playwright-core" */

/**
 * Presses Back once the page has taken its place in the history.
 * @param {Page} page
 * @param {boolean} staysInGame
 */
async function pressBack(page, staysInGame) {
  await page.waitForFunction((it) => (history.state === "tercet-extra") === it, staysInGame);
  // Leaving the page would otherwise cut this call short.
  await page.evaluate(() => setTimeout(() => history.back(), 50));
}

/**
 * Has each of the page's calls of `navigator.vibrate` and `navigator.storage.persist` recorded.
 * @param {Page} page
 * @param {boolean} grantsStorage
 */
async function recordCalls(page, grantsStorage) {
  /** @type {{ vibrate: number[], persist: number[] }} */
  const calls = { vibrate: [], persist: [] };
  await page.exposeFunction("vibrated", (/** @type {number} */ ms) => calls.vibrate.push(ms));
  await page.exposeFunction("persisted", () => calls.persist.push(1) && grantsStorage);
  await page.addInitScript("navigator.vibrate = vibrated; navigator.storage.persist = persisted;");
  return calls;
}

test("a cancelled touch does nothing, and a drag beside a resting finger moves", async (t) => {
  const { page, player } = await launch(t, PHONE);
  await player.visit("?zen&seed=3");
  const before = await player.swap();
  const fingers = await Fingers.on(player);

  await fingers.press(await player.point((await player.view()).buttons?.Pause));
  await fingers.cancel();

  const [from, to] = [await player.point(before.hint[0]), await player.point(before.hint[1])];
  const resting = { x: 4, y: 630 };
  await fingers.press(resting);
  await fingers.press(resting, from);
  await fingers.move(resting, to);
  await fingers.lift();
  await player.until(({ screen, swap }) => screen === "swap" && swap && swap.score > 0);

  await fingers.press({ x: 150, y: 620 }, { x: 200, y: 620 });
  await fingers.move({ x: 20, y: 600 }, { x: 340, y: 600 });
  await fingers.lift();
  const moved = () => [scrollX, scrollY, visualViewport?.scale];
  assert.deepEqual(await page.evaluate(moved), [0, 0, 1]);
  assert.deepEqual(player.errors, []);
});

test("the game follows rotation, and keeps clear of a notch", async (t) => {
  const { page, player } = await launch(t, PHONE);
  await player.visit("?zen&seed=3");
  await player.swap();
  const pauseButton = async () => player.point((await player.view()).buttons?.Pause);
  const device = await page.context().newCDPSession(page);
  await device.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 60, bottom: 30 } });
  await player.until(async () => (await pauseButton()).y > 60 + 15);

  await page.setViewportSize({ width: 640, height: 360 });
  await device.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 60, right: 60 } });
  await page.waitForFunction(() => document.querySelector("canvas")?.width === 640);
  await player.until(async () => {
    const { x, y } = await pauseButton();
    return x > 60 + 15 && x < 640 - 60 - 15 && y < 60;
  });
  assert.ok((await player.swapByMouse()).score > 0);
});

test("keys reach the game, and the browser keeps its shortcuts", async (t) => {
  const { page, player } = await launch(t);
  await player.visit("?zen");
  await player.swap();
  const swallowed = await page.evaluateHandle(() => {
    /** @type {string[]} */
    const keys = [];
    addEventListener("keydown", (event) => event.defaultPrevented && keys.push(event.key));
    return keys;
  });
  for (const key of ["Control+l", "Control+Equal", "F12", "Escape"]) await page.keyboard.press(key);
  await player.screen("pause");
  assert.deepEqual(await swallowed.jsonValue(), []);
});

test("the game plays in a frame of another site", async (t) => {
  const { host, page, player } = await launch(t, { viewport: { width: 500, height: 700 } });
  const frame = `<iframe src="${player.address}?zen" width="360" height="640"></iframe>`;
  host.site.set("outer.html", Buffer.from(`<link rel="icon" href="data:,">${frame}`));
  await page.goto(`${player.address.replace("localhost", "127.0.0.1")}outer.html`);
  player.frame = await player.until(() => page.frames()[1]);
  const entries = await page.evaluate(() => history.length);
  assert.ok((await player.swapByMouse()).score > 0);
  assert.equal(await page.evaluate(() => history.length), entries, "Back is the outer page's");
  assert.deepEqual(player.errors, []);
});

test("Back closes a popup, then pauses, then goes Home, and only then leaves", async (t) => {
  const { page, player } = await launch(t, PHONE);
  const code = native(["export", "-", "--code"], native(["deal", "--zen", "--seed", "3"])).trim();
  await player.visit(`#code=${code}`);
  await player.swapByMouse();
  await page.reload();
  await player.swap();
  await pressBack(page, true);
  await player.screen("pause");
  await player.press("Settings");
  await player.screen("settings");
  await pressBack(page, true);
  await player.screen("pause");
  await pressBack(page, true);
  await player.screen("home");
  assert.equal(page.url(), player.address);

  // Going Home by the game's own buttons leaves no entry behind either.
  await player.press("Settings");
  await player.press("Close");
  await player.screen("home");
  assert.deepEqual(player.errors, []);
  await pressBack(page, false);
  await page.waitForURL("about:blank");
});

test("a match vibrates until that is turned off, and a refusal to keep the save is told once", async (t) => {
  const { page, player } = await launch(t, PHONE);
  const calls = await recordCalls(page, false);
  await player.visit("?zen&seed=3");
  await player.swapByMouse();
  assert.equal(calls.vibrate[0], 12);
  for (const label of ["Pause", "Settings", "Vibration", "Close", "Resume"]) {
    await player.press(label);
  }
  calls.vibrate.length = 0;
  await player.swapByMouse();
  assert.deepEqual(calls, { vibrate: [], persist: [] });

  for (const label of ["Pause", "Home"]) await player.press(label);
  await player.notice(/may erase.*home screen.*export/);
  await player.visit();
  await player.screen("home");
  assert.deepEqual([(await player.view()).notices, calls.persist], [[], [1]]);
});

test("a desktop offers no vibration, and storage that is granted needs no notice", async (t) => {
  const { page, player } = await launch(t);
  const calls = await recordCalls(page, true);
  await player.visit("?zen&seed=3");
  await player.swapByMouse();
  for (const label of ["Pause", "Home", "Settings"]) await player.press(label);
  await player.screen("settings");
  const { buttons = {}, notices } = await player.view();
  assert.deepEqual([notices, "Vibration" in buttons], [[], false]);
  assert.deepEqual(calls, { vibrate: [], persist: [1] });
});
