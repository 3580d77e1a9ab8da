// The one or two consoles on the page: their clock, what they show, and their records.

import { Handheld } from "page/handheld.js";
import { fromHex, toHex } from "page/hex.js";
import { exchange } from "page/records.js";
import { onUpdate, update } from "page/storage.js";

const CATCH_UP_MS_MAX = 120; // the rest of a longer stall is skipped, or cards would fly unseen
const LESS_MOTION = matchMedia("(prefers-reduced-motion: reduce)");

export class Consoles {
  /** @type {Handheld[]} */
  handhelds = [];
  #desk;
  #readPixels;
  #send;
  #ranUntil = performance.now();
  #isSyncDue = false;
  #isStopped = false;

  /**
   * @param {{ desk: Desk, readPixels: () => Uint8Array }} python
   * @param {(data: Uint8Array<ArrayBuffer>) => void} send to a friend elsewhere
   */
  constructor({ desk, readPixels }, send) {
    this.#desk = desk;
    this.#readPixels = readPixels;
    this.#send = send;
    onUpdate(() => this.sync());
    LESS_MOTION.addEventListener("change", () => this.#desk.set_calm(LESS_MOTION.matches));
    for (const upset of ["blur", "resize"]) addEventListener(upset, () => this.letGo());
    screen.orientation?.addEventListener("change", () => this.letGo());
    document.addEventListener("visibilitychange", () => {
      this.#ranUntil = performance.now();
      this.letGo();
      this.show();
      this.sync(); // a tab that the browser had put to sleep has missed the others' news
    });
  }

  /** A console is told everything through this, so that it has the right time. */
  desk() {
    this.catchUp();
    return this.#desk;
  }

  /** Bring the consoles' clock up with the real one. A hidden page's stands still. */
  catchUp() {
    const dueMs = Math.floor(performance.now() - this.#ranUntil);
    this.#ranUntil += dueMs;
    if (dueMs > 0 && !document.hidden) this.#run(Math.min(dueMs, CATCH_UP_MS_MAX));
  }

  show() {
    this.catchUp(); // to save power, a browser may run timers less often than it draws
    this.handhelds.forEach((handheld, number) => {
      /** @type {News} */
      const news = JSON.parse(this.#desk.look(number));
      handheld.show(news, this.#readPixels);
      if (news.hasChanges) this.sync();
    });
  }

  /** From a friend elsewhere. @param {Uint8Array} data */
  receive(data) {
    this.desk().receive(toHex(data));
  }

  /** After a failure. What the firmware holds then is not to be trusted, and is not saved. */
  stop() {
    this.#isStopped = true;
  }

  /** Forget every finger and key that is down. Nothing that they began is played. */
  letGo() {
    for (const handheld of this.handhelds) {
      handheld.buttons.releaseAll();
      handheld.touches.cancel();
    }
  }

  areTwo() {
    return this.handhelds.length > 1;
  }

  /** What closing the page would end. */
  atStake() {
    return this.handhelds.map((_, number) => this.#desk.at_stake(number)).find(Boolean) ?? "";
  }

  /** What parting from the friend, or putting the second console away, would end. */
  atStakeOnTheLink() {
    if (this.areTwo()) return this.#desk.at_stake(1);
    return this.#desk.is_paired() ? this.#desk.at_stake(0) : "";
  }

  /** Tell whoever this console is linked to that its player has left. @param {number} number */
  sayGoodbye(number) {
    this.#desk.leave(number);
    this.#run(0);
  }

  /** Store what has changed here, and take in what other tabs have stored. */
  async sync() {
    if (this.#isSyncDue) return;
    this.#isSyncDue = true;
    await update((stored) => {
      this.#isSyncDue = false;
      this.#syncWith(stored);
    });
  }

  switchOn() {
    const number = this.handhelds.length;
    return update((stored) => {
      if (number !== this.handhelds.length) return; // a double click
      exchange(stored, number, (nvm) => this.desk().switch_on(nvm));
      this.#ranUntil = performance.now();
      this.#desk.set_calm(LESS_MOTION.matches);
      this.handhelds.push(new Handheld(() => this.desk(), number));
    });
  }

  switchOffSecond() {
    return update((stored) => {
      if (!this.areTwo()) return; // a double click
      this.#syncWith(stored);
      this.sayGoodbye(1);
      this.handhelds.pop()?.remove();
      this.#desk.switch_off();
    });
  }

  /** Returns whether it worked. @param {number} number @param {string} file as hexadecimal */
  async replaceRecords(number, file) {
    let hasWorked = false;
    await update((stored) => {
      hasWorked = !!exchange(stored, number, (nvm) => this.#desk.replace(number, nvm, file)).nvm;
      this.#run(0);
    });
    return hasWorked;
  }

  /** @param {Map<string, string>} stored */
  #syncWith(stored) {
    if (this.#isStopped) return;
    for (const number of this.handhelds.keys()) {
      exchange(stored, number, (nvm) => this.#desk.sync(number, nvm));
    }
  }

  /** @param {number} ms */
  #run(ms) {
    const sent = this.#isStopped ? "" : this.#desk.run(ms);
    if (sent) this.#send(fromHex(sent));
  }
}
