// Chooses a back end, fetches its module and starts the game.

import { acceptReaders } from "./aria.js";
import { acceptBack } from "./back.js";
import { chooseBackend, guardWebGpu } from "./backend.js";
import { acceptGamepads, acceptKeys } from "./controls.js";
import { describeDevice } from "./device.js";
import { canvas, element } from "./dom.js";
import { address, request, watched } from "./download.js";
import { acceptText } from "./fields.js";
import { acceptFiles } from "./files.js";
import { Host } from "./host.js";
import { adviseIfStorageIsRefused } from "./lasting-storage.js";
import { acceptCodes } from "./requests.js";
import { currentWords, fail, speak } from "./status.js";
import { storedProgress } from "./stored-progress.js";
import { offerToTake } from "./text-box.js";
import { recallTheme } from "./theme.js";

/** @import { Bindings, Game } from "./game.js" */

/** @param {string} backend */
async function loadModule(backend) {
  /** @type {Promise<Bindings>} */
  const script = watched(`${backend}.js`, () => import(address(`${backend}.js`)));
  // The module is compiled as it streams in.
  const wasm = request(`${backend}.wasm`, async (response) =>
    (await script).default({ module_or_path: response }),
  );
  return Promise.all([script, wasm]).then(
    ([bindings]) => bindings,
    (error) => fail(error instanceof WebAssembly.CompileError ? "browser" : "download", error),
  );
}

/** @param {Game} game */
function followSafeArea(game) {
  const area = element("safe-area", HTMLElement);
  // Turning a phone right over moves the notch and changes no size, so the style is read on both.
  const measure = () => {
    const { left, top, right, bottom } = getComputedStyle(area);
    const pixels = (/** @type {string} */ length) => Number.parseFloat(length) || 0;
    game.setInsets(pixels(left), pixels(top), pixels(right), pixels(bottom));
  };
  new ResizeObserver(measure).observe(area);
  screen.orientation?.addEventListener("change", () => requestAnimationFrame(measure));
}

/** @param {Game} game */
function followBrowser(game) {
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  game.setReducedMotion(calm.matches);
  calm.addEventListener("change", () => game.setReducedMotion(calm.matches));
  // A phone may end a hidden page with no further event.
  addEventListener("visibilitychange", () => document.hidden && game.save());
  addEventListener("pagehide", () => game.save());
  addEventListener("fullscreenchange", () => game.setFullscreen(!!document.fullscreenElement));
}

async function main() {
  const query = new URLSearchParams(location.search);
  speak([query.get("lang") ?? "", ...navigator.languages]);
  const { backend, refusal = "" } = await chooseBackend();
  if (!backend) return fail("graphics", refusal);
  document.body.dataset.backend = backend;
  if (backend === "webgpu") guardWebGpu((error) => fail("graphics", error));
  const bindings = await loadModule(backend);
  if (!bindings) return;

  const [entropy = 0n] = crypto.getRandomValues(new BigUint64Array(1));
  const locales = [...navigator.languages];
  const host = new Host(backend);
  const game = bindings.start(host, [...query].flat(), locales, entropy);
  if (!game) return;
  host.game = game;
  globalThis.tercetProbe = () => game.probe();
  globalThis.tercetTimings = () => [...game.timings()];
  followSafeArea(game);
  followBrowser(game);
  describeDevice(game);
  acceptBack(game);
  acceptKeys(game);
  acceptGamepads(game);
  acceptReaders(game);
  acceptText(game);
  acceptFiles(game);
  acceptCodes(game);
  recallTheme(game);
  adviseIfStorageIsRefused();
  // A long press would open a menu and cancel the touch.
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
}

/**
 * A trap, as when memory runs out, passes no panic hook. Nor does what the browser throws through
 * the module, which leaves it in the middle of its work.
 * @param {unknown} error
 * @param {string} file
 */
function noticeCrash(error, file = "") {
  const trace = `${file} ${error instanceof Error ? error.stack : ""}`;
  if (error instanceof WebAssembly.RuntimeError || /\/(webgpu|webgl)\.(js|wasm)/.test(trace)) {
    fail("crash", error);
  }
}

element("take-progress", HTMLElement).addEventListener("click", () =>
  offerToTake(currentWords().progress, storedProgress() ?? ""),
);
addEventListener("error", ({ error, filename }) => noticeCrash(error, filename));
addEventListener("unhandledrejection", ({ reason }) => noticeCrash(reason));
main().catch((error) => fail("crash", error));
