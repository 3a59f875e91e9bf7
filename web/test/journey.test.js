import assert from "node:assert/strict";
import { test } from "node:test";
import { list } from "../build/assets.js";
import { launch, native } from "./browser.js";

/** @import { Player } from "./player.js" */

/**
 * @param {Player} player
 * @param {"Swap" | "Stack"} game
 */
async function openLevel(player, game, number = 1) {
  const name = game.toLowerCase();
  await player.visit();
  await player.press(`${game} Journey`);
  await player.screen(`${name}-map`);
  await player.press(`Play level ${number}`);
  await player.screen(`${name}-card`);
  await player.press("Play");
  await player.screen(name);
}

test("Swap's first level opens from its map", async (t) => {
  const { player } = await launch(t);
  await openLevel(player, "Swap");
  assert.match((await player.swap()).file, /^move_limit = /m);
  assert.deepEqual(player.errors, []);
});

test("Stack's first level opens from its map, and a tile can be picked", async (t) => {
  const { player } = await launch(t, { hasTouch: true });
  await openLevel(player, "Stack");
  await player.pickByTouch("0");
  assert.deepEqual((await player.stack()).tray, [0]);
  assert.deepEqual(player.errors, []);
});

test("the endless road has the levels that it has natively, and fetches only near places", async (t) => {
  const { host, page, player } = await launch(t);
  for (const game of /** @type {const} */ (["Swap", "Stack"])) {
    const name = game === "Swap" ? "swap" : "stack";
    const written = (await list(`levels/${name}`)).map(([path]) => /\d-(.*)\.toml/.exec(path)?.[1]);
    const journey = { stars: Object.fromEntries(written.map((level) => [level, 1])) };
    const save = JSON.stringify({ format: 2, [`${name}_progress`]: { journey } });
    await page.addInitScript((text) => localStorage.setItem("tercet-profile", text), save);
    await openLevel(player, game, written.length + 1);
    const { file } = await player[name]();
    const dealt = native(["deal", "--game", name, "--journey", `${written.length + 1}`]);
    assert.equal(file.replace(/^elapsed_ms = .*\n?/m, "").trim(), dealt.trim());
  }
  const places = () =>
    new Set(host.requested.flatMap((it) => /art\/place-(\w+)/.exec(it)?.[1] ?? []));
  await player.until(() => places().has("stalls"));
  assert.deepEqual([...places()], ["garden", "stalls"]);
  assert.deepEqual(player.errors, []);
});
