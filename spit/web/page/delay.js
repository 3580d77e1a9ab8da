// Shows the delay to a friend elsewhere, between games.

import { find } from "page/dom.js";

const STEADY_MS = 500; // a figure that changed with each frame could not be read
const WAVER_MS = 20; // a delay that is too long for the link to measure may read this much under

const line = find("#delay", HTMLElement);
let shownAt = 0;

/** Call it each frame. @param {Desk} desk @param {boolean} isFriendHere */
export function showDelay(desk, isFriendHere) {
  if (!isFriendHere) line.hidden = true;
  if (!isFriendHere || performance.now() - shownAt < STEADY_MS) return;
  shownAt = performance.now();
  const [ms, fairMs] = [desk.delay_ms(), desk.fair_delay_ms()];
  const isLong = ms >= fairMs - (line.classList.contains("long") ? WAVER_MS : 0);
  line.hidden = ms < 0 || desk.is_in_a_game();
  line.classList.toggle("long", isLong);
  line.textContent = isLong
    ? `Delay: ${fairMs} ms or more, too long for close races to be fair`
    : `Delay: ${ms} ms each way`;
}
