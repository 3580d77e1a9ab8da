// The browser's storage, as keys and text. It is IndexedDB because only that lets a tab read and
// write in one step. With localStorage, one of two saves in the same instant would be lost.

import { notify } from "page/dom.js";

/** @typedef {(stored: Map<string, string>) => void} Change */

const TABLE = "records";
const NO_STORAGE =
  "This browser is refusing storage, so records will not be kept. Records can export them.";

const tabs = new BroadcastChannel("spit.storage");
/** What was stored when this tab last looked, with its changes. @type {Map<string, string>} */
let latest = new Map();
/** @type {Promise<IDBDatabase | undefined>} */
let database = new Promise((resolve, reject) => {
  const request = indexedDB.open("spit");
  request.onupgradeneeded = () => request.result.createObjectStore(TABLE);
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
}).catch(giveUp);
let queue = Promise.resolve();
let hasAskedToKeep = false;

/** Firefox puts this to the player, so it waits until they have done something worth keeping. */
function askToKeep() {
  if (hasAskedToKeep || navigator.userActivation?.hasBeenActive === false) return;
  hasAskedToKeep = true;
  navigator.storage?.persist?.().catch(() => {}); // the Records dialog warns, whatever the answer
}

/** From now on `latest` stands in for the storage, so that the page still plays. */
function giveUp() {
  notify(NO_STORAGE);
  database = Promise.resolve(undefined);
  return undefined;
}

/** Let `change` read and set what is stored, with no other tab coming between. @param {Change} change */
export function update(change) {
  queue = queue.then(async () => {
    const opened = await database;
    const wasCalled = opened && (await transact(opened, change).catch(giveUp));
    if (!wasCalled) change(latest);
  });
  return queue;
}

/** @param {() => void} call when another tab has changed what is stored */
export function onUpdate(call) {
  tabs.addEventListener("message", call);
}

/** Resolves to whether it got as far as `change`. @param {IDBDatabase} opened @param {Change} change */
async function transact(opened, change) {
  const transaction = opened.transaction(TABLE, "readwrite");
  const table = transaction.objectStore(TABLE);
  const [keys, values] = [table.getAllKeys(), table.getAll()];
  let wasCalled = false;
  values.onsuccess = () => {
    const before = new Map(keys.result.map((key, at) => [`${key}`, `${values.result[at]}`]));
    latest = new Map(before);
    wasCalled = true;
    change(latest);
    const changed = [...latest].filter(([key, value]) => value !== before.get(key));
    for (const [key, value] of changed) table.put(value, key);
    if (changed.length) transaction.addEventListener("complete", () => tabs.postMessage(""));
    transaction.commit(); // now, in case the page is about to close
    if (changed.length) askToKeep();
  };
  await new Promise((resolve) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => resolve(giveUp());
  });
  return wasCalled;
}
