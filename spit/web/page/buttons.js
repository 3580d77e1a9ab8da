// One console's drawn buttons, which fingers, keys and gamepads all hold.

import { find } from "page/dom.js";
import { cancelTouchesOn } from "page/touch.js";

const SHORTEST_PRESS_MS = 40; // the pad takes any less for an accident, but a trackpad gives less
const PAD_DEAD_ZONE = 0.06; // of its width

export class Buttons {
  #handheld;
  #desk;
  #number;
  /** That are on a control. @type {Set<number>} */
  #fingers = new Set();
  /** By the key, finger or gamepad that holds it. @type {Map<string, string>} */
  #held = new Map();
  /** When each button went down. @type {Map<string, number>} */
  #down = new Map();

  /** @param {HTMLElement} handheld @param {() => Desk} desk @param {number} number */
  constructor(handheld, desk, number) {
    this.#handheld = handheld;
    this.#desk = desk;
    this.#number = number;
    for (const control of handheld.querySelectorAll(".control")) {
      if (control instanceof HTMLElement) this.#listen(control);
    }
  }

  /** `source` now holds this button, or none. @param {string} source @param {string} [name] */
  hold(source, name) {
    if (this.#held.get(source) === name) return;
    if (name) this.#held.set(source, name);
    else this.#held.delete(source);
    this.#apply();
  }

  /** As `hold`, for a thumb, whose owner knows the button by its name. @param {string} source @param {string} [name] */
  push(source, name) {
    if (name && this.#held.get(source) !== name) this.#desk().use_buttons(this.#number);
    this.hold(source, name);
  }

  releaseAll() {
    this.#fingers.clear();
    this.#held.clear();
    this.#apply();
  }

  /** The console has gone, so it must not be told of a release that is still to come. */
  unplug() {
    this.#down.clear();
    this.#held.clear();
  }

  /** @param {string} name */
  element(name) {
    return find(`[data-button=${name}]`, HTMLElement, this.#handheld);
  }

  #apply() {
    const wanted = new Set(this.#held.values());
    for (const [name, since] of this.#down) {
      if (wanted.has(name)) continue;
      const toGoMs = since + SHORTEST_PRESS_MS - performance.now();
      if (toGoMs > 0) setTimeout(() => this.#apply(), Math.ceil(toGoMs));
      else this.#set(name, false);
    }
    for (const name of wanted) if (!this.#down.has(name)) this.#set(name, true);
  }

  /** @param {string} name @param {boolean} pressed */
  #set(name, pressed) {
    this.#desk().set_key(this.#number, name, pressed);
    if (pressed) this.#down.set(name, performance.now());
    else this.#down.delete(name);
    this.element(name).classList.toggle("down", pressed);
  }

  /** A button, or the D-pad, across which a thumb may slide. @param {HTMLElement} control */
  #listen(control) {
    const follow = (/** @type {PointerEvent} */ event) =>
      this.push(`finger ${event.pointerId}`, control.dataset.button ?? thumbOn(control, event));
    cancelTouchesOn(control);
    control.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      control.setPointerCapture(event.pointerId);
      this.#fingers.add(event.pointerId);
      follow(event);
    });
    control.addEventListener("pointermove", (event) => {
      if (this.#fingers.has(event.pointerId)) follow(event);
    });
    for (const end of /** @type {const} */ (["pointerup", "pointercancel", "lostpointercapture"])) {
      control.addEventListener(end, (event) => {
        this.#fingers.delete(event.pointerId);
        this.hold(`finger ${event.pointerId}`);
      });
    }
  }
}

/** Never a diagonal, which plays nothing. @param {number} x @param {number} y @param {number} deadZone */
export function direction(x, y, deadZone) {
  if (Math.hypot(x, y) < deadZone) return undefined;
  if (Math.abs(x) > Math.abs(y)) return x < 0 ? "left" : "right";
  return y < 0 ? "up" : "down";
}

/** @param {HTMLElement} pad @param {PointerEvent} event */
function thumbOn(pad, { clientX, clientY }) {
  const { left, top, width, height } = pad.getBoundingClientRect();
  return direction((clientX - left) / width - 0.5, (clientY - top) / height - 0.5, PAD_DEAD_ZONE);
}
