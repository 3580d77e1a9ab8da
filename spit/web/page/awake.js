// Keeps the screen from sleeping, where the browser allows it.

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

/** Call it often. A refusal, as on a low battery, stands until it is next wanted. @param {boolean} isWanted */
export function keepAwake(isWanted) {
  if (isWanted && !document.hidden) {
    lock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
  } else {
    lock?.then((held) => held?.release());
    lock = undefined;
  }
}

// The browser takes the lock from a hidden page, which must ask again when it is back.
document.addEventListener("visibilitychange", () => keepAwake(false));
