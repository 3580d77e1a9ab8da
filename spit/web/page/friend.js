// Inviting a friend, or joining one, and saying how that is going.

import { Cable } from "page/cable.js";
import { find, tell } from "page/dom.js";

const NO_RELAY = "No relay answers here. To invite a friend, serve this page with: spit web --lan";
const QUIET_ZONE = 4; // modules of white that a QR code needs around it
const LINGER_MS = 500; // a page that is closing is hidden first, and has still to say goodbye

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
  code = ""; // of the room, once the relay has let us in
  #heard;
  #isAway = false; // the friend has been here, and is not now
  #isPaired = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #lingering;

  /** @param {(data: Uint8Array) => void} heard */
  constructor(heard) {
    this.#heard = heard;
    find("#copy", HTMLElement).addEventListener("click", () => {
      link.select();
      document.execCommand("copy"); // navigator.clipboard is missing on plain HTTP
    });
    document.addEventListener("visibilitychange", () => this.#followVisibility());
  }

  /** A console that is still paired has heard no goodbye. @param {boolean} isPaired */
  follow(isPaired) {
    if (isPaired === this.#isPaired) return;
    this.#isPaired = isPaired;
    if (this.#isAway) this.#sayWaiting();
  }

  /** Put the room in the page's address, so that a reload comes back to it. */
  showAddress() {
    const room = this.code && `#${this.code}`;
    history.replaceState(null, "", location.pathname + location.search + room);
  }

  invite() {
    if (this.code) dialog.showModal();
    else this.join("");
  }

  /** @param {string} code a room's, or "" for a new one */
  join(code) {
    let isWanted = !code; // the invitation, on the screen
    let hasCome = false;
    this.cable?.pullOut();
    this.code = "";
    this.#isAway = false;
    tell("Connecting…");
    this.cable = new Cable(code, {
      admitted: (invitation) => {
        this.code = invitation.code;
        this.showAddress();
        link.value = invitation.link;
        find("#local", HTMLElement).hidden = new URL(invitation.link).hostname !== "127.0.0.1";
        drawQr(invitation.qr);
        if (isWanted) dialog.showModal();
        isWanted = false;
        this.#sayWaiting();
      },
      friend: (isThere) => {
        this.#isAway = hasCome && !isThere;
        if (!isThere) return this.#sayWaiting();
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
    this.code = "";
    this.showAddress();
    dialog.close();
    tell(words);
  }

  #sayWaiting() {
    if (!this.#isAway) tell("Waiting for your friend…");
    else if (this.#isPaired) tell("Your friend has dropped out. Waiting…");
    else tell("Your friend has left. The same link brings them back.");
  }

  /** A hidden page's timers all but stop, so its cable comes out. */
  #followVisibility() {
    clearTimeout(this.#lingering);
    if (document.hidden) this.#lingering = setTimeout(() => this.cable?.pullOut(), LINGER_MS);
    else this.cable?.plugIn();
    if (this.cable) tell("This page was hidden. Reconnecting…");
  }
}
