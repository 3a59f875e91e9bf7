// Firefox and WebKit on a display of their own, driven by WebDriver's commands.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { PATIENCE_MS } from "./chromium.js";

/** @import { TestContext } from "node:test" */
/** @import { ChildProcess } from "node:child_process" */

/** Each command's method and path over HTTP. Firefox's own protocol goes by the names. */
const COMMANDS = {
  Navigate: "POST url",
  ExecuteScript: "POST execute/sync",
  PerformActions: "POST actions",
  SetWindowRect: "POST window/rect",
  TakeScreenshot: "GET screenshot",
};

/** @typedef {(command: keyof typeof COMMANDS, parameters?: object) => Promise<unknown>} Driver */

/**
 * A display and a home folder, and a way to run programs there that end with the test.
 * @param {TestContext} test
 */
async function desktop(test) {
  const home = await mkdtemp(join(tmpdir(), "tercet-"));
  /** @type {{ child: ChildProcess, exit: Promise<unknown> }[]} */
  const running = [];
  /** @type {NodeJS.ProcessEnv} */
  const env = { PATH: process.env.PATH, HOME: home, XDG_RUNTIME_DIR: home, LANG: "C.UTF-8" };
  test.after(async () => {
    for (const { child, exit } of running.reverse()) {
      // Each leads a group, so the processes that it started end too.
      if (child.pid && child.exitCode === null) process.kill(-child.pid);
      await exit;
    }
    await rm(home, { recursive: true, maxRetries: 10 });
  });
  const run = async (/** @type {string} */ program, /** @type {string[]} */ ...args) => {
    const child = spawn(program, args, {
      env,
      detached: true,
      stdio: ["ignore", "pipe", "ignore"],
    });
    await once(child, "spawn");
    running.push({ child, exit: once(child, "exit") });
    return child.stdout.resume();
  };
  const xvfb = await run("Xvfb", "-displayfd", "1", "-screen", "0", "800x800x24");
  const [display] = await once(xvfb, "data", { signal: AbortSignal.timeout(PATIENCE_MS) });
  env.DISPLAY = `:${`${display}`.trim()}`;
  // Firefox runs no AudioContext without a sound device.
  const modules = ["-L", "module-native-protocol-unix", "-L", "module-null-sink"];
  await run("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", ...modules);
  return { home, run };
}

/**
 * @template T
 * @param {() => Promise<T>} attempt
 */
async function onceReady(attempt) {
  for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(100)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

/**
 * @param {TestContext} test
 * @param {Record<string, boolean>} preferences
 * @returns {Promise<Driver>}
 */
export async function openFirefox(test, preferences) {
  const { home, run } = await desktop(test);
  const lines = Object.entries({ ...preferences, "marionette.port": 0 }).map(
    ([name, value]) => `user_pref("${name}", ${value});`,
  );
  await writeFile(join(home, "user.js"), lines.join("\n"));
  await run(process.env.FIREFOX ?? "firefox-esr", "--marionette", "--profile", home);
  const socket = await onceReady(async () => {
    const port = Number(await readFile(join(home, "MarionetteActivePort"), "utf8"));
    const socket = connect(port, "127.0.0.1");
    await once(socket, "connect");
    return socket;
  });
  const chunks = socket[Symbol.asyncIterator]();
  let unread = Buffer.alloc(0);
  /** A packet is its length in bytes, a colon and JSON. */
  const receive = async () => {
    for (;;) {
      const start = unread.indexOf(":") + 1;
      const end = start + Number(`${unread.subarray(0, start - 1)}`);
      if (start > 0 && end <= unread.length) {
        const packet = JSON.parse(`${unread.subarray(start, end)}`);
        unread = unread.subarray(end);
        return packet;
      }
      const { value, done } = await chunks.next();
      if (done) throw new Error("Firefox has ended");
      unread = Buffer.concat([unread, value]);
    }
  };
  const send = async (/** @type {string} */ command, parameters = {}) => {
    const packet = JSON.stringify([0, 0, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(packet)}:${packet}`);
    const [, , error, result] = await receive();
    if (error) throw new Error(`${command}: ${error.message}`);
    return result.value;
  };
  await receive();
  await send("NewSession");
  return send;
}

/**
 * @param {TestContext} test
 * @returns {Promise<Driver>}
 */
export async function openWebKit(test) {
  const { run } = await desktop(test);
  const spare = createServer().listen(0, "127.0.0.1");
  await once(spare, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (spare.address());
  await once(spare.close(), "close");
  await run("WebKitWebDriver", `--port=${port}`, "--host=127.0.0.1");
  const send = async (/** @type {string} */ route, parameters = {}) => {
    const [method, path] = route.split(" ");
    const body = method === "POST" ? JSON.stringify(parameters) : null;
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body, signal });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${route}: ${value.message}`);
    return value;
  };
  await onceReady(() => send("GET status"));
  const { sessionId } = await onceReady(() => send("POST session", { capabilities: {} }));
  return (command, parameters) =>
    send(COMMANDS[command].replace(" ", ` session/${sessionId}/`), parameters);
}
