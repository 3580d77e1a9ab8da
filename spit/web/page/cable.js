// The cable to a friend elsewhere, through the relay. docs/relay.md has the messages.

import { toHex } from "page/hex.js";

const RETRY_MS = 1000;
const SILENCE_MS = 4000; // a connection can die without closing
const MESSAGE_BYTES_MAX = 512;
const BACKLOG_BYTES_MAX = 1024; // old frames are of no use, and the link repeats what was lost
const FINAL_REFUSALS = [4404, 4409, 4410]; // no such room, full, and another tab has this place

/** The same for the life of the tab, so that a reload gets its place in the room back. */
function placeToken() {
  const fresh = toHex(crypto.getRandomValues(new Uint8Array(16)));
  try {
    const token = sessionStorage.getItem("spit.place") ?? fresh;
    sessionStorage.setItem("spit.place", token);
    return token;
  } catch {
    return fresh;
  }
}

/**
 * @typedef {object} Listener
 * @property {(invitation: Invitation) => void} admitted
 * @property {(isThere: boolean) => void} friend
 * @property {(data: Uint8Array) => void} heard
 * @property {(reason: string) => void} dropped it will try again
 * @property {(reason: string) => void} refused it has given up
 */

export class Cable {
  #code;
  #listener;
  #token = placeToken();
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {string} code a room's, or "" for a new one @param {Listener} listener */
  constructor(code, listener) {
    this.#code = code;
    this.#listener = listener;
  }

  plugIn() {
    this.pullOut();
    const room = this.#code ? `room/${encodeURIComponent(this.#code)}` : "room";
    const address = new URL(`${room}?place=${this.#token}`, location.href); // beside the page
    const socket = new WebSocket(address.href.replace("http", "ws"));
    socket.binaryType = "arraybuffer";
    socket.onmessage = ({ data }) => this.#hear(data);
    socket.onclose = ({ code, reason }) => this.#lose(code, reason);
    this.#socket = socket;
    this.#expectNews();
  }

  pullOut() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = undefined;
  }

  /** @param {Uint8Array<ArrayBuffer>} data */
  send(data) {
    const socket = this.#socket;
    if (socket?.readyState === WebSocket.OPEN && socket.bufferedAmount < BACKLOG_BYTES_MAX) {
      socket.send(data.subarray(-MESSAGE_BYTES_MAX));
    }
  }

  /** @param {string | ArrayBuffer} data */
  #hear(data) {
    if (typeof data !== "string") {
      this.#expectNews();
      this.#listener.heard(new Uint8Array(data));
      return;
    }
    clearTimeout(this.#timer); // a friend who is away, or playing alone, sends nothing
    const message = JSON.parse(data);
    if ("peer" in message) {
      this.#listener.friend(message.peer);
    } else {
      this.#code = message.code;
      this.#listener.admitted(message);
    }
  }

  #expectNews() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lose(0, ""), SILENCE_MS);
  }

  /** @param {number} code @param {string} reason */
  #lose(code, reason) {
    this.pullOut();
    if (!this.#code || FINAL_REFUSALS.includes(code)) {
      this.#listener.refused(reason);
    } else {
      this.#listener.dropped(reason);
      this.#timer = setTimeout(() => this.plugIn(), RETRY_MS);
    }
  }
}
