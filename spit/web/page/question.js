// Asks before something that cannot be undone. No repeated click, touch or key can say yes.

import { find } from "page/dom.js";

const QUIET_MS = 600; // longer than the gap in a double click

const dialog = find("#question", HTMLDialogElement);
const yes = find("[value=yes]", HTMLButtonElement, dialog);
const no = find("[value=no]", HTMLButtonElement, dialog);
const answers = find(".answers", HTMLElement, dialog);
let guarded = [yes];
let isAsking = false; // until the close event, which comes a little after the closing
let lastPoint = { x: -1, y: -1 };
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/** The guarded answers work only once the clicking has stopped. */
function waitForQuiet() {
  for (const button of guarded) button.setAttribute("aria-disabled", "true");
  clearTimeout(timer);
  timer = setTimeout(() => {
    for (const button of [yes, no]) button.removeAttribute("aria-disabled");
  }, QUIET_MS);
}

addEventListener("pointerdown", ({ x, y }) => {
  lastPoint = { x, y };
  if (yes.hasAttribute("aria-disabled")) waitForQuiet();
});
dialog.addEventListener("keydown", () => {
  if (no.hasAttribute("aria-disabled")) waitForQuiet();
});
for (const button of [yes, no]) {
  button.addEventListener("click", (event) => {
    if (button.hasAttribute("aria-disabled")) event.preventDefault();
  });
}

function closing() {
  return new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
}

/**
 * A question that the player did not expect. It waits its turn, and a stray touch cannot say no either.
 * @param {string} heading @param {string[]} lines @param {string} yesWords
 * @param {AbortSignal} signal withdraws it
 */
export async function askUnbidden(heading, lines, yesWords, signal) {
  while (isAsking) await closing();
  if (signal.aborted) return false;
  const withdraw = () => dialog.close();
  signal.addEventListener("abort", withdraw);
  const isYes = await ask(heading, lines, yesWords, [yes, no]);
  signal.removeEventListener("abort", withdraw);
  return isYes;
}

/**
 * The keyboard starts on No, and Yes is never where the last click was.
 * @param {string} heading @param {string[]} lines @param {string} yesWords
 * @returns {Promise<boolean>}
 */
export async function ask(heading, lines, yesWords, toGuard = [yes]) {
  if (isAsking) return false;
  isAsking = true;
  guarded = toGuard;
  no.removeAttribute("aria-disabled");
  find("h2", HTMLElement, dialog).textContent = heading;
  find(".lines", HTMLElement, dialog).textContent = lines.join("\n\n");
  yes.textContent = yesWords;
  waitForQuiet();
  dialog.returnValue = "";
  answers.classList.remove("swapped");
  dialog.showModal();
  answers.classList.toggle("swapped", document.elementFromPoint(lastPoint.x, lastPoint.y) === yes);
  await closing();
  isAsking = false;
  return dialog.returnValue === "yes";
}
