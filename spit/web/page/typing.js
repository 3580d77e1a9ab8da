// Typing a name: on a real keyboard, or on the phone's own, which only a text field brings up.

import { find } from "page/dom.js";

const TYPED_LETTERS_MAX = 100; // of a paste. The firmware keeps fewer.
const IME_KEY_CODE = 229;

/** As the firmware takes them, with no accents. @param {string} typed */
export function lettersOf(typed) {
  const letters = typed.normalize("NFKD").replace(/[^\p{L}\p{N}]/gu, "");
  return [...letters].slice(0, TYPED_LETTERS_MAX).join("");
}

export class Typing {
  #desk;
  #number;
  #label;
  #field;
  /** As the field last gave it or was given it. @type {string | null} */
  #name = null;

  /** @param {HTMLElement} screen @param {() => Desk} desk @param {number} number */
  constructor(screen, desk, number) {
    this.#desk = desk;
    this.#number = number;
    this.#label = find("label", HTMLElement, screen);
    const field = find("input", HTMLInputElement, screen);
    this.#field = field;
    field.addEventListener("input", (event) => this.#readField(event.isComposing));
    field.addEventListener("compositionend", () => this.#readField(false));
    field.addEventListener("click", () => this.#moveCaretToEnd());
    field.addEventListener("keydown", (event) => this.#keyInField(event));
  }

  isOn() {
    return this.#spelt() !== null;
  }

  /** From a real keyboard. @param {string} key a character, or "Backspace" */
  type(key) {
    const name = this.#spelt() ?? "";
    this.#spell(key === "Backspace" ? name.slice(0, -1) : name + key);
  }

  /** Keep up with the screen, where the drawn letters change the name too. @param {string | null} name */
  show(name) {
    if (name === this.#name) return;
    this.#name = name;
    this.#field.value = name ?? "";
    if (name === null) this.#field.blur();
    this.#label.hidden = name === null || !navigator.maxTouchPoints;
  }

  /** @returns {string | null} */
  #spelt() {
    return JSON.parse(this.#desk().name(this.#number));
  }

  /** @param {string} typed */
  #spell(typed) {
    this.#desk().set_name(this.#number, lettersOf(typed));
  }

  /**
   * A phone's keyboard may replace a whole word at once, and does not say which keys were pressed.
   * Changing the field while it is composing a word would make it repeat the word.
   * @param {boolean} isComposing
   */
  #readField(isComposing) {
    if (this.#name === null) return;
    this.#spell(this.#field.value);
    this.#name = this.#spelt() ?? this.#name;
    if (!isComposing && this.#field.value !== this.#name) this.#field.value = this.#name;
  }

  /** @param {KeyboardEvent} event */
  #keyInField(event) {
    event.stopPropagation(); // its keys are not the console's buttons
    if (event.keyCode === IME_KEY_CODE || event.repeat) return;
    if (event.key === "Escape") this.#desk().escape(this.#number);
    if (event.key !== "Enter") return;
    this.#readField(false); // which moves to OK, even if nothing has been typed
    this.#desk().enter(this.#number);
  }

  #moveCaretToEnd() {
    const end = this.#field.value.length;
    this.#field.setSelectionRange(end, end);
  }
}
