// The buttons above the consoles, and a link that leads to a friend's room.

import { find, notify } from "page/dom.js";
import { mayEnd } from "page/leaving.js";
import { showRecords } from "page/transfer.js";

/** @param {import("page/consoles.js").Consoles} consoles @param {import("page/friend.js").Friend} friend */
export function listenToToolbar(consoles, friend) {
  const canInvite = location.protocol.startsWith("http");

  /** Part from the second console or the friend, unless the player says no. @param {string} heading */
  async function unlink(heading) {
    const stake = consoles.atStakeOnTheLink();
    if (!(await mayEnd(stake, heading))) return false;
    if (consoles.areTwo()) {
      await consoles.switchOffSecond();
    } else {
      consoles.sayGoodbye(0);
      friend.leave();
      if (stake) notify(`You left the room, which ended the ${stake} for both of you.`);
    }
    return true;
  }

  async function followLink() {
    const code = location.hash.slice(1);
    if (!canInvite || !code || code === friend.code) return;
    if (await unlink("Join another room?")) friend.join(code);
    else friend.showAddress();
  }

  /** @param {string} id @param {() => void} act */
  function onClick(id, act) {
    find(`#${id}`, HTMLElement).addEventListener("click", act);
  }

  onClick("two", async () => {
    if (consoles.areTwo()) await unlink("Put the second console away?");
    else if (await unlink("Leave your friend?")) await consoles.switchOn();
  });
  onClick("invite", async () => {
    if (friend.code || (await unlink("Put the second console away?"))) friend.invite();
  });
  onClick("leave", () => unlink("Leave your friend?"));
  onClick("sound", () => consoles.desk().set_sound(!consoles.desk().has_sound()));
  onClick("records", () => showRecords(consoles));
  onClick("help", () => find("#manual", HTMLDialogElement).showModal());
  onClick("dismiss", () => notify(""));
  // A click must not take the focus, or Enter and Space would click again.
  addEventListener("mousedown", (event) => {
    if (event.target instanceof HTMLButtonElement) event.preventDefault();
  });
  find("#invite", HTMLElement).hidden = !canInvite;
  addEventListener("hashchange", followLink);
  followLink();
}

/** Show the state of the buttons that have one. @param {import("page/consoles.js").Consoles} consoles */
export function showToolbar(consoles) {
  const states = { two: consoles.areTwo(), sound: consoles.desk().has_sound() };
  for (const [id, isOn] of Object.entries(states)) {
    const button = find(`#${id}`, HTMLElement);
    if (button.getAttribute("aria-pressed") !== `${isOn}`) {
      button.setAttribute("aria-pressed", `${isOn}`);
    }
  }
}
