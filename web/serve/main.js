// Usage: node main.js FOLDER

import { readSite, serve } from "./server.js";

const site = await readSite(process.argv[2] ?? ".");
const find = (/** @type {string} */ path) => site.get(path);
// Settings and records belong to a port, so the usual one is tried first.
const start = (/** @type {number} */ wanted) => serve(find, wanted, find);
const { port } = await start(Number(process.env.PORT ?? 8080)).catch(() => start(0));
console.log(`Play at http://localhost:${port}/ and press Ctrl-C to stop.`);
