import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { launch } from "./browser.js";

test("with no clipboard, a box on the page gives and takes a link while the game runs", async (t) => {
  const { page, player } = await launch(t);
  await page.addInitScript("delete Navigator.prototype.clipboard");
  page.on("dialog", (blocking) => assert.fail(`the page showed a ${blocking.type()}`));
  await player.visit("?zen&seed=1&mute");
  const { board } = await player.swap();
  for (const label of ["Pause", "Share", "Copy link"]) await player.press(label);
  const box = page.getByRole("dialog", { name: /Copy this text/ });
  const link = await box.getByRole("textbox", { name: /Copy this text/ }).inputValue();
  assert.ok(link.startsWith(`${player.address}#code=`), link);
  const selected = await page.evaluate(() => {
    const field = /** @type {HTMLTextAreaElement} */ (document.activeElement);
    return field.value.slice(field.selectionStart, field.selectionEnd);
  });
  assert.equal(selected, link);
  await page.evaluate(axe.source);
  assert.deepEqual(await page.evaluate("axe.run().then((found) => found.violations)"), []);
  // Its keys are not the game's.
  await page.keyboard.press("Escape");
  await box.waitFor({ state: "hidden" });
  await player.screen("share");

  await player.visit("?lang=zh&mute");
  for (const label of ["打开", "粘贴分享码或链接"]) await player.press(label);
  await page.getByRole("textbox", { name: /请手动粘贴/ }).fill(link);
  await page.locator("dialog").getByRole("button", { name: "打开" }).click();
  assert.deepEqual((await player.swap()).board, board);
  assert.deepEqual(player.errors, []);
});
