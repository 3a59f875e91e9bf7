// The engine's cascade example, on the page that the engine brings.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { readSite } from "../serve/server.js";
import { pixels } from "./art.js";
import { launch } from "./browser.js";
import { installTap } from "./tap.js";

const example = await readSite(join(import.meta.dirname, "../../dist/cascade"));

test("a scene draws, is heard after a click, and outlives its context", async (t) => {
  const { host, page, player } = await launch(t, { graphics: "webgl" });
  host.answer = (path) => example.get(path);
  await page.addInitScript(installTap);
  await player.visit();
  // Only the jewels are red.
  const showsJewels = async () => {
    const { data } = await pixels(await page.screenshot());
    return data.some((red, at) => at % 3 === 0 && red > 200 && (data[at + 1] ?? 0) < 70);
  };
  await player.until(showsJewels);
  assert.equal(await page.title(), "A cascade");

  await page.mouse.click(180, 340);
  await page.waitForFunction(() => tap.isLoud());

  await page.evaluate(async () => {
    const canvas = document.querySelector("canvas");
    const loss = canvas?.getContext("webgl2")?.getExtension("WEBGL_lose_context");
    /** @param {string} name */
    const event = (name) =>
      new Promise((done) => canvas?.addEventListener(name, () => setTimeout(done)));
    await Promise.all([event("webglcontextlost"), loss?.loseContext()]);
    await Promise.all([event("webglcontextrestored"), loss?.restoreContext()]);
  });
  await player.until(showsJewels);
  assert.deepEqual(player.errors, []);
});

test("a browser that cannot draw is told so", async (t) => {
  const { host, page, player } = await launch(t, { graphics: "none" });
  host.answer = (path) => example.get(path);
  await player.visit();
  await page
    .getByRole("alert")
    .getByText(/graphics/)
    .waitFor();
});
