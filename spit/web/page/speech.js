// What is on a console's screen, as text for a screen reader.

const UNSEEN = `position: absolute; width: 1px; height: 1px; margin: 0; overflow: hidden;
  clip-path: inset(50%); white-space: nowrap`;

export class Speech {
  /** The screen and its chosen row are apart, so that moving the cursor reads only the row. */
  #regions = [document.createElement("p"), document.createElement("p")];

  /** @param {HTMLElement} screen */
  constructor(screen) {
    for (const region of this.#regions) {
      region.setAttribute("aria-live", "polite");
      region.setAttribute("aria-atomic", "true");
      region.style.cssText = UNSEEN;
    }
    screen.append(...this.#regions);
  }

  /** @param {[screen: string, row: string]} words */
  say(words) {
    this.#regions.forEach((region, at) => {
      if (region.textContent !== words[at]) region.textContent = words[at];
    });
  }
}
