import assert from "node:assert/strict";
import { test } from "node:test";
import { launch } from "./browser.js";

/** @import { Player } from "./player.js" */

/**
 * @param {Player} player
 * @param {"Swap" | "Stack"} game
 */
async function openFirstLevel(player, game) {
  const name = game.toLowerCase();
  await player.visit();
  await player.press(`${game} Journey`);
  await player.screen(`${name}-map`);
  await player.press("Play level 1");
  await player.screen(`${name}-card`);
  await player.press("Play");
  await player.screen(name);
}

test("Swap's first level opens from its map", async (t) => {
  const { player } = await launch(t);
  await openFirstLevel(player, "Swap");
  assert.match((await player.swap()).file, /^move_limit = /m);
  assert.deepEqual(player.errors, []);
});

test("Stack's first level opens from its map, and a tile can be picked", async (t) => {
  const { player } = await launch(t, { hasTouch: true });
  await openFirstLevel(player, "Stack");
  await player.pickByTouch("0");
  assert.deepEqual((await player.stack()).tray, [0]);
  assert.deepEqual(player.errors, []);
});
