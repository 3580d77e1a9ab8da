// The dialog with a room's link and its QR code.

import { find } from "page/dom.js";

const QUIET_ZONE = 4; // modules of white that a QR code needs around it

const dialog = find("#invitation", HTMLDialogElement);
const link = find("input", HTMLInputElement, dialog);
const share = find("#share", HTMLElement);

function copy() {
  link.select();
  document.execCommand("copy"); // navigator.clipboard is missing on plain HTTP
}

find("#copy", HTMLElement).addEventListener("click", copy);
share.hidden = !navigator.share;
share.addEventListener("click", () => {
  navigator.share({ title: "Play Spit! with me", url: link.value }).catch((error) => {
    if (error.name !== "AbortError") copy(); // which is the player closing the sheet
  });
});

/** @param {Welcome} welcome */
export function setInvitation({ link: address, qr }) {
  link.value = address;
  find("#local", HTMLElement).hidden = new URL(address).hostname !== "127.0.0.1";
  const canvas = find("canvas", HTMLCanvasElement, dialog);
  canvas.width = canvas.height = qr.length + 2 * QUIET_ZONE;
  const context = canvas.getContext("2d");
  qr.forEach((row, y) => {
    row.forEach((isDark, x) => {
      if (isDark) context?.fillRect(QUIET_ZONE + x, QUIET_ZONE + y, 1, 1);
    });
  });
}

export function showInvitation() {
  if (!dialog.open) dialog.showModal();
}

export function hideInvitation() {
  dialog.close();
}
