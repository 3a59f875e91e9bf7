// The game starts, and goes on, where a browser's graphics are less than they should be.

import assert from "node:assert/strict";
import { test } from "node:test";
import { untilTilesAreRight } from "./art.js";
import { launch } from "./browser.js";
import { SMALL_STACK } from "./levels.js";

/** @import { Page } from "playwright-core" */

/** @param {Page} page */
const backendOf = (page) => page.getAttribute("body", "data-backend");

function rejectDevices() {
  GPUAdapter.prototype.requestDevice = () => Promise.reject(new Error("no device today"));
}

/** Each runs in the page before the game. The first ones are found before a module is fetched. */
const EARLY_FAULTS = {
  "requestDevice rejects": rejectDevices,
  "a canvas gives no WebGPU context": () => {
    const { getContext } = HTMLCanvasElement.prototype;
    /** @type {(this: HTMLCanvasElement, kind: string, options?: object) => unknown} */
    function allButWebGpu(kind, options) {
      return kind === "webgpu" ? null : getContext.call(this, kind, options);
    }
    Object.assign(HTMLCanvasElement.prototype, { getContext: allButWebGpu });
  },
};
const LATE_FAULTS = {
  "only the game's own device is refused": () => {
    const { requestDevice } = GPUAdapter.prototype;
    GPUAdapter.prototype.requestDevice = function (descriptor) {
      return descriptor ? Promise.reject(new Error("not that one")) : requestDevice.call(this);
    };
  },
  "configuring the canvas throws": () => {
    GPUCanvasContext.prototype.configure = () => {
      throw new TypeError("unknown format");
    };
  },
  "the shader is rejected": () => {
    const { createShaderModule } = GPUDevice.prototype;
    GPUDevice.prototype.createShaderModule = function () {
      return createShaderModule.call(this, { code: "not WGSL" });
    };
  },
};

for (const [name, fault] of Object.entries({ ...EARLY_FAULTS, ...LATE_FAULTS })) {
  test(`when ${name}, the game goes on with WebGL2`, async (t) => {
    const { host, page, player } = await launch(t);
    await page.addInitScript(fault);
    await page.goto(`${player.address}?zen&rows=5&mute`, { waitUntil: "commit" });
    await page.waitForSelector('body[data-backend="webgl"][data-screen="swap"]');
    assert.equal((await player.swap()).board.length, 5);
    const hasFetched = host.requested.some((path) => path.endsWith("webgpu.wasm"));
    assert.equal(hasFetched, name in LATE_FAULTS);
  });
}

test("a browser that does not know a limit by name still runs on WebGPU", async (t) => {
  const { page, player } = await launch(t);
  await page.addInitScript(() => {
    const limits = GPUSupportedLimits.prototype;
    for (const name of Object.keys(limits)) {
      if (/In(Vertex|Fragment)Stage$/.test(name)) Reflect.deleteProperty(limits, name);
    }
    const { requestDevice } = GPUAdapter.prototype;
    GPUAdapter.prototype.requestDevice = async function (descriptor) {
      for (const name of Object.keys(descriptor?.requiredLimits ?? {})) {
        if (!(name in limits)) throw new DOMException(`unknown limit ${name}`, "OperationError");
      }
      return requestDevice.call(this, descriptor);
    };
  });
  await player.visit("?mute");
  await player.screen("home");
  assert.equal(await backendOf(page), "webgpu");
  assert.deepEqual(player.errors, []);
});

test("the address forces a back end, and one that it does not know is named", async (t) => {
  const { page, player } = await launch(t);
  await player.visit("?backend=webgl&mute");
  await player.screen("home");
  assert.equal(await backendOf(page), "webgl");

  await player.visit("?backend=vulkan&mute");
  await player.notice(/backend=vulkan/);
  assert.equal(await backendOf(page), "webgpu");

  await page.addInitScript(rejectDevices);
  await player.visit("?backend=webgpu");
  await page.getByText("cannot draw here").waitFor();
  assert.match(await page.innerText("#failure-detail"), /no device today/);
});

test("a lost WebGL2 context is rebuilt, and takes flat varyings from the first vertex", async (t) => {
  const { page, player } = await launch(t, { graphics: "webgl" });
  // Only Apple's GPUs have this extension, so the test lends it.
  await page.addInitScript(() => {
    const { getExtension } = WebGL2RenderingContext.prototype;
    const provoking = {
      FIRST_VERTEX_CONVENTION_WEBGL: 0x8e4d,
      provokingVertexWEBGL: (/** @type {number} */ convention) => {
        document.body.dataset.provoking = convention.toString(16);
      },
    };
    /** @type {(this: WebGL2RenderingContext, name: string) => unknown} */
    function withProvoking(name) {
      return name === "WEBGL_provoking_vertex"
        ? provoking
        : Reflect.apply(getExtension, this, [name]);
    }
    Object.assign(WebGL2RenderingContext.prototype, { getExtension: withProvoking });
  });
  const untilFirstVertex = () => page.waitForSelector('body[data-provoking="8e4d"]');
  await player.visit(`${SMALL_STACK}&mute`);
  const { free } = await player.stack();
  await untilFirstVertex();

  const context = await page.evaluateHandle(() =>
    document.querySelector("canvas")?.getContext("webgl2")?.getExtension("WEBGL_lose_context"),
  );
  await context.evaluate((it) => it?.loseContext());
  const message = page.getByText("stopped the game's graphics");
  await message.waitFor();
  await page.evaluate(() => delete document.body.dataset.provoking);
  await context.evaluate((it) => it?.restoreContext());
  await message.waitFor({ state: "hidden" });
  await untilFirstVertex();
  await player.press("Resume");
  await untilTilesAreRight(player, () => page.screenshot());
  assert.deepEqual((await player.stack()).free, free);
  assert.deepEqual(player.errors, []);
});

test("where reading a canvas gives noise, the art is right and a theme is told why not", async (t) => {
  const { page, player } = await launch(t);
  await page.addInitScript(() => {
    for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
      prototype.getImageData = (_x, _y, width, height) => {
        const noise = new ImageData(width, height);
        noise.data.set(noise.data.map((_, at) => (at * 89) % 251));
        return noise;
      };
    }
  });
  await player.visit(`${SMALL_STACK}&mute`);
  await untilTilesAreRight(player, () => page.screenshot());

  await player.visit("?mute");
  await player.choose({ "background.png": await page.screenshot() });
  const reason = page.getByText(/background\.png.*privacy settings/);
  await reason.first().waitFor({ state: "attached" });
});
