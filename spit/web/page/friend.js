// Inviting a friend, or joining one, and saying how that is going.

import { Cable } from "page/cable.js";
import { find, tell } from "page/dom.js";

const NO_RELAY = "No relay answers here. To invite a friend, serve this page with: spit web --lan";
const QUIET_ZONE = 4; // modules of white that a QR code needs around it

const dialog = find("#invitation", HTMLDialogElement);
const link = find("input", HTMLInputElement, dialog);

/** @param {number[][]} rows */
function drawQr(rows) {
  const canvas = find("canvas", HTMLCanvasElement, dialog);
  canvas.width = canvas.height = rows.length + 2 * QUIET_ZONE;
  const context = canvas.getContext("2d");
  rows.forEach((row, y) => {
    row.forEach((isDark, x) => {
      if (isDark) context?.fillRect(QUIET_ZONE + x, QUIET_ZONE + y, 1, 1);
    });
  });
}

export class Friend {
  /** @type {Cable | undefined} */
  cable;
  #heard;

  /** @param {(data: Uint8Array) => void} heard */
  constructor(heard) {
    this.#heard = heard;
    find("#copy", HTMLElement).addEventListener("click", () => {
      link.select();
      document.execCommand("copy"); // navigator.clipboard is missing on plain HTTP
    });
    find("#leave", HTMLElement).addEventListener("click", () => this.leave());
  }

  invite() {
    if (this.cable && link.value) dialog.showModal();
    else this.join("");
  }

  /** @param {string} code a room's, or "" for a new one */
  join(code) {
    let isWanted = !code; // the invitation, on the screen
    let hasCome = false;
    const waiting = () =>
      tell(hasCome ? "Your friend has dropped out. Waiting…" : "Waiting for your friend…");
    this.cable?.pullOut();
    link.value = "";
    tell("Connecting…");
    this.cable = new Cable(code, {
      admitted: (invitation) => {
        history.replaceState(null, "", `#${invitation.code}`); // so that a reload comes back
        link.value = invitation.link;
        find("#local", HTMLElement).hidden = new URL(invitation.link).hostname !== "127.0.0.1";
        drawQr(invitation.qr);
        if (isWanted) dialog.showModal();
        isWanted = false;
        waiting();
      },
      friend: (isThere) => {
        if (!isThere) return waiting();
        hasCome = true;
        dialog.close();
        tell("Your friend is here.");
      },
      heard: this.#heard,
      dropped: (reason) => tell(`${reason || "The connection has dropped."} Reconnecting…`),
      refused: (reason) => this.leave(reason || NO_RELAY),
    });
    if (!document.hidden) this.cable.plugIn();
  }

  leave(words = "") {
    if (!this.cable) return;
    this.cable.pullOut();
    this.cable = undefined;
    history.replaceState(null, "", location.pathname + location.search);
    dialog.close();
    tell(words);
  }
}
