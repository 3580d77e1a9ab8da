// One console on the page: its screen, lights, speaker and buttons.

import { find } from "page/dom.js";
import { Voice } from "page/sound.js";
import { PLACES, Touches } from "page/touch.js";

const LIGHT_GAIN = 16; // NeoPixels are bright at a sixteenth of their power
const DIMMEST = 0.4;
const SHORTEST_PRESS_MS = 40; // the pad takes any less for an accident, but a trackpad gives less
const PAD_DEAD_ZONE = 0.06; // of its width

export class Handheld {
  #setKey;
  #context;
  #image = new ImageData(PLACES.width, PLACES.height);
  #voice = new Voice();
  #lights = "";
  /** By the key, finger or gamepad that holds it. @type {Map<string, string>} */
  #held = new Map();
  /** When each button went down. @type {Map<string, number>} */
  #down = new Map();

  /** @param {Actions} actions */
  constructor(actions) {
    const parts = document.importNode(find("#handheld", HTMLTemplateElement).content, true);
    this.element = find(".bay", HTMLElement, parts);
    this.#setKey = actions.setKey;
    const canvas = find("canvas", HTMLCanvasElement, this.element);
    [canvas.width, canvas.height] = [PLACES.width, PLACES.height];
    this.#context = canvas.getContext("2d");
    this.touches = new Touches(find(".screen", HTMLElement, this.element), actions);
    for (const control of this.element.querySelectorAll(".control")) {
      if (control instanceof HTMLElement) this.#listen(control);
    }
    find("main", HTMLElement).append(this.element);
  }

  /** @param {News} news @param {() => Uint8Array} readPixels */
  show(news, readPixels) {
    if (news.drawn) {
      this.#draw(readPixels());
      this.touches.sides = news.drawn.sides;
    }
    this.element.style.setProperty("--brightness", `${Math.max(DIMMEST, news.brightness)}`);
    this.#light(news.lights);
    for (const note of news.notes) this.#voice.play(note);
  }

  /** `source` now holds this button, or none. @param {string} source @param {string} [name] */
  hold(source, name) {
    if (this.#held.get(source) === name) return;
    if (name) this.#held.set(source, name);
    else this.#held.delete(source);
    this.#apply();
  }

  releaseAll() {
    this.#held.clear();
    this.#apply();
  }

  remove() {
    this.#down.clear();
    this.#held.clear();
    this.#voice.stop();
    this.element.remove();
  }

  /** @param {string} name */
  button(name) {
    return find(`[data-button=${name}]`, HTMLElement, this.element);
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
    this.#setKey(name, pressed);
    if (pressed) this.#down.set(name, performance.now());
    else this.#down.delete(name);
    this.button(name).classList.toggle("down", pressed);
  }

  /** A button, or the D-pad, across which a thumb may slide. @param {HTMLElement} control */
  #listen(control) {
    const follow = (/** @type {PointerEvent} */ event) =>
      this.hold(`finger ${event.pointerId}`, control.dataset.button ?? thumbOn(control, event));
    control.addEventListener("pointerdown", (event) => {
      control.setPointerCapture(event.pointerId);
      follow(event);
    });
    control.addEventListener("pointermove", (event) => {
      if (control.hasPointerCapture(event.pointerId)) follow(event);
    });
    for (const end of /** @type {const} */ (["pointerup", "pointercancel"])) {
      control.addEventListener(end, (event) => this.hold(`finger ${event.pointerId}`));
    }
  }

  /** @param {Uint8Array} pixels big-endian RGB565 */
  #draw(pixels) {
    const rgba = this.#image.data;
    for (let from = 0, to = 0; from < pixels.length; from += 2, to += 4) {
      const colour = (pixels[from] << 8) | pixels[from + 1];
      rgba[to] = ((colour >> 11) * 255) / 31;
      rgba[to + 1] = (((colour >> 5) & 63) * 255) / 63;
      rgba[to + 2] = ((colour & 31) * 255) / 31;
      rgba[to + 3] = 255;
    }
    this.#context?.putImageData(this.#image, 0, 0);
  }

  /** @param {number[]} levels */
  #light(levels) {
    if (this.#lights === levels.join()) return;
    this.#lights = levels.join();
    this.element.querySelectorAll(".lights i").forEach((light, at) => {
      const own = levels.slice(3 * at, 3 * at + 3);
      const peak = Math.max(1, ...own);
      const [green, red, blue] = own.map((level) => Math.round((255 * level) / peak));
      const strength = Math.min(1, (LIGHT_GAIN * Math.max(...own)) / 255);
      light.setAttribute("style", `color: rgb(${red} ${green} ${blue} / ${strength})`);
    });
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
