// Each console's nvm, in the browser's storage.

import { tell } from "page/dom.js";

const NVM = /^([0-9a-f]{2}){1,1024}$/;
const NO_STORAGE = "This browser is blocking storage, so records will not be kept.";

/** @param {number} number */
export function loadRecords(number) {
  try {
    return localStorage.getItem(`spit.nvm.${number}`)?.match(NVM)?.[0] ?? "";
  } catch {
    tell(NO_STORAGE);
    return "";
  }
}

/** @param {number} number @param {string} nvm */
export function saveRecords(number, nvm) {
  try {
    localStorage.setItem(`spit.nvm.${number}`, nvm);
  } catch {
    tell(NO_STORAGE);
  }
}
