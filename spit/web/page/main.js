// Joins the parts of the page together, and keeps them running.

import { keepAwake } from "page/awake.js";
import { Consoles } from "page/consoles.js";
import { showDelay } from "page/delay.js";
import { find, tell } from "page/dom.js";
import { Friend } from "page/friend.js";
import { ignoreBrowserGestures } from "page/gestures.js";
import { listenToKeyboard, readGamepads } from "page/inputs.js";
import { layOut } from "page/layout.js";
import { guardThePage } from "page/leaving.js";
import { pauseWhenAway } from "page/pausing.js";
import { startPython } from "page/python.js";
import { allowSound, setAudioSession } from "page/sound.js";
import { listenToToolbar, showToolbar } from "page/toolbar.js";

const WAKE_MS = 4; // waking only for each frame would add a frame to a link's delay

ignoreBrowserGestures();
layOut(false);

/** @type {Consoles} */
const consoles = new Consoles(await startPython(), (data) => friend.cable?.send(data));
const friend = new Friend(consoles);

function updateSound() {
  setAudioSession(consoles.desk().has_sound());
  allowSound(!document.hidden);
}

function showEachFrame() {
  consoles.show();
  layOut(consoles.areTwo());
  showToolbar(consoles);
  keepAwake(consoles.desk().is_in_a_game());
  friend.follow();
  showDelay(consoles.desk(), friend.isHere);
  frame = requestAnimationFrame(showEachFrame);
}

await consoles.switchOn();
tell("");
listenToToolbar(consoles, friend);
listenToKeyboard(consoles.handhelds);
pauseWhenAway(consoles);
guardThePage(consoles);
for (const gesture of ["pointerup", "touchend", "click", "keydown"]) {
  addEventListener(gesture, updateSound);
}
document.addEventListener("visibilitychange", updateSound);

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
  friend.cable?.pullOut(); // the place is held, for after a reload
  friend.cable = undefined;
  allowSound(false);
  keepAwake(false);
});
