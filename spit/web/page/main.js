// Keeps the consoles' clock up with the real one, and joins the parts of the page together.

import { find, tell } from "page/dom.js";
import { Friend } from "page/friend.js";
import { Handheld } from "page/handheld.js";
import { fromHex, toHex } from "page/hex.js";
import { labelKeys, listenToKeyboard, readGamepads } from "page/inputs.js";
import { startPython } from "page/python.js";
import { loadRecords, saveRecords } from "page/records.js";
import { allowSound } from "page/sound.js";

const WAKE_MS = 4; // waking only for each frame would add a frame to a link's delay
const CATCH_UP_MS_MAX = 120; // the rest of a longer stall is skipped, or cards would fly unseen

const { desk, readPixels } = await startPython();
/** @type {Handheld[]} */
const handhelds = [];
const friend = new Friend((data) => deskNow().receive(toHex(data)));
const two = find("#two", HTMLButtonElement);
const invite = find("#invite", HTMLButtonElement);
const sound = find("#sound", HTMLButtonElement);
let ranUntil = 0;

function catchUp() {
  const dueMs = Math.floor(performance.now() - ranUntil);
  ranUntil += dueMs;
  if (dueMs <= 0 || document.hidden) return;
  const sent = desk.run(Math.min(dueMs, CATCH_UP_MS_MAX));
  if (sent) friend.cable?.send(fromHex(sent));
}

/** A console is told everything through this, so that it has the right time. */
function deskNow() {
  catchUp();
  return desk;
}

function show() {
  handhelds.forEach((handheld, number) => {
    /** @type {News} */
    const news = JSON.parse(desk.look(number));
    handheld.show(news, readPixels);
    if (news.nvm) saveRecords(number, news.nvm);
  });
}

function switchOn() {
  const number = handhelds.length;
  desk.switch_on(loadRecords(number));
  const handheld = new Handheld({
    setKey: (name, pressed) => deskNow().set_key(number, name, pressed),
    pick: (side, slot) => deskNow().pick(number, side, slot),
    play: (side, slot, pile) => deskNow().play(number, side, slot, pile),
    pointAt: (x, y) => deskNow().point_at(number, x, y),
  });
  handhelds.push(handheld);
  labelKeys(handheld, number);
}

/** @param {boolean} wanted */
function setTwoConsoles(wanted) {
  two.setAttribute("aria-pressed", `${wanted}`);
  if (wanted) {
    friend.leave();
    switchOn();
  } else if (handhelds.length > 1) {
    handhelds.pop()?.remove();
    desk.switch_off();
  }
}

function updateSound() {
  allowSound(sound.getAttribute("aria-pressed") === "true" && !document.hidden);
}

function followLink() {
  if (invite.hidden || !location.hash) return;
  setTwoConsoles(false);
  friend.join(location.hash.slice(1));
}

/** A hidden page's timers all but stop, so its consoles stop and its cable comes out. */
function followVisibility() {
  ranUntil = performance.now();
  show();
  updateSound();
  if (document.hidden) friend.cable?.pullOut();
  else friend.cable?.plugIn();
  if (friend.cable) tell("This page was hidden. Reconnecting…");
}

function listenToToolbar() {
  two.addEventListener("click", () => setTwoConsoles(handhelds.length === 1));
  invite.hidden = !location.protocol.startsWith("http");
  invite.addEventListener("click", () => {
    setTwoConsoles(false);
    friend.invite();
  });
  sound.addEventListener("click", () => {
    sound.setAttribute("aria-pressed", `${sound.getAttribute("aria-pressed") !== "true"}`);
    updateSound();
  });
  find("#help", HTMLElement).addEventListener("click", () =>
    find("#manual", HTMLDialogElement).showModal(),
  );
  for (const button of document.querySelectorAll("button")) {
    // A click must not take the focus, or Enter and Space would click again.
    button.addEventListener("mousedown", (event) => event.preventDefault());
  }
}

function showEachFrame() {
  show();
  frame = requestAnimationFrame(showEachFrame);
}

tell("");
switchOn();
listenToToolbar();
listenToKeyboard(handhelds);
followLink();
for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, updateSound);
addEventListener("hashchange", followLink);
document.addEventListener("visibilitychange", followVisibility);
find("main", HTMLElement).addEventListener("contextmenu", (event) => event.preventDefault());

ranUntil = performance.now();
let frame = requestAnimationFrame(showEachFrame);
const clock = setInterval(() => {
  readGamepads(handhelds);
  catchUp();
}, WAKE_MS);
addEventListener("error", () => {
  if (find("#failure", HTMLElement).hidden) return; // index.html has judged it harmless
  clearInterval(clock);
  cancelAnimationFrame(frame);
  friend.leave();
  allowSound(false);
});
