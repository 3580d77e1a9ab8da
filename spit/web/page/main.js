// Joins the parts of the page together, and keeps them running.

import { Consoles } from "page/consoles.js";
import { find, tell } from "page/dom.js";
import { Friend } from "page/friend.js";
import { toHex } from "page/hex.js";
import { listenToKeyboard, readGamepads } from "page/inputs.js";
import { guardThePage } from "page/leaving.js";
import { pauseWhenAway } from "page/pausing.js";
import { startPython } from "page/python.js";
import { allowSound } from "page/sound.js";
import { listenToToolbar, showToolbar } from "page/toolbar.js";

const WAKE_MS = 4; // waking only for each frame would add a frame to a link's delay

const friend = new Friend((data) => consoles.desk().receive(toHex(data)));
const consoles = new Consoles(await startPython(), (data) => friend.cable?.send(data));

function updateSound() {
  allowSound(!document.hidden);
}

function showEachFrame() {
  consoles.show();
  showToolbar(consoles);
  if (friend.cable) friend.follow(consoles.desk().is_paired());
  frame = requestAnimationFrame(showEachFrame);
}

await consoles.switchOn();
tell("");
listenToToolbar(consoles, friend);
listenToKeyboard(consoles.handhelds);
pauseWhenAway(consoles);
guardThePage(consoles);
for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, updateSound);
document.addEventListener("visibilitychange", updateSound);
find("main", HTMLElement).addEventListener("contextmenu", (event) => event.preventDefault());

let frame = requestAnimationFrame(showEachFrame);
const clock = setInterval(() => {
  readGamepads(consoles.handhelds);
  consoles.catchUp();
}, WAKE_MS);
addEventListener("unhandledrejection", ({ reason }) => {
  if (reason?.name === "PythonError") reportError(reason);
});
addEventListener("error", () => {
  if (find("#failure", HTMLElement).hidden) return; // index.html has judged it harmless
  clearInterval(clock);
  cancelAnimationFrame(frame);
  consoles.stop();
  friend.leave();
  allowSound(false);
});
