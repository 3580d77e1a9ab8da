// The dialog that says why a player is not in a room, and what to do next.

import { find } from "page/dom.js";
import { CODE_LENGTH, codeIn } from "page/relay.js";

const dialog = find("#ending", HTMLDialogElement);
const field = find("input", HTMLInputElement, dialog);
const again = find("#again", HTMLElement);

field.addEventListener("input", () => {
  const code = codeIn(field.value);
  if (code.length === CODE_LENGTH) location.hash = code; // it may be typed a letter at a time
});

/**
 * @param {string} heading @param {string} words
 * @param {{ invite?: string, takesLink?: boolean }} offers `invite` is its button's words
 */
export function showEnding(heading, words, { invite = "", takesLink = false } = {}) {
  find("h2", HTMLElement, dialog).textContent = heading;
  find("p", HTMLElement, dialog).textContent = words;
  again.textContent = invite;
  again.hidden = !invite;
  field.value = "";
  field.hidden = !takesLink;
  if (!dialog.open) dialog.showModal();
}

export function hideEnding() {
  dialog.close();
}
