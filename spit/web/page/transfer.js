// The Records dialog: exporting records to a file, and importing them from one.

import { find } from "page/dom.js";
import { fromHex, toHex } from "page/hex.js";
import { ask } from "page/question.js";
import { setAside } from "page/records.js";
import { update } from "page/storage.js";

/** @typedef {import("page/consoles.js").Consoles} Consoles */

const dialog = find("#transfer", HTMLDialogElement);
const chooser = find("input", HTMLInputElement, dialog);
const outcome = find("#outcome", HTMLElement);

/** @param {Consoles} consoles */
export async function showRecords(consoles) {
  await listRecords(consoles);
  outcome.textContent = "";
  if (!dialog.open) dialog.showModal();
}

/** @param {Consoles} consoles */
async function listRecords(consoles) {
  /** @type {string[]} */
  let aside = [];
  await update((stored) => {
    aside = setAside(stored);
  });
  const own = consoles.handhelds.map((_, number) => {
    const label = consoles.areTwo() ? `Console ${number + 1}: ` : "";
    const name = number ? "spit-records-2.nvm" : "spit-records.nvm";
    return row(label + consoles.desk().whose(number), {
      Export: () => download(name, consoles.desk().export_records(number)),
      Import: () => {
        chooser.value = ""; // or choosing the same file again would do nothing
        chooser.onchange = () => chooser.files?.[0] && bringIn(consoles, number, chooser.files[0]);
        chooser.click();
      },
    });
  });
  const others = aside.map((bytes, at) =>
    row(`Set aside (${at + 1}): records that could not be loaded`, {
      Export: () => download(`spit-set-aside-${at + 1}.nvm`, bytes),
    }),
  );
  find("#shelves", HTMLElement).replaceChildren(...own, ...others);
}

/** @param {string} words @param {Record<string, () => void>} actions by their buttons' words */
function row(words, actions) {
  const buttons = Object.entries(actions).map(([textContent, onclick]) =>
    Object.assign(document.createElement("button"), { type: "button", textContent, onclick }),
  );
  const shelf = Object.assign(document.createElement("div"), { className: "shelf" });
  shelf.append(Object.assign(document.createElement("span"), { textContent: words }), ...buttons);
  return shelf;
}

/** @param {string} name @param {string} hex */
function download(name, hex) {
  const href = `data:application/octet-stream;base64,${btoa(String.fromCharCode(...fromHex(hex)))}`;
  Object.assign(document.createElement("a"), { href, download: name }).click();
  outcome.textContent = `Look for ${name} in your downloads.`;
}

/** @param {Consoles} consoles @param {number} number @param {File} file */
async function bringIn(consoles, number, file) {
  const refuse = (/** @type {string} */ cause) => {
    outcome.textContent = `${cause}. Nothing has changed.`;
  };
  outcome.textContent = "";
  const start = file.slice(0, consoles.desk().file_bytes_max() + 1);
  const bytes = await start.arrayBuffer().catch(() => undefined);
  if (!bytes) return refuse(`${file.name} could not be read`);
  const hex = toHex(new Uint8Array(bytes));
  /** @type {{ whose?: string, refusal?: string }} */
  const found = JSON.parse(consoles.desk().examine(hex));
  if (found.refusal) return refuse(`${file.name} ${found.refusal}`);
  const stake = consoles.desk().at_stake(number) || "game";
  const lines = [
    `These will be lost: ${consoles.desk().whose(number)}.`,
    `These will take their place, from ${file.name}: ${found.whose}.`,
    `The console will restart, which ends any ${stake} under way.`,
  ];
  if (!(await ask("Replace the records?", lines, "Yes, replace them"))) return;
  if (!(await consoles.replaceRecords(number, hex))) {
    return refuse("The records in this browser are from a newer Spit!, and cannot be replaced");
  }
  await listRecords(consoles);
  outcome.textContent = `Imported ${file.name}.`;
}
