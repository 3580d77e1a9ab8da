// The keyboard and gamepads, as the consoles' buttons. With one console, all of them work it.

import { direction } from "page/buttons.js";
import { isDialogOpen } from "page/dom.js";
import { BUTTONS, KEYS, learnLayout } from "page/keys.js";

/** @typedef {import("page/handheld.js").Handheld} Handheld */

// By their number in the standard layout.
const GAMEPAD = {
  a: [0],
  b: [1, 2],
  select: [8],
  start: [9],
  up: [12],
  down: [13],
  left: [14],
  right: [15],
};
const STICK_DEAD_ZONE = 0.5;

let mayReadGamepads = true;
let lastPlayer = 0; // whose key was pressed last. Both consoles share Esc.

/** Whether the key is meant for the browser or the page's own controls. @param {KeyboardEvent} event */
function isTaken({ ctrlKey, metaKey, altKey, key, target }) {
  const clicks = target instanceof HTMLButtonElement && (key === "Enter" || key === " ");
  const isAccented = altKey && key > "~"; // typed with Option or AltGr
  return metaKey || ((ctrlKey || altKey) && !isAccented) || clicks || isDialogOpen();
}

/**
 * Returns whether the key was for the name. Only Enter, Esc and the arrows are not.
 * @param {KeyboardEvent} event @param {Handheld} handheld
 */
function typeKey(event, handheld) {
  const { key, code, repeat } = event;
  if (key !== "Backspace" && [...key].length !== 1) return code.startsWith("Key");
  event.preventDefault();
  handheld.useKeys();
  // The key that opened the screen may still be down.
  if (!repeat || key === "Backspace") handheld.typing.type(key);
  return true;
}

/** @param {KeyboardEvent} event @param {Handheld[]} handhelds */
function pressKey(event, handhelds) {
  const of = (/** @type {number} */ player) => handhelds[player % handhelds.length];
  const naming = [of(lastPlayer), ...handhelds].find((handheld) => handheld.typing.isOn());
  const isSpace = event.code === "Space";
  const player = isSpace ? 0 : KEYS.findIndex((codes) => codes.includes(event.code));
  const isInPlay = player >= 0 && of(player).isAtTheTable(); // so a name must do without this key
  if (naming && !isInPlay && typeKey(event, naming)) return;
  if (player < 0 && event.key !== "Enter" && event.key !== "Escape") return;
  event.preventDefault();
  if (event.repeat) return;
  // Or the next Enter would click the button that Tab last went to.
  if (event.target instanceof HTMLButtonElement) event.target.blur();
  if (event.key === "Escape") {
    (naming ?? of(lastPlayer)).escape();
  } else if (event.key === "Enter") {
    lastPlayer = naming ? handhelds.indexOf(naming) : 1;
    of(lastPlayer).enter();
  } else {
    lastPlayer = player;
    learnLayout(event);
    const at = KEYS[player].indexOf(event.code);
    of(player).useKeys(player, at);
    of(player).buttons.hold(event.code, isSpace ? "a" : BUTTONS[at]);
  }
}

/** @param {Handheld[]} handhelds */
export function listenToKeyboard(handhelds) {
  addEventListener("keydown", (event) => {
    if (!isTaken(event)) pressKey(event, handhelds);
  });
  addEventListener("keyup", (event) => {
    // macOS sends no key-up for a key that is let go while Cmd is down.
    const codes = event.key === "Meta" ? [...KEYS.flat(), "Space"] : [event.code];
    for (const handheld of handhelds) for (const code of codes) handheld.buttons.hold(code);
  });
}

function connectedGamepads() {
  try {
    if (mayReadGamepads) return navigator.getGamepads().filter((gamepad) => gamepad !== null);
  } catch {
    mayReadGamepads = false; // a page that embeds this one forbids it, or the browser has none
  }
  return [];
}

/** Call it often, since gamepads send no events. @param {Handheld[]} handhelds */
export function readGamepads(handhelds) {
  const gamepads = connectedGamepads();
  handhelds.forEach((handheld, number) => {
    const own = gamepads.filter((_, player) => player % handhelds.length === number);
    for (const [name, numbers] of Object.entries(GAMEPAD)) {
      const isDown = own.some(
        ({ axes: [x = 0, y = 0], buttons }) =>
          direction(x, y, STICK_DEAD_ZONE) === name || numbers.some((at) => buttons[at]?.pressed),
      );
      handheld.buttons.push(`gamepad ${name}`, isDown && !isDialogOpen() ? name : undefined);
    }
  });
}
