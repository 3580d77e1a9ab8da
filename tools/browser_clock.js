// Runs before the page does. Time then moves only by `advance(ms)`, and chance follows a seed.

const STEP_MS = 4;
const FRAME_MS = 16;
let now = 0;
let seed = 1;
let lastId = 0;
/** @type {Map<number, { at: number, everyMs: number, call: () => void }>} */
const timers = new Map();

/** @param {() => void} call @param {number} ms */
function add(call, ms, everyMs = 0) {
  timers.set(++lastId, { at: now + ms, everyMs, call });
  return lastId;
}

/** @param {number} ms */
function advance(ms) {
  for (const end = now + ms; now < end; ) {
    now += STEP_MS;
    for (const [id, timer] of timers) {
      if (timer.at > now) continue;
      if (timer.everyMs) timer.at += timer.everyMs;
      else timers.delete(id);
      timer.call();
    }
  }
}

/** @param {Uint8Array} bytes */
function getRandomValues(bytes) {
  for (const at of bytes.keys()) {
    seed = (Math.imul(seed, 1103515245) + 12345) >>> 0;
    bytes[at] = seed >>> 24;
  }
  return bytes;
}

/** The storage runs on the real clock. These are its transactions. @type {Promise<unknown>[]} */
const unfinished = [];
const begin = IDBDatabase.prototype.transaction;
IDBDatabase.prototype.transaction = function (...given) {
  const transaction = begin.apply(this, given);
  unfinished.push(
    new Promise((resolve) => {
      for (const end of ["complete", "abort"]) transaction.addEventListener(end, resolve);
    }),
  );
  return transaction;
};

// The browser sends "close" and "resize" events with its next real frame.
const requestRealFrame = requestAnimationFrame;
let lastShape = "";

/** What causes those events. */
function shape() {
  return `${innerWidth} ${innerHeight} ${[...document.querySelectorAll("dialog")].map((each) => each.open)}`;
}

/** Wait until the page has had its events, and stored all that it has set out to. */
async function settle() {
  if (shape() !== lastShape) await new Promise((resolve) => requestRealFrame(resolve));
  lastShape = shape();
  do {
    await Promise.all(unfinished.splice(0));
    const { port1, port2 } = new MessageChannel(); // its message follows any promise that is due
    await new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage("");
    });
    port1.close();
  } while (unfinished.length);
}

const clear = (/** @type {number} */ id) => timers.delete(id);
Object.assign(crypto, { getRandomValues });
Object.assign(performance, { now: () => now });
Object.assign(window, {
  advance,
  settle,
  setTimeout: add,
  setInterval: (/** @type {() => void} */ call, /** @type {number} */ ms) => add(call, ms, ms),
  requestAnimationFrame: (/** @type {() => void} */ call) => add(call, FRAME_MS),
  clearTimeout: clear,
  clearInterval: clear,
  cancelAnimationFrame: clear,
});
