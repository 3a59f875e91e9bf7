// Runs the sides of each row in turn, and prints the ratios. scripts/bench builds what it runs.
// Usage: node main.js ROW...

import { cpus } from "node:os";
import { ROWS } from "./rows.js";

/** @import { Row } from "./rows.js" */

const rounds = Number(process.env.ROUNDS ?? 3);
if (!(Number.isInteger(rounds) && rounds > 0)) throw new Error("ROUNDS must be 1 or more");

/**
 * Other work on the machine can only slow a run, so each side keeps its best.
 * @param {Row} row
 */
async function report({ title, unit, base, others }) {
  console.log(`\n${title}`);
  const best = new Map([base, ...others].map((side) => [side, Number.POSITIVE_INFINITY]));
  for (let round = 0; round < rounds; round++) {
    for (const [side, least] of best) best.set(side, Math.min(least, await side.measure()));
  }
  const figure = (/** @type {Row["base"]} */ side) => best.get(side) ?? Number.NaN;
  const line = (/** @type {Row["base"]} */ side) =>
    `  ${side.name.padEnd(32)}${figure(side).toFixed(1).padStart(7)} ${unit}`;
  console.log(line(base));
  for (const other of others) {
    const { bound, target } = other;
    const ratio = figure(other) / figure(base);
    const isMet = bound === "least" ? ratio >= target : ratio <= target;
    const verdict = `target at ${bound} ${target}: ${isMet ? "met" : "NOT MET"}`;
    console.log(`${line(other).padEnd(54)}${ratio.toFixed(2).padStart(6)} times, ${verdict}`);
  }
}

console.log(`${cpus()[0]?.model}, ${cpus().length} cores. The best median of ${rounds} runs each.`);
for (const name of process.argv.slice(2)) {
  const row = ROWS[name];
  if (!row) throw new Error(`${name} is not one of ${Object.keys(ROWS).join(", ")}`);
  await report(row);
}
