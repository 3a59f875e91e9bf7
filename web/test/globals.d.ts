// What the tests add to a page.

declare var tap: import("./tap.js").Tap;
