// Usage: node main.js FOLDER

import { readSite, serve } from "./server.js";

const site = await readSite(process.argv[2] ?? ".");
const find = (/** @type {string} */ path) => site.get(path);
// Settings and records belong to a port, so the usual one is tried first.
const { port } = await serve(find, Number(process.env.PORT ?? 8080)).catch(() => serve(find, 0));
console.log(`Play at http://localhost:${port}/ and press Ctrl-C to stop.`);
