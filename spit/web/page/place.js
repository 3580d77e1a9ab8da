// What a tab, and its browser, remember of a place in a room, so that a player gets it back.

import { toHex } from "page/hex.js";

const KEY = "spit.room";
const PAGE_ID = randomToken();

function randomToken() {
  return toHex(crypto.getRandomValues(new Uint8Array(16)));
}

/** @param {"sessionStorage" | "localStorage"} storage @returns {KeptPlace | null} */
function read(storage) {
  try {
    return JSON.parse(window[storage].getItem(KEY) ?? "null");
  } catch {
    return null; // the browser is blocking storage, which storage.js tells the player
  }
}

/** @param {"sessionStorage" | "localStorage"} storage @param {KeptPlace | null} place */
function write(storage, place) {
  try {
    window[storage].setItem(KEY, JSON.stringify(place));
  } catch {
    // The other player is then asked to let this one back in.
  }
}

/** The place that this tab or browser had there, or a new one. @param {string} code @returns {Place} */
export function placeIn(code) {
  const kept = [read("sessionStorage"), read("localStorage")].find((each) => each?.code === code);
  return { code, token: kept?.token ?? randomToken(), run: kept?.run, isHost: kept?.isHost };
}

/**
 * Other tabs are not offered an open host's place, so that a second tab can be its guest.
 * @param {Place} place @param {boolean} isPlaying
 */
export function keep(place, isPlaying) {
  write("sessionStorage", place);
  if (!place.isHost) write("localStorage", { ...place, page: PAGE_ID, isPlaying });
  else if (read("localStorage")?.token === place.token) write("localStorage", null);
}

/** The page is closing, so the next tab to open the link may have its place. @param {Place} place */
export function vacate(place) {
  if (!isTakenOver(place)) write("localStorage", place);
}

/** @param {Place} place */
export function forget(place) {
  write("sessionStorage", null);
  if (read("localStorage")?.page === PAGE_ID && !isTakenOver(place)) write("localStorage", null);
}

/** Whether the link has since been opened in another tab. @param {Place} place */
export function isTakenOver(place) {
  const kept = read("localStorage");
  return kept?.token === place.token && !!kept.page && kept.page !== PAGE_ID;
}

/**
 * A new link opens in a new tab, but a game that a restart cut off is in the old one.
 * @param {string} run the relay's
 */
export function isGameWaitingElsewhere(run) {
  const kept = read("localStorage");
  return !!kept?.isPlaying && kept.page !== PAGE_ID && kept.run !== run;
}

/** Leave a new room's code for the tab with the waiting game. @param {string} code */
export function passOn(code) {
  const kept = read("localStorage");
  if (kept) write("localStorage", { ...kept, isPlaying: false, nextCode: code });
}

/** The code that another tab has left for this one, or "". It is given only once. */
export function takePassedCode() {
  const kept = read("localStorage");
  if (kept?.page !== PAGE_ID || !kept.nextCode) return "";
  write("localStorage", null);
  return kept.nextCode;
}
