// Asks before something that cannot be undone. No repeated click, touch or key can say yes.

import { find } from "page/dom.js";

const QUIET_MS = 600; // longer than the gap in a double click

const dialog = find("#question", HTMLDialogElement);
const yes = find("[value=yes]", HTMLButtonElement, dialog);
const answers = find(".answers", HTMLElement, dialog);
let lastPoint = { x: -1, y: -1 };
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/** Yes works only once the clicking has stopped. */
function waitForQuiet() {
  yes.setAttribute("aria-disabled", "true");
  clearTimeout(timer);
  timer = setTimeout(() => yes.removeAttribute("aria-disabled"), QUIET_MS);
}

addEventListener("pointerdown", ({ x, y }) => {
  lastPoint = { x, y };
  if (yes.hasAttribute("aria-disabled")) waitForQuiet();
});
yes.addEventListener("click", (event) => {
  if (yes.hasAttribute("aria-disabled")) event.preventDefault();
});

/**
 * The keyboard starts on No, and Yes is never where the last click was.
 * @param {string} heading @param {string[]} lines @param {string} yesWords
 * @returns {Promise<boolean>}
 */
export async function ask(heading, lines, yesWords) {
  if (dialog.open) return false;
  find("h2", HTMLElement, dialog).textContent = heading;
  find(".lines", HTMLElement, dialog).textContent = lines.join("\n\n");
  yes.textContent = yesWords;
  waitForQuiet();
  dialog.returnValue = "";
  answers.classList.remove("swapped");
  dialog.showModal();
  answers.classList.toggle("swapped", document.elementFromPoint(lastPoint.x, lastPoint.y) === yes);
  await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  return dialog.returnValue === "yes";
}
