import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { launch } from "./browser.js";
import { STACK, STACK_WIN } from "./levels.js";

/** @import { Page } from "playwright-core" */
/** @import { Player } from "./player.js" */

/** Stands in for a phone's share sheet, and keeps what it is given. */
const SHARE_SHEET = `
  navigator.canShare = ({ files }) => files?.[0]?.type === "image/png";
  navigator.share = async ({ files, text }) => {
    globalThis.shared = { text, address: URL.createObjectURL(files[0]) };
  };`;
const NO_SHARE_SHEET = "delete Navigator.prototype.share; delete Navigator.prototype.canShare";
/** A small screen, as both browsers draw in software at the same time. */
const PHONE = { hasTouch: true, viewport: { width: 320, height: 568 } };

/**
 * Checks the size, the red of the banner, and the white round the QR code.
 * @param {Page} page
 * @param {string} address
 */
async function assertPoster(page, address) {
  const { size, colours } = await page.evaluate(async (source) => {
    const picture = Object.assign(new Image(), { src: source });
    await picture.decode();
    const pen = new OffscreenCanvas(1080, 1440).getContext("2d", { willReadFrequently: true });
    pen?.drawImage(picture, 0, 0);
    const at = (/** @type {number} */ x, /** @type {number} */ y) => [
      ...(pen?.getImageData(x, y, 1, 1).data ?? []),
    ];
    return {
      size: [picture.naturalWidth, picture.naturalHeight],
      colours: { banner: at(540, 320), margin: at(880, 1104) },
    };
  }, address);
  assert.deepEqual(size, [1080, 1440]);
  const [red = 0, , blue = 0] = colours.banner;
  assert.ok(red > 150 && blue < 90, String(colours.banner));
  assert.deepEqual(colours.margin, [255, 255, 255, 255]);
}

/** @param {Player} player */
async function win(player) {
  for (const tile of STACK_WIN) await player.pickByTouch(tile);
}

test("a challenge goes to a fresh profile and back, by a share sheet and without one", async (t) => {
  const [sender, friend] = await Promise.all([
    launch(t, { ...PHONE, graphics: "webgpu" }),
    launch(t, { ...PHONE, graphics: "webgl", permissions: ["clipboard-read", "clipboard-write"] }),
  ]);
  await sender.page.addInitScript(SHARE_SHEET);
  await friend.page.addInitScript(NO_SHARE_SHEET);
  // A level file goes on from its moves, which here have won it.
  const won = `${STACK}elapsed_ms = 545000\nplayed = ${JSON.stringify(STACK_WIN)}\n`;
  await sender.player.visit("?mute");
  await sender.player.screen("home");
  await sender.player.choose({ "won.toml": won });
  for (const label of ["Share", "Challenge a friend", "Share picture"]) {
    await sender.player.press(label);
  }
  /** @type {{ text: string, address: string }} */
  const shared = await sender.player.until(() => sender.page.evaluate("globalThis.shared"));
  assert.match(shared.text, /^Tercet: I cleared .* in 9:05 ★★★ .* I challenge you/);
  await assertPoster(sender.page, shared.address);

  // A chat app takes the Chinese full stop for a part of the link.
  const [, code] = shared.text.split(`${sender.player.address}#code=`);
  await friend.player.visit(`?mute#code=${code}。`);
  await friend.player.screen("challenge");
  await friend.page
    .getByText(/To beat: 3 of 3 stars.*Time: 9:05/)
    .first()
    .waitFor();
  await friend.player.press("Accept");
  await friend.player.screen("stack-challenge");
  await win(friend.player);
  await friend.player.screen("versus");
  await friend.page.getByRole("heading", { name: "You win!" }).waitFor();

  for (const label of ["Send back", "Share picture"]) await friend.player.press(label);
  const box = friend.page.getByRole("dialog", { name: /Press and hold/ });
  const address = (await box.getByRole("img").getAttribute("src")) ?? "";
  assert.ok(address.startsWith("data:image/png;"));
  assert.equal(await box.getByRole("link", { name: "Save" }).getAttribute("href"), address);
  await assertPoster(friend.page, address);
  await friend.page.evaluate(axe.source);
  const faults = "axe.run('#picture').then((found) => found.violations)";
  assert.deepEqual(await friend.page.evaluate(faults), []);
  // Its keys are not the game's.
  await friend.page.keyboard.press("Escape");
  await box.waitFor({ state: "hidden" });
  await friend.player.press("Copy message");
  await friend.player.notice(/Copied/);

  const answer = await friend.page.evaluate(() => navigator.clipboard.readText());
  await sender.page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, answer);
  await sender.player.screen("challenge");
  await sender.page
    .getByText(/To beat: 3 of 3 stars.*Time: [0-8]:/)
    .first()
    .waitFor();
  assert.deepEqual([sender.player.errors, friend.player.errors], [[], []]);
});
