// Swap played with fingers: Chromium's own touch input, and not events made by a script.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { launch } from "./browser.js";
import { Fingers, PHONE } from "./fingers.js";

/** @import { Point } from "./fingers.js" */
/** @typedef {(along: number, across?: number) => Point} Path A place, in cells from the jewel. */

const countMoves = (/** @type {string} */ file) => file.match(/"\d+,\d+(-\d+,\d+)?"/g)?.length ?? 0;

test("drags by finger", async (t) => {
  const { player } = await launch(t, PHONE);
  await player.visit("?zen&seed=3");
  const fingers = await Fingers.on(player);

  /**
   * Any other swap than the hinted one would almost surely be refused.
   * @param {string} name
   * @param {(at: Path) => Promise<unknown>} drag
   */
  const swapsOnce = (name, drag) =>
    t.test(name, async () => {
      const { hint, file } = await player.swap();
      assert.equal(hint.length, 2);
      const [from, to] = [await player.point(hint[0]), await player.point(hint[1])];
      const [x, y] = [to.x - from.x, to.y - from.y];
      await drag((along, across = 0) => ({
        x: from.x + along * x - across * y,
        y: from.y + along * y + across * x,
      }));
      await fingers.lift();
      const after = await player.until(({ swap }) => swap?.ready && swap.file !== file && swap);
      assert.equal(countMoves(after.file), countMoves(file) + 1);
    });

  await swapsOnce("a slow one, held longer than a long press", async (at) => {
    await fingers.press(at(0));
    await sleep(700);
    for (let step = 1; step <= 12; step++) await fingers.move(at(step / 12));
  });

  await swapsOnce("a flick across three cells", (at) =>
    Promise.all([fingers.press(at(0)), fingers.move(at(3))]),
  );

  await swapsOnce("a diagonal one goes the way that it leans", async (at) => {
    await fingers.press(at(0));
    for (const along of [0.3, 0.6, 1.2]) await fingers.move(at(along, 0.8 * along));
  });

  await swapsOnce("one that runs off the board and the screen", async (at) => {
    await fingers.press(at(0));
    for (const along of [1, 4, 10, 20]) await fingers.move(at(along));
  });

  await swapsOnce("one during which a second finger lands on a jewel", async (at) => {
    await fingers.press(at(0));
    await fingers.press(at(0), at(1));
    await fingers.move(at(0.8), at(1));
  });

  await swapsOnce("one after a drag from outside the board, which does nothing", async (at) => {
    await fingers.press({ x: 180, y: 636 });
    for (const along of [0, 1]) await fingers.move(at(along));
    await fingers.lift();
    const { file } = await player.swap();
    await sleep(300);
    assert.equal((await player.swap()).file, file);
    await fingers.press(at(0));
    await fingers.move(at(1));
  });

  const moved = () => [scrollX, scrollY, visualViewport?.scale];
  assert.deepEqual(await player.page.evaluate(moved), [0, 0, 1]);
  assert.deepEqual(player.errors, []);
});
