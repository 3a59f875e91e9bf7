import assert from "node:assert/strict";
import { test } from "node:test";
import { launch } from "./browser.js";

const LEVEL = `format = 2
game = "stack"
title = "Gift"
tiles = [[0, 0, 0, 1], [8, 0, 0, 1], [16, 0, 0, 1]]
solution = [0, 1, 2]`;
const TITLE = "Li's “月”！ <b>wasd";

test("a title typed into the page's own field is in the Workshop after a reload", async (t) => {
  const { player } = await launch(t);
  await player.visit("?workshop");
  await player.screen("workshop");
  await player.choose({ "gift.toml": LEVEL });
  await player.screen("stack");
  await player.page.reload();
  await player.screen("workshop");
  await player.press("Gift");
  await player.press("Rename");
  await player.screen("naming");

  const field = player.page.getByRole("textbox", { name: "Title" });
  assert.equal(await field.inputValue(), "Gift");
  await field.click();
  await field.selectText();
  await player.page.keyboard.type(TITLE);
  await player.page.keyboard.press("Enter");
  await player.screen("library-entry");

  await player.page.reload();
  await player.screen("workshop");
  await player.until(({ buttons }) => buttons?.[TITLE]);
  assert.deepEqual(player.errors, []);
});
