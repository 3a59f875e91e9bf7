// Whether the page is within another app, such as a chat app that has opened a link.

/** Such a browser drops a download without an error, so only its name can tell. `wv` is Android's WebView. */
const APPS =
  /MicroMessenger|\bQQ\/|Weibo|DingTalk|AlipayClient|Lark\/|FBA[NV]\/|Instagram|\bLine\/|; wv\)/;

export const isEmbedded = APPS.test(navigator.userAgent);
