// Where each console's records are in the browser's storage, and those that were set aside.

import { notify } from "page/dom.js";
import { toHex } from "page/hex.js";

const HEX = /^([0-9a-f]{2})*$/;
const TEXT_MAX = 1 << 16; // far more than any records
const ASIDE = "spit.aside.";
const SET_ASIDE = "Some records could not be loaded, and were set aside. Records can export them.";
const NEWER = "The stored records are from a newer Spit!, so this page saves nothing.";

/** The last release used localStorage, which is read until the first save. @param {string} key */
function fromTheLastRelease(key) {
  try {
    return localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

/**
 * Show Python what is stored for a console, and store what it hands back.
 * @param {Map<string, string>} stored @param {number} number @param {(nvm: string) => string} call
 */
export function exchange(stored, number, call) {
  const key = `spit.nvm.${number}`;
  const text = (stored.get(key) ?? fromTheLastRelease(key)).slice(0, TEXT_MAX);
  /** @type {Writes} */
  const writes = JSON.parse(call(HEX.test(text) ? text : toHex(new TextEncoder().encode(text))));
  for (const bytes of writes.aside) {
    const aside = setAside(stored);
    if (!aside.includes(bytes)) stored.set(`${ASIDE}${aside.length + 1}`, bytes);
    notify(SET_ASIDE);
  }
  if (writes.nvm) stored.set(key, writes.nvm);
  if (writes.foundNewer) notify(NEWER);
  return writes;
}

/** As hexadecimal, the oldest first. @param {Map<string, string>} stored */
export function setAside(stored) {
  const count = [...stored.keys()].filter((key) => key.startsWith(ASIDE)).length;
  return Array.from({ length: count }, (_, at) => stored.get(`${ASIDE}${at + 1}`) ?? "");
}
