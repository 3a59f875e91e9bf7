// The page's own words. They are needed when the game, with its translations, has not loaded.

const en = {
  loading: "Loading",
  retry: "Try again",
  graphics:
    "Tercet cannot draw here. It needs WebGPU or WebGL2: update the browser, or turn on its hardware acceleration.",
  lost: "The browser stopped the game's graphics.",
  browser: "This browser is too old for Tercet. Please update it.",
  download: "Part of the game could not be downloaded. Please check the connection.",
  crash: "Something went wrong, and the game has stopped.",
};

/** @type {typeof en} */
const zh = {
  loading: "加载中",
  retry: "重试",
  graphics: "三叠无法在此显示。它需要 WebGPU 或 WebGL2：请更新浏览器，或开启硬件加速。",
  lost: "浏览器中断了游戏的画面。",
  browser: "此浏览器版本过旧，无法运行三叠。请更新浏览器。",
  download: "部分游戏文件下载失败，请检查网络连接。",
  crash: "出了点问题，游戏已停止。",
};

/**
 * The words of the first of these locales that the game speaks.
 * @param {readonly string[]} locales
 */
export function wordsFor(locales) {
  const spoken = locales.find((locale) => /^(en|zh)([^a-z]|$)/i.test(locale));
  return spoken?.toLowerCase().startsWith("zh") ? zh : en;
}
