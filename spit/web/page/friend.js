// Inviting a friend, or joining one, and saying how that is going.

import { Cable, FULL, NOT_LET_IN, OVER, REPLACED, RESTARTED } from "page/cable.js";
import { notify, tell } from "page/dom.js";
import { hideEnding, showEnding } from "page/ending.js";
import { hideInvitation, setInvitation, showInvitation } from "page/invitation.js";
import { offerName } from "page/naming.js";
import { forget, isTakenOver, keep, placeIn, takePassedCode, vacate } from "page/place.js";
import { askUnbidden } from "page/question.js";

const LINGER_MS = 500; // a page that is closing is hidden first, and has still to say goodbye
const GOODBYE_MS = 300; // for the console to read a goodbye that has just come
const INVITE = { invite: "Invite a friend" };

export class Friend {
  /** @type {Cable | undefined} */
  cable;
  code = ""; // of the room, once the relay has let us in
  isCutOff = false; // by a restart of the relay. The two consoles can go on in a new room.
  isHere = false;
  #consoles;
  /** @type {Place | undefined} */
  #place;
  /** @type {Peer} */
  #peer = { peer: false };
  #hasCome = false;
  #isPaired = false;
  #stake = "";
  #knock = new AbortController();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #lingering;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #parting;

  /** @param {import("page/consoles.js").Consoles} consoles */
  constructor(consoles) {
    this.#consoles = consoles;
    document.addEventListener("visibilitychange", () => this.#followVisibility());
    addEventListener("storage", () => this.#followOtherTabs());
    addEventListener("pagehide", () => this.#place && vacate(this.#place));
  }

  /** Keep up with the console, each frame. One that is still paired has heard no goodbye. */
  follow() {
    if (!this.#place) return;
    const [isPaired, stake] = [
      this.#consoles.desk().is_paired(),
      this.#consoles.atStakeOnTheLink(),
    ];
    if (isPaired === this.#isPaired && stake === this.#stake) return;
    [this.#isPaired, this.#stake] = [isPaired, stake];
    if (!isTakenOver(this.#place)) keep(this.#place, !!stake);
    if (this.#peer.away) this.#sayWhereFriendIs();
  }

  /** Put the room in the page's address, so that a reload comes back to it. */
  showAddress() {
    const room = this.code && `#${this.code}`;
    history.replaceState(null, "", location.pathname + location.search + room);
  }

  invite() {
    if (this.code) showInvitation();
    else this.join("");
  }

  /** @param {string} code a room's, or "" for a new one */
  join(code) {
    const wanted = placeIn(code);
    this.#unplug();
    clearTimeout(this.#parting);
    this.#hasCome = false;
    hideEnding();
    tell("Connecting…");
    this.cable = new Cable(wanted, {
      waiting: () => tell("Asking your friend to let you in…"),
      admitted: (welcome, place) => {
        const isFirst = !this.code;
        this.code = place.code;
        this.#place = place;
        keep(place, !!this.#consoles.atStakeOnTheLink());
        this.showAddress();
        this.#consoles.desk().set_on_network(true);
        setInvitation(welcome);
        if (isFirst && !code) showInvitation();
        else if (isFirst && !wanted.run && !this.isCutOff) offerName(() => this.#consoles.desk());
        this.isCutOff = false;
      },
      friend: (peer) => this.#hearOf(peer),
      heard: (data) => this.#consoles.receive(data),
      dropped: (reason) => this.#sayReconnecting(reason || "The connection has dropped."),
      refused: (why, reason) =>
        this.#end(why, reason, !!(this.code ? this.#place : wanted)?.isHost),
    });
    if (!document.hidden) this.cable.plugIn();
  }

  /** Give up the place for good. */
  leave() {
    if (!this.cable && !this.isCutOff) return;
    this.#unplug();
    this.#forget();
    this.showAddress();
    tell("");
  }

  #unplug() {
    this.cable?.leave();
    this.cable = undefined;
    this.code = "";
    this.#loseSight();
    hideInvitation();
  }

  #forget() {
    if (this.#place) forget(this.#place);
    this.#place = undefined;
    this.isCutOff = false;
    this.#consoles.desk().set_on_network(false);
  }

  #loseSight() {
    this.#peer = { peer: false };
    this.isHere = false;
    this.#knock.abort();
  }

  /** @param {Peer} peer */
  #hearOf(peer) {
    const isNewKnock = peer.knock !== this.#peer.knock;
    this.#peer = peer;
    this.isHere = peer.peer;
    this.#hasCome ||= peer.peer;
    if (peer.peer) {
      clearTimeout(this.#parting);
      hideInvitation();
    }
    if (peer.left) this.#part();
    if (isNewKnock) this.#knock.abort();
    if (isNewKnock && peer.knock !== undefined) this.#askToAdmit(peer.knock);
    this.#sayWhereFriendIs();
  }

  #sayWhereFriendIs() {
    const { peer, away, left } = this.#peer;
    if (peer) tell("Your friend is here.");
    else if (away && this.#isPaired) tell("Your friend has dropped out. Waiting…");
    else if (left || this.#hasCome) tell("Your friend has left. The same link brings them back.");
    else if (away) tell("Your friend is away from the page. Waiting…");
    else tell("Waiting for your friend…");
  }

  /** @param {string} cause */
  #sayReconnecting(cause) {
    this.#loseSight();
    tell(`${cause} Reconnecting…`);
  }

  /** @param {number} knock */
  async #askToAdmit(knock) {
    this.#knock = new AbortController();
    const { signal } = this.#knock;
    const stake = this.#consoles.atStakeOnTheLink();
    const lines = [
      "Someone with the link asks for your friend's place. It may be your friend, in another browser.",
    ];
    if (stake)
      lines.push(
        `Letting them in ends this ${stake}. If your friend's phone is only asleep, say no.`,
      );
    const isAdmitted = await askUnbidden("Let them in?", lines, "Yes, let them in", signal);
    if (!signal.aborted) this.cable?.answer(knock, isAdmitted);
  }

  /** A console that was away when its friend left has missed the goodbye, and would wait for ever. */
  #part() {
    clearTimeout(this.#parting);
    this.#parting = setTimeout(() => {
      if (this.#consoles.areTwo() || !this.#consoles.desk().is_paired()) return;
      const stake = this.#consoles.atStakeOnTheLink();
      this.#consoles.sayGoodbye(0);
      if (stake) notify(`Your friend has left, which ended the ${stake}.`);
    }, GOODBYE_MS);
  }

  /** @param {number} why a close code @param {string} reason @param {boolean} isHost */
  #end(why, reason, isHost) {
    const hasLeft = this.code && !isHost; // a room outlasts everything but its host
    this.cable?.pullOut(); // with no goodbye, as the place may now be another tab's
    this.#unplug();
    this.showAddress();
    if (why === RESTARTED) return this.#sayRestarted(isHost);
    tell("");
    if (!this.isCutOff) {
      this.#forget();
      this.#part();
    }
    if (why === OVER && this.isCutOff) {
      showEnding("That invitation is over", "Ask your friend for a new link.", { takesLink: true });
    } else if (why === OVER) {
      const heading = hasLeft ? "Your friend has left" : "This invitation is over";
      const cause = hasLeft ? "This invitation is over." : "Its room has closed.";
      showEnding(
        heading,
        `${cause} Ask your friend for a new link, or send one of your own.`,
        INVITE,
      );
    } else if (why === FULL || why === NOT_LET_IN) {
      showEnding("You could not join", reason, INVITE);
    } else if (why === REPLACED) {
      showEnding("You have moved", "You have joined this room in another tab. Play on there.");
    } else {
      showEnding("No invitation was made", reason || "The relay does not answer.", {
        invite: "Try again",
      });
    }
  }

  /** @param {boolean} isHost */
  #sayRestarted(isHost) {
    const stake = this.#consoles.atStakeOnTheLink();
    const then = stake ? `, and the ${stake} will go on.` : ".";
    const step = isHost ? "Invite your friend again" : "Wait for your friend's new link";
    const how = isHost ? "" : " Keep this page open, and open the link or paste it here.";
    this.isCutOff = true;
    tell(step + then);
    const offers = isHost ? { invite: "Invite again" } : { takesLink: true };
    showEnding("The relay has restarted", step + then + how, offers);
  }

  /** Returns whether one has left a new link for this tab's game, or has taken its place. */
  #followOtherTabs() {
    const code = takePassedCode();
    if (code) {
      this.isCutOff = true;
      this.join(code);
      return true;
    }
    if (!this.code || !this.#place || !isTakenOver(this.#place)) return false;
    this.#end(REPLACED, "", false);
    return true;
  }

  /** A hidden page's timers all but stop, so its cable comes out. The relay holds its place. */
  #followVisibility() {
    clearTimeout(this.#lingering);
    if (this.#followOtherTabs() || !this.cable) return;
    this.#sayReconnecting("This page was hidden.");
    if (document.hidden) this.#lingering = setTimeout(() => this.cable?.pullOut(), LINGER_MS);
    else this.cable.plugIn();
  }
}
