import assert from "node:assert/strict";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import sharp from "sharp";
import { differenceAt, pixels } from "./art.js";
import { BACKENDS, launch, native } from "./browser.js";
import { STACK } from "./levels.js";

/** @import { Place } from "./player.js" */

const [WIDTH, HEIGHT] = [360, 640];

for (const graphics of BACKENDS) {
  test(`${graphics} agrees with native on colours`, async (t) => {
    const folder = await mkdtemp(join(tmpdir(), "tercet-"));
    t.after(() => rm(folder, { recursive: true }));
    // Behind the level lies a plain mid-grey, so nothing moves and half-clear panels show their blend.
    const create = { width: 64, height: 64, channels: /** @type {const} */ (3) };
    const grey = await sharp({ create: { ...create, background: "#808080" } })
      .png()
      .toBuffer();
    await writeFile(join(folder, "background.png"), grey);
    const shot = join(folder, ".native.png");
    const options = ["--at", "4", "--size", `${WIDTH}x${HEIGHT}`, "--lang", "en"];
    native(["shot", "-", ...options, "--theme", folder, "-o", shot], STACK);
    const theirs = await pixels(shot);

    const { page, player } = await launch(t, { graphics });
    await player.visit();
    await player.screen("home");
    await player.choose({ "background.png": grey });
    await player.notice(/theme is on/);
    await player.choose({ "level.toml": STACK });
    await page.mouse.move(0, 0);
    await player.until(({ stack, notices }) => stack?.ready && notices?.length === 0);
    const ours = await pixels(await page.screenshot());

    const grid = Array.from({ length: 18 * 32 }, (_, n) => {
      /** @type {Place} */
      const place = [((n % 18) + 0.5) / 18, (Math.floor(n / 18) + 0.5) / 32];
      return differenceAt(ours, theirs, place);
    });
    // The rest is the rabbit, which is never still. A wrong transfer curve is off by about 50.
    const alike = grid.filter((difference) => difference <= 3).length / grid.length;
    assert.ok(alike > 0.93, `only ${alike} of the picture is alike`);
    for (const place of Object.values((await player.stack()).free)) {
      assert.ok(differenceAt(ours, theirs, place) <= 6, `the tile at ${place} differs`);
    }
  });
}

for (const scale of [1.25, 2.62, 3.5]) {
  test(`at scale factor ${scale} the canvas has the screen's pixels, and keeps them`, async (t) => {
    // Playwright's own scale factor is an emulation that hides a canvas which grows.
    const flags = [`--force-device-scale-factor=${scale}`, "--window-size=300,330"];
    const { page, player } = await launch(t, { flags, viewport: null });
    await player.visit();
    await player.screen("home");
    const sizes = await page.evaluate(async () => {
      const canvas = document.querySelector("canvas");
      const seen = new Set();
      for (let frame = 0; frame < 8; frame++) {
        await new Promise(requestAnimationFrame);
        seen.add(`${canvas?.width}x${canvas?.height}`);
      }
      const { width = 0, height = 0 } = visualViewport ?? {};
      const wanted = [width, height].map((side) => Math.round(side * devicePixelRatio)).join("x");
      return { seen: [...seen], wanted, ratio: devicePixelRatio };
    });
    assert.ok(Math.abs(sizes.ratio - scale) < 0.001);
    assert.deepEqual(sizes.seen, [sizes.wanted]);
    assert.deepEqual(player.errors, []);
  });
}
