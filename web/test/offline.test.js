import assert from "node:assert/strict";
import { test } from "node:test";
import { builtSite, launch } from "./browser.js";

/** @import { Page } from "playwright-core" */

const RELEASE = /release-[0-9a-f]+/.exec([...builtSite.keys()].join())?.[0] ?? "";

/** @param {Page} page */
const untilKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

for (const [resolution, side] of Object.entries({ single: 400, double: 810 })) {
  test(`after one visit at ${resolution} resolution the game plays offline`, async (t) => {
    const { host, page, player } = await launch(t, { viewport: { width: side, height: side } });
    await player.visit();
    await untilKept(page);
    const unwanted =
      resolution === "single" ? /@2x|webgl|fallback|place-/ : /swap-0@1x|webgl|fallback|place-/;
    assert.deepEqual(
      host.requested.filter((path) => unwanted.test(path)),
      [],
    );
    const device = await page.context().newCDPSession(page);
    const { installabilityErrors } = await device.send("Page.getInstallabilityErrors");
    assert.deepEqual(
      installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
      [],
    );

    host.stop();
    await page.setViewportSize({ width: 360, height: 640 });
    await page.reload();
    await player.screen("home");
    await player.visit("?zen");
    assert.ok((await player.swapByMouse()).score > 0);
  });
}

test("a new release replaces the kept one only once it is whole, and a game goes on across it", async (t) => {
  const { host, page, player } = await launch(t);
  await player.visit("?zen&seed=1");
  const begun = await player.swapByMouse();
  await untilKept(page);
  const keptReleases = async () =>
    (await page.evaluate(() => caches.keys())).map((name) => name.split(" ").at(-1)).join();
  const releasesInUse = () =>
    page.evaluate(() => {
      const names = performance.getEntriesByType("resource").map(({ name }) => name);
      return [...new Set(names.join().match(/release-\w+/g))];
    });
  /** Looks for a new worker, and waits until it has taken over or given up. */
  const update = () =>
    page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      while (registration.installing) await new Promise((later) => setTimeout(later, 50));
    });

  host.site.clear();
  for (const [path, bytes] of builtSite) {
    const renamed = (/** @type {string} */ text) => text.replaceAll(RELEASE, "release-next");
    host.site.set(renamed(path), path.includes("/") ? bytes : Buffer.from(renamed(`${bytes}`)));
  }
  host.answer = (path) => (path.endsWith("stack.ogg") ? undefined : host.site.get(path));
  await update();
  host.answer = () => undefined;
  await player.visit();
  await player.press("Continue Swap");
  assert.equal((await player.swap()).file, begun.file);
  assert.deepEqual(await releasesInUse(), [RELEASE]);

  host.answer = (path) => host.site.get(path);
  // A new worker waits for as long as the old one seems busy. Browsers stop workers at will.
  const isWaiting = () =>
    page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null);
  const tools = await page.context().newCDPSession(page);
  await tools.send("ServiceWorker.enable");
  await player.until(async () => {
    await update().catch(() => {});
    if (await isWaiting()) await page.waitForTimeout(5000);
    if (await isWaiting()) await tools.send("ServiceWorker.stopAllWorkers");
    return (await keptReleases()) === "release-next";
  });
  // The open page's release is now gone from both the host and the cache.
  const { file, score } = await player.swapByMouse();
  host.stop();
  await player.visit();
  await player.press("Continue Swap");
  assert.equal((await player.swap()).file, file);
  assert.ok((await player.swapByMouse()).score > score);
  assert.deepEqual(await releasesInUse(), ["release-next"]);
});
