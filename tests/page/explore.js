"use strict";
// Drives the level viewer with the mouse, at a laptop's size. scripts/check-page makes the level:
// ground of 10 by 6 m with a deck over Y = 0 to 200, two observers and a thief.
const assert = require("assert");
const {spawn} = require("child_process");

const [page, ...flags] = process.argv.slice(2);
const browser = spawn("chromium", [...flags, "--remote-debugging-pipe"], {stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"]});
const waiting = new Map();
const faults = [];
let received = "";
let session;

browser.stdio[4].setEncoding("utf8").on("data", (text) => {
  const messages = (received + text).split("\0");
  received = messages.pop();
  for (const message of messages.map((one) => JSON.parse(one))) {
    if (message.method === "Runtime.exceptionThrown") faults.push(message.params.exceptionDetails);
    const waiter = waiting.get(message.id || message.method);
    if (waiter) waiter(message.result);
  }
});

/** @param {number|string} key a request's id, or an event's name @returns {Promise<object>} */
const answerTo = (key) => new Promise((resolve) => waiting.set(key, resolve));

/** @param {string} method of the DevTools protocol @param {object} params @returns {Promise<object>} */
function send(method, params = {}) {
  const id = waiting.size + 1;
  browser.stdio[3].write(`${JSON.stringify({id, method, params, sessionId: session})}\0`);
  return answerTo(id);
}

/** @param {string} expression @returns {Promise<*>} its value in the page */
const read = async (expression) => (await send("Runtime.evaluate", {expression, returnByValue: true})).result.value;

/** @param {string} type @param {number[]} pixel @param {object} more */
const mouse = (type, [x, y], more = {}) => send("Input.dispatchMouseEvent", {type, x, y, ...more});

/** @param {string} id @returns {Promise<number[]>} the pixel in its middle */
const middleOf = (id) => read(`(({x, y, width, height}) => [x + width / 2, y + height / 2])(document.getElementById("${id}").getBoundingClientRect())`);

/** @param {number[]} from @param {number[]} to */
async function drag(from, to) {
  await mouse("mousePressed", from, {button: "left", buttons: 1, clickCount: 1});
  await mouse("mouseMoved", to, {button: "left", buttons: 1});
  await mouse("mouseReleased", to, {button: "left", clickCount: 1});
}

const click = async (id) => drag(await middleOf(id), await middleOf(id));
const choose = (id, index) => read(`(menu => { menu.selectedIndex = ${index}; menu.dispatchEvent(new Event("change")); })(document.getElementById("${id}"))`);
const textOf = (id) => read(`document.getElementById("${id}").textContent`);
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @param {number[]} pixel @returns {Promise<{x: number, y: number, text: string}>} what the page says of it */
async function pointAt(pixel) {
  await mouse("mouseMoved", pixel);
  const text = await textOf("spot");
  const [, x, y] = text.match(/X=(-?\d+),Y=(-?\d+)/).map(Number);
  return {x, y, text};
}

async function drive() {
  const {targetId} = await send("Target.createTarget", {url: "about:blank"});
  session = (await send("Target.attachToTarget", {targetId, flatten: true})).sessionId;
  await Promise.all([send("Runtime.enable"), send("Page.enable")]);
  await send("Emulation.setDeviceMetricsOverride", {width: 1366, height: 768, deviceScaleFactor: 1, mobile: false});
  await Promise.all([answerTo("Page.loadEventFired"), send("Page.navigate", {url: `file://${page}`})]);
  assert.strictEqual(await read("document.documentElement.scrollHeight"), 768, "the page fits");

  const middle = await middleOf("map");
  const centre = await pointAt(middle);
  assert(Math.hypot(centre.x - 500, centre.y - 300) < 10, centre.text);
  const span = async () => (await pointAt([middle[0] + 200, middle[1]])).x - (await pointAt(middle)).x;
  const perPixel = (await span()) / 200;
  const pixelOf = (x, y) => [middle[0] + (x - 500) / perPixel, middle[1] + (y - 300) / perPixel];
  assert.match((await pointAt(pixelOf(150, 300))).text, /Z=0\)[^]*seen by: <\/script><img src=x>$/);
  assert.match((await pointAt(pixelOf(900, 400))).text, /seen by: patrol$/);
  assert.match((await pointAt(pixelOf(500, 300))).text, /seen by: nobody$/);
  assert.strictEqual(await read("document.images.length"), 0, "a name stays text");

  await choose("observer", 2);
  assert.match((await pointAt(pixelOf(150, 300))).text, /Never seen by patrol/);
  await choose("observer", 0);
  await choose("storey", 1);
  assert.match((await pointAt(pixelOf(500, 100))).text, /Z=300/);
  assert.match((await pointAt(pixelOf(500, 400))).text, /No floor/);
  await choose("storey", 0);

  const isThiefAt = (x) => read(`(map => String(map.getContext("2d").getImageData(${pixelOf(x, 505)[0]}, ${pixelOf(x, 505)[1]} - map.getBoundingClientRect().y, 1, 1).data))(document.getElementById("map")) === "0,224,160,255"`);
  assert.deepStrictEqual([await isThiefAt(305), await isThiefAt(705)], [true, false]);
  await click("time");
  assert.match(await textOf("now"), /^5\.0 of 10\.0 s/);
  assert.deepStrictEqual([await isThiefAt(305), await isThiefAt(705)], [false, true]);
  await click("play");
  while ((await textOf("now")).startsWith("5.0")) await pause(50);
  await click("play");

  await mouse("mouseWheel", middle, {deltaX: 0, deltaY: -100});
  while ((await span()) > 170 * perPixel) await pause(50);
  await drag(middle, [middle[0] - 250, middle[1]]);
  assert(Math.abs((await pointAt(middle)).x - 500 - 200 * perPixel) < 5, "a drag moves the map with the mouse");
  await click("fit");
  assert.strictEqual((await pointAt(middle)).x, centre.x);
  assert.deepStrictEqual(faults, []);
}

const overdue = new Promise((_, reject) => setTimeout(() => reject(new Error("the page does not respond")), 60000));
Promise.race([drive(), overdue]).then(() => 0, (fault) => {
  console.error(fault);
  return 1;
}).then((status) => {
  browser.on("exit", () => process.exit(status));
  session = undefined;
  send("Browser.close");
});
