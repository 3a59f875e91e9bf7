import assert from "node:assert/strict";
import { test } from "node:test";
import { launch } from "./browser.js";

test("?puzzle opens Puzzles, and a rated puzzle outlasts a reload until it is given up", async (t) => {
  const { player } = await launch(t);
  await player.visit("?puzzle");
  await player.screen("puzzles");
  // Both stalls have a Play button, and Enter presses Swap's.
  await player.until(({ buttons }) => buttons?.Play);
  await player.page.keyboard.press("Enter");
  await player.screen("swap-puzzle");
  const { file } = await player.swap();
  assert.match(file, /^refill = "none"$/m);

  await player.page.reload();
  await player.screen("puzzles");
  await player.press("Continue");
  await player.screen("swap-puzzle");
  assert.equal((await player.swap()).file, file);

  await player.press("Pause");
  await player.press("Give up");
  await player.press("Give it up?");
  await player.screen("puzzle-failed");
  assert.deepEqual(player.errors, []);
});
