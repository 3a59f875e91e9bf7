import assert from "node:assert/strict";
import { test } from "node:test";
import { BACKENDS, launch, native } from "./browser.js";
import { STACK, STACK_WIN } from "./levels.js";

/** @param {string} file */
const replay = (file) => JSON.parse(native(["replay", "-", "--json"], file));
/** @param {string} options */
const deal = (options) => native(["deal", ...options.split(" ")]);

for (const graphics of BACKENDS) {
  test(`${graphics}: from Home, a move of Swap by mouse scores`, async (t) => {
    const { host, page, player } = await launch(t, { graphics });
    await player.visit();
    await player.screen("home");
    assert.equal(await page.getAttribute("body", "data-backend"), graphics);
    for (const label of ["Swap", "Zen", "Play"]) await player.press(label);
    await player.screen("swap");
    assert.ok((await player.swapByMouse()).score > 0);

    const modules = host.requested.filter((path) => /web\w+\.wasm/.test(path));
    assert.ok(modules.every((path) => path.endsWith(`/${graphics}.wasm`)));
    assert.deepEqual(player.errors, []);
  });

  test(`${graphics}: a chosen level of Stack is won by touch`, async (t) => {
    const { player } = await launch(t, { graphics, hasTouch: true, isMobile: true });
    await player.visit();
    await player.screen("home");
    await player.choose({ "level.toml": STACK });
    for (const tile of STACK_WIN) await player.pickByTouch(tile);
    await player.screen("result");
    assert.deepEqual(player.errors, []);
  });
}

test("the same seed and moves of Swap give the same position as native", async (t) => {
  const { player } = await launch(t);
  await player.visit("?seed=9007199254740993&rows=8&columns=6&mode=hard&freeMoves&moveLimit=9");
  let swap = await player.swap();
  const options = "--seed 9007199254740993 --rows 8 --columns 6 --mode hard --free-moves";
  assert.equal(swap.file.trim(), deal(`${options} --move-limit 9`).trim());
  for (let move = 0; move < 3; move++) swap = await player.swapByMouse();
  const { board, score, moves_used } = replay(swap.file);
  assert.deepEqual([swap.board, swap.score, 3], [board, score, moves_used]);
});

test("the same seed and moves of Stack give the same position as native", async (t) => {
  const { player } = await launch(t, { hasTouch: true });
  await player.visit("?game=stack&seed=7&mode=easy&layout=pyramid");
  const dealt = deal("--game stack --seed 7 --mode easy --layout pyramid");
  // The clock runs from the moment that the tiles show.
  assert.equal((await player.stack()).file.replace(/^elapsed_ms.*/m, "").trim(), dealt.trim());
  const solution = /solution = \[([^\]]*)\]/.exec(dealt)?.[1]?.match(/\d+/g) ?? [];
  assert.ok(solution.length > 4);
  for (const tile of solution.slice(0, 4)) await player.pickByTouch(tile);
  const { file, tray, free } = await player.stack();
  const theirs = replay(file);
  assert.deepEqual([tray, Object.keys(free).map(Number)], [theirs.tray, theirs.free]);
});
