import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { launch } from "./browser.js";
import { STACK } from "./levels.js";

/** @import { Page } from "playwright-core" */
/** @typedef {Parameters<Page["getByRole"]>[0]} Role */

/**
 * As a screen reader presses: with a click on the element, and no pointer.
 * @param {Page} page
 * @param {string | RegExp} name
 * @param {Role} role
 */
function activate(page, name, role = "button") {
  return page.getByRole(role, { name, exact: true }).first().dispatchEvent("click");
}

/**
 * @param {Page} page
 * @param {string | RegExp} hasText
 */
function hear(page, hasText) {
  return page.locator("[aria-live] > :last-child", { hasText }).waitFor({ state: "attached" });
}

/**
 * @param {Page} page
 * @param {string | RegExp} hasText
 */
function focusIsOn(page, hasText) {
  return page.locator("[data-id]:focus", { hasText }).waitFor({ state: "attached" });
}

/** @param {Page} page */
async function violations(page) {
  await page.evaluate(axe.source);
  /** @type {axe.AxeResults} */
  const { violations, passes } = await page.evaluate("axe.run()");
  assert.ok(passes.some(({ id }) => id === "aria-command-name"));
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`);
}

test("axe finds nothing on any kind of screen", async (t) => {
  const { page, player } = await launch(t);
  await player.visit();
  const tour = [
    ["home", "Settings"],
    ["settings", "Close"],
    ["home", /^Daily/],
    ["daily", /^Stack/],
    ["stack", "Pause"],
    ["pause", "Home"],
    ["home", /^Swap Journey/],
    ["swap-map", "Play level 1"],
    ["swap-card", "Play"],
    ["swap", "Pause"],
  ];
  for (const [screen = "", next = ""] of tour) {
    await player.screen(String(screen));
    await page.getByRole("button", { name: next, exact: true }).waitFor({ state: "attached" });
    assert.deepEqual(await violations(page), [], `on ${screen}`);
    await activate(page, next);
  }
  // The check can fail: it sees a button with no name.
  await page
    .locator("#tree")
    .evaluate((tree) => tree.insertAdjacentHTML("beforeend", "<div role=button tabindex=0></div>"));
  assert.match((await violations(page)).join(), /aria-command-name/);
  assert.deepEqual(player.errors, []);
});

test("a level of each game is won through the ARIA tree alone", async (t) => {
  const { page, player } = await launch(t);
  await player.visit();
  await player.choose({ "level.toml": STACK });
  await hear(page, "The tray is empty. 6 tiles still to clear.");
  for (const face of ["Lantern", "Carrot"]) {
    await activate(page, new RegExp(`^${face}`));
    await hear(page, `Took ${face}. Tray, 1 of 7: ${face}.`);
    await activate(page, new RegExp(`^${face}, 1 in the tray`));
    await activate(page, new RegExp(`^${face}, 2 in the tray`));
    await hear(page, `Cleared ${face}.`);
  }
  await hear(page, /Cleared! .* 3 of 3 stars/);
  await focusIsOn(page, "Next level");

  for (const name of ["Workshop", "Home", /^Swap Journey/, "Play level 1", "Play"]) {
    await activate(page, name);
  }
  await player.swap();
  const hint = page.getByRole("paragraph").filter({ hasText: /^Hint: / });
  const figures = () => page.locator("#scene > [role=paragraph]").allTextContents();
  for (let before = await figures(); !/Goals: (?:[^,]* done,? ?)+$/.test(before[1] ?? ""); ) {
    const places = (await hint.first().textContent())?.match(/row \d+, column \d+/g) ?? [];
    for (const place of [places[0], places.at(-1)]) {
      await activate(page, new RegExp(`${place}$`), "gridcell");
    }
    await player.until(async () => (await figures())[2] !== before[2]);
    before = await figures();
  }
  await hear(page, /! Level 1, [1-3] of 3 stars.*Level 2 is open!/);
  assert.deepEqual(player.errors, []);
});

test("Tab and the arrows move one focus, and keys play", async (t) => {
  const { page, player } = await launch(t);
  await player.visit();
  await player.screen("home");
  await page.getByRole("button", { name: "Credits" }).waitFor({ state: "attached" });
  for (const [key = "", name = ""] of [
    ["Tab", "Swap, Match"],
    ["ArrowRight", "Stack, Clear"],
    ["Tab", "Swap Journey"],
    ["KeyD", "Stack Journey"],
    ["Space", "Play level 1"],
    ["Enter", "Play"],
    ["Enter", "suggested"],
  ]) {
    await page.keyboard.press(key);
    await focusIsOn(page, name === "Play" ? /^Play$/ : name);
  }
  await page.keyboard.press("Enter");
  assert.equal((await player.stack()).tray.length, 1);
  assert.deepEqual(player.errors, []);
});

test("a gamepad plays once it is plugged in, and pauses the game when it is pulled out", async (t) => {
  const { page, player } = await launch(t);
  await player.visit("?game=stack&mode=easy&seed=1");
  await player.stack();
  /** Stands in for a gamepad with one button held, or none. */
  const hold = (/** @type {number} */ held) =>
    page.evaluate(async (held) => {
      const buttons = Array.from({ length: 17 }, (_, number) => ({ pressed: number === held }));
      // Pedals rest at the end of an axis, and must not steer.
      const pedals = { mapping: "", buttons: [], axes: [-1, -1] };
      const pad = { mapping: "standard", buttons, axes: [0, 0] };
      Object.assign(navigator, { getGamepads: () => [null, pedals, pad] });
      await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    }, held);
  await hold(-1);
  await page.evaluate(() => dispatchEvent(new Event("gamepadconnected")));
  for (const held of [0, -1, 0, -1]) await hold(held);
  assert.equal((await player.stack()).tray.length, 1);
  await page.evaluate(() => dispatchEvent(new Event("gamepaddisconnected")));
  await player.screen("pause");
});

test("motion follows the system, and the full screen can be had", async (t) => {
  const { page, player } = await launch(t, { reducedMotion: "reduce" });
  await player.visit();
  for (const label of ["Settings", "Display"]) await player.press(label);
  const is = (/** @type {string} */ name, /** @type {boolean} */ checked) =>
    page.getByRole("switch", { name, checked }).waitFor({ state: "attached" });
  await is("Reduced motion", true);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await is("Reduced motion", false);
  await player.press("Full screen");
  await is("Full screen", true);
  assert.ok(await page.evaluate(() => document.fullscreenElement !== null));
});
