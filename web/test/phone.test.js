import assert from "node:assert/strict";
import { test } from "node:test";
import { launch } from "./browser.js";

test("a cancelled touch does nothing, and a drag beside a resting finger moves", async (t) => {
  const { page, player } = await launch(t, { hasTouch: true, isMobile: true });
  await player.visit("?zen&seed=3");
  const before = await player.swap();
  const device = await page.context().newCDPSession(page);
  /**
   * @param {"touchStart" | "touchMove" | "touchEnd" | "touchCancel"} type
   * @param {{ x: number, y: number }[]} points
   */
  const touch = (type, ...points) => {
    const touchPoints = points.map((point, id) => ({ ...point, id }));
    return device.send("Input.dispatchTouchEvent", { type, touchPoints });
  };

  await touch("touchStart", await player.point((await player.view()).buttons?.Pause));
  await touch("touchCancel");

  const [from, to] = [await player.point(before.hint[0]), await player.point(before.hint[1])];
  const resting = { x: 4, y: 630 };
  await touch("touchStart", resting);
  await touch("touchStart", resting, from);
  await touch("touchMove", resting, to);
  await touch("touchEnd");
  await player.until(({ screen, swap }) => screen === "swap" && swap && swap.score > 0);

  await touch("touchStart", { x: 150, y: 620 }, { x: 200, y: 620 });
  await touch("touchMove", { x: 20, y: 600 }, { x: 340, y: 600 });
  await touch("touchEnd");
  const moved = () => [scrollX, scrollY, visualViewport?.scale];
  assert.deepEqual(await page.evaluate(moved), [0, 0, 1]);
  assert.deepEqual(player.errors, []);
});

test("the game follows rotation, and keeps clear of a notch", async (t) => {
  const { page, player } = await launch(t, { hasTouch: true, isMobile: true });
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
  assert.ok((await player.swapByMouse()).score > 0);
  assert.deepEqual(player.errors, []);
});
