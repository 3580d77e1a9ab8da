// Offers a name to a newcomer who has come by a link.

import { find } from "page/dom.js";
import { lettersOf } from "page/typing.js";

const dialog = find("#naming", HTMLDialogElement);
const form = find("form", HTMLFormElement, dialog);
const field = find("input", HTMLInputElement, dialog);
const refusal = find("[role=alert]", HTMLElement, dialog);

find("#skip", HTMLElement).addEventListener("click", () => dialog.close());

/** @param {() => Desk} desk */
export function offerName(desk) {
  if (!desk().needs_name() || dialog.open) return;
  field.value = refusal.textContent = "";
  form.onsubmit = (event) => {
    refusal.textContent = field.value.trim() && desk().give_name(lettersOf(field.value));
    if (refusal.textContent) event.preventDefault();
  };
  dialog.showModal();
}
