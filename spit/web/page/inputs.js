// The keyboard and gamepads, as the consoles' buttons. With one console, all of them work it.

import { direction } from "page/buttons.js";
import { find, isDialogOpen } from "page/dom.js";

/** @typedef {import("page/handheld.js").Handheld} Handheld */

const BUTTONS = ["up", "left", "down", "right", "b", "a", "start", "select"];
// By their place on the keyboard, for each console.
const KEYS = [
  ["KeyW", "KeyA", "KeyS", "KeyD", "KeyF", "KeyG", "KeyE", "KeyQ"],
  ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight", "KeyK", "KeyL", "Enter", "Backspace"],
];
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

/** Which console's, and which button. @param {string} code @param {Handheld} first */
function meaning(code, first) {
  if (code === "Space") return { player: 0, name: "a" };
  if (code === "Escape") return { player: 0, name: first.touches.sides ? "start" : "b" };
  const player = KEYS.findIndex((codes) => codes.includes(code));
  return player < 0 ? undefined : { player, name: BUTTONS[KEYS[player].indexOf(code)] };
}

/** Whether the key is meant for the browser or the page's own controls. @param {KeyboardEvent} event */
function isTaken({ ctrlKey, metaKey, altKey, code, target }) {
  const clicks = target instanceof HTMLButtonElement && (code === "Enter" || code === "Space");
  return ctrlKey || metaKey || altKey || clicks || isDialogOpen();
}

/** @param {Handheld[]} handhelds */
export function listenToKeyboard(handhelds) {
  addEventListener("keydown", (event) => {
    const key = meaning(event.code, handhelds[0]);
    if (!key || isTaken(event)) return;
    event.preventDefault();
    if (!event.repeat) handhelds[key.player % handhelds.length].buttons.hold(event.code, key.name);
  });
  addEventListener("keyup", (event) => {
    // macOS sends no key-up for a key that is let go while Cmd is down.
    const codes = event.key === "Meta" ? [...KEYS.flat(), "Space", "Escape"] : [event.code];
    for (const handheld of handhelds) for (const code of codes) handheld.buttons.hold(code);
  });
  addEventListener("blur", () => {
    for (const handheld of handhelds) handheld.buttons.releaseAll();
  });
}

/** Write each key on its button, as the user's layout has it. @param {Handheld} handheld @param {number} player */
export async function labelKeys(handheld, player) {
  const layout = await navigator.keyboard?.getLayoutMap().catch(() => undefined);
  KEYS[player].forEach((code, at) => {
    const label = layout?.get(code)?.toUpperCase() ?? code.replace(/^Key|^Arrow.*/, "");
    find("kbd", HTMLElement, handheld.buttons.element(BUTTONS[at])).textContent = label;
  });
}

/** Call it often, since gamepads send no events. @param {Handheld[]} handhelds */
export function readGamepads(handhelds) {
  const gamepads = (navigator.getGamepads?.() ?? []).filter((gamepad) => gamepad !== null);
  handhelds.forEach((handheld, number) => {
    const own = gamepads.filter((_, player) => player % handhelds.length === number);
    for (const [name, numbers] of Object.entries(GAMEPAD)) {
      const isDown = own.some(
        ({ axes: [x = 0, y = 0], buttons }) =>
          direction(x, y, STICK_DEAD_ZONE) === name || numbers.some((at) => buttons[at]?.pressed),
      );
      handheld.buttons.hold(`gamepad ${name}`, isDown && !isDialogOpen() ? name : undefined);
    }
  });
}
