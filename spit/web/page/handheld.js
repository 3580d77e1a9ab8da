// One console on the page: its screen, lights and speaker, with its buttons and touches.

import { Buttons } from "page/buttons.js";
import { built, find } from "page/dom.js";
import { askForLayout, BUTTONS, KEYS, keyName } from "page/keys.js";
import { Voice } from "page/sound.js";
import { Touches } from "page/touch.js";
import { Typing } from "page/typing.js";

/** @type {{ width: number, height: number }} */
const SCREEN = built("places");
// A player may take the directions from one set of keys, and B and A from the other.
const KEY_GROUPS = [
  [0, 1, 2, 3],
  [4, 5],
];
const LIGHT_GAIN = 16; // NeoPixels are bright at a sixteenth of their power
const DIMMEST = 0.4;

export class Handheld {
  #desk;
  #number;
  #context;
  #image = new ImageData(SCREEN.width, SCREEN.height);
  #voice = new Voice();
  #lights = "";
  /** The keys that the screen speaks of. */
  #codes;

  /** @param {() => Desk} desk @param {number} number */
  constructor(desk, number) {
    this.#desk = desk;
    this.#number = number;
    this.#codes = [...KEYS[number]];
    const parts = document.importNode(find("#handheld", HTMLTemplateElement).content, true);
    this.element = find(".bay", HTMLElement, parts);
    const canvas = find("canvas", HTMLCanvasElement, this.element);
    [canvas.width, canvas.height] = [SCREEN.width, SCREEN.height];
    this.#context = canvas.getContext("2d");
    const screen = find(".screen", HTMLElement, this.element);
    this.touches = new Touches(canvas, desk, number);
    this.buttons = new Buttons(this.element, desk, number);
    this.typing = new Typing(screen, desk, number);
    find("main", HTMLElement).append(this.element);
    this.#guessInput();
    askForLayout().then(() => this.element.isConnected && this.#guessInput());
  }

  /** The player is on the keyboard, perhaps with key `at` of a set in KEYS. */
  useKeys(set = 0, at = -1) {
    for (const each of KEY_GROUPS.find((group) => group.includes(at)) ?? []) {
      this.#codes[each] = KEYS[set][each];
    }
    this.#desk().use_keys(this.#number, JSON.stringify(this.#codes.map(keyName)));
    KEYS[this.#number].forEach((code, button) => {
      const label = find("kbd", HTMLElement, this.buttons.element(BUTTONS[button]));
      if (label.textContent !== keyName(code)) label.textContent = keyName(code);
    });
  }

  isAtTheTable() {
    return this.#desk().is_at_the_table(this.#number);
  }

  enter() {
    this.useKeys();
    this.#desk().enter(this.#number);
  }

  escape() {
    this.useKeys();
    this.#desk().escape(this.#number);
  }

  /** @param {News} news @param {() => Uint8Array} readPixels */
  show(news, readPixels) {
    if (news.drawn) {
      this.#draw(readPixels());
      this.#say(news.drawn.words);
      this.typing.show(news.drawn.name);
    }
    this.element.style.setProperty("--brightness", `${Math.max(DIMMEST, news.brightness)}`);
    this.#light(news.lights);
    for (const note of news.notes) this.#voice.play(note);
  }

  remove() {
    this.buttons.unplug();
    this.#voice.stop();
    this.element.remove();
  }

  #guessInput() {
    this.useKeys();
    if (matchMedia("(pointer: coarse)").matches) this.#desk().use_pointer(this.#number, "Touch");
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

  /** A screen reader reads out a region whenever it is set. @param {string[]} words */
  #say(words) {
    this.element.querySelectorAll("[aria-live]").forEach((region, at) => {
      if (region.textContent !== words[at]) region.textContent = words[at];
    });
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
