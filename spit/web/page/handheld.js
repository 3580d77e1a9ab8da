// One console on the page: its screen, lights and speaker, with its buttons and touches.

import { Buttons } from "page/buttons.js";
import { find } from "page/dom.js";
import { Voice } from "page/sound.js";
import { PLACES, Touches } from "page/touch.js";

const LIGHT_GAIN = 16; // NeoPixels are bright at a sixteenth of their power
const DIMMEST = 0.4;

export class Handheld {
  #context;
  #image = new ImageData(PLACES.width, PLACES.height);
  #voice = new Voice();
  #lights = "";

  /** @param {Actions} actions */
  constructor(actions) {
    const parts = document.importNode(find("#handheld", HTMLTemplateElement).content, true);
    this.element = find(".bay", HTMLElement, parts);
    const canvas = find("canvas", HTMLCanvasElement, this.element);
    [canvas.width, canvas.height] = [PLACES.width, PLACES.height];
    this.#context = canvas.getContext("2d");
    this.touches = new Touches(find(".screen", HTMLElement, this.element), actions);
    this.buttons = new Buttons(this.element, actions.setKey);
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

  remove() {
    this.buttons.unplug();
    this.#voice.stop();
    this.element.remove();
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
