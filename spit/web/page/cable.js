// The cable to a friend elsewhere, through the relay. docs/relay.md has the messages.

const RETRY_MS = 1000;
const SILENCE_MS = 4000; // a connection can die without closing
const MESSAGE_BYTES_MAX = 512;
const BACKLOG_BYTES_MAX = 1024; // old frames are of no use, and the link repeats what was lost

// Close codes
const LEAVING = 4000;
export const NOT_LET_IN = 4403;
export const OVER = 4404;
export const FULL = 4409;
export const REPLACED = 4410;
export const RESTARTED = 4412;
const FINAL_REFUSALS = [NOT_LET_IN, OVER, FULL, REPLACED, RESTARTED];

/**
 * @typedef {object} Listener
 * @property {() => void} waiting the other player is being asked to let us in
 * @property {(welcome: Welcome, place: Place) => void} admitted
 * @property {(peer: Peer) => void} friend
 * @property {(data: Uint8Array) => void} heard
 * @property {(reason: string) => void} dropped it will try again
 * @property {(code: number, reason: string) => void} refused it has given up
 */

export class Cable {
  #place;
  #listener;
  #isAdmitted = false;
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {Place} place with no code for a new room @param {Listener} listener */
  constructor(place, listener) {
    this.#place = place;
    this.#listener = listener;
  }

  plugIn() {
    this.pullOut();
    const { code, token, run } = this.#place;
    const address = new URL(code ? `room/${code}` : "room", location.href); // beside the page
    address.search = `${new URLSearchParams({ place: token, knock: "1", ...(run && { run }) })}`;
    const socket = new WebSocket(address.href.replace("http", "ws"));
    socket.binaryType = "arraybuffer";
    socket.onmessage = ({ data }) => this.#hear(data);
    socket.onclose = ({ code, reason }) => this.#lose(code, reason);
    this.#socket = socket;
    this.#expectNews();
  }

  /** The relay holds the place, unless `code` says otherwise. @param {number} [code] */
  pullOut(code) {
    clearTimeout(this.#timer);
    this.#isAdmitted = false;
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close(code);
    this.#socket = undefined;
  }

  leave() {
    this.pullOut(LEAVING);
  }

  /** @param {number} knock @param {boolean} isAdmitted */
  answer(knock, isAdmitted) {
    this.#socket?.send(JSON.stringify({ [isAdmitted ? "admit" : "refuse"]: knock }));
  }

  /** @param {Uint8Array<ArrayBuffer>} data */
  send(data) {
    const socket = this.#socket;
    if (this.#isAdmitted && socket && socket.bufferedAmount < BACKLOG_BYTES_MAX) {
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
      this.#listener.friend(message);
    } else if (message.waiting) {
      this.#listener.waiting();
    } else {
      this.#place = { ...this.#place, code: message.code, run: message.run, isHost: message.host };
      this.#isAdmitted = true;
      this.#listener.admitted(message, this.#place);
    }
  }

  #expectNews() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lose(0, ""), SILENCE_MS);
  }

  /** @param {number} code @param {string} reason */
  #lose(code, reason) {
    this.pullOut();
    if (!this.#place.code || FINAL_REFUSALS.includes(code)) {
      this.#listener.refused(code, reason);
    } else {
      this.#listener.dropped(reason);
      this.#timer = setTimeout(() => this.plugIn(), RETRY_MS);
    }
  }
}
