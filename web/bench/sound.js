// Measures the page's sound in Chromium: the music across a stall, and an effect's delay.
// scripts/bench builds the site that this runs.

import { setTimeout as sleep } from "node:timers/promises";
import { launch } from "../test/browser.js";
import { playTheme, recording, stall, TONE_AS_MUSIC } from "../test/listening.js";
import { flaws, tone } from "../test/tap.js";

/** @import { Player } from "../test/player.js" */

const STALLS = 5;
const STALL_SECONDS = 0.5;
const AFTER_SECONDS = 2.5;
const EFFECTS = 21;
const TARGET_MS = 30;
/** For the downloads, the effects and the cross-fade to end. */
const SETTLING_MS = 5000;

/**
 * @template T
 * @param {"worklet" | "page"} mixer
 * @param {Record<string, Buffer>} theme
 * @param {(player: Player) => Promise<T>} measure
 */
async function inBrowser(mixer, theme, measure) {
  /** @type {(() => unknown)[]} */
  const ends = [];
  try {
    const { player } = await launch({ after: (end) => void ends.push(end) });
    await playTheme(player, theme, mixer);
    await player.notice(/theme is on/);
    await sleep(SETTLING_MS);
    return await measure(player);
  } finally {
    for (const end of ends) await end();
  }
}

/** @param {Player} player */
async function musicAcrossStalls({ page }) {
  const sum = { gapMs: 0, clicks: 0 };
  for (let count = 0; count < STALLS; count++) {
    const start = await stall(page, STALL_SECONDS);
    const { samples, rate } = await recording(page, start, start + STALL_SECONDS + AFTER_SECONDS);
    const { gapMs, clicks } = flaws(samples, rate);
    sum.gapMs += gapMs / STALLS;
    sum.clicks += clicks / STALLS;
  }
  const figures = `a gap of ${sum.gapMs.toFixed(0)} ms and ${sum.clicks.toFixed(1)} clicks a stall`;
  return { figures, isMet: sum.gapMs + sum.clicks === 0 };
}

/** @param {Player} player */
async function effectDelays({ page }) {
  const delays = [];
  for (let count = 0; count < EFFECTS; count++) {
    // Each press opens or closes a popup, and the page's thread is free at a different moment.
    await sleep(700 + 7 * count);
    const start = await page.evaluate(() => {
      const buttons = [...document.querySelectorAll("[role=button]")];
      const button = buttons.find(({ textContent }) => /^(Close|Settings)$/.test(`${textContent}`));
      const time = tap.context?.currentTime ?? 0;
      button?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
      return time;
    });
    const { samples, rate } = await recording(page, start, start + 0.5);
    const first = samples.findIndex((sample) => Math.abs(sample) > 0.01);
    delays.push(first < 0 ? Number.POSITIVE_INFINITY : (1000 * first) / rate);
  }
  delays.sort((a, b) => a - b);
  const [median = 0, worst = 0] = [delays[EFFECTS >> 1], delays.at(-1)];
  const own = await page.evaluate(
    () => 1000 * ((tap.context?.baseLatency ?? 0) + (tap.context?.outputLatency ?? 0)),
  );
  const ms = (/** @type {number} */ time) => `${time.toFixed(0)} ms`;
  const figures = `median ${ms(median)}, worst ${ms(worst)}, and the context's own ${ms(own)}`;
  return { figures, isMet: median <= TARGET_MS };
}

const beep = tone(0.05, 0.5);
const effects = ["press", "open", "close"].map((name) => [`${name}.wav`, beep]);
const ROWS = [
  {
    title: `Music across ${STALLS} stalls of ${1000 * STALL_SECONDS} ms, with ${AFTER_SECONDS} s after each. Target: no flaw`,
    theme: TONE_AS_MUSIC,
    measure: musicAcrossStalls,
  },
  {
    title: `From a press to its effect at the context's output, ${EFFECTS} times. Target: a median of ${TARGET_MS} ms`,
    theme: { "music.wav": tone(4, 0), ...Object.fromEntries(effects) },
    measure: effectDelays,
  },
];
for (const { title, theme, measure } of ROWS) {
  console.log(`\n${title}`);
  const { figures, isMet } = await inBrowser("worklet", theme, measure);
  console.log(`  in the worklet   ${figures}: ${isMet ? "met" : "NOT MET"}`);
  console.log(`  with no worklet  ${(await inBrowser("page", theme, measure)).figures}`);
}
