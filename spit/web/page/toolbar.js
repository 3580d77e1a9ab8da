// The page's own buttons, and a link that leads to a friend's room.

import { find, notify } from "page/dom.js";
import { hideEnding, showEnding } from "page/ending.js";
import { areButtonsDrawn, canDrawButtons, toggleButtons } from "page/layout.js";
import { mayEnd } from "page/leaving.js";
import { isGameWaitingElsewhere, passOn } from "page/place.js";
import { ask } from "page/question.js";
import { codeIn, findRelay } from "page/relay.js";
import { showRecords } from "page/transfer.js";

const NO_RELAY =
  "No relay answers at this address. A link works only where spit web serves the page.";
const GAME_ELSEWHERE =
  "Your game is waiting in another tab of this browser. Go back, and it will go on there.";

/** @param {import("page/consoles.js").Consoles} consoles @param {import("page/friend.js").Friend} friend */
export function listenToToolbar(consoles, friend) {
  const finding = findRelay();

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

  /** Returns the relay, or says why there is none to use. */
  async function usableRelay() {
    const relay = await finding;
    if (relay && !relay.problem) return relay;
    showEnding("No friend can join here", relay?.problem ?? NO_RELAY);
    return null;
  }

  async function invite() {
    hideEnding();
    if (!(await usableRelay())) return;
    const isFree = friend.code || friend.isCutOff || (await unlink("Put the second console away?"));
    if (isFree) friend.invite();
  }

  async function followLink() {
    const code = codeIn(location.hash);
    if (!code || code === friend.code) return friend.code && friend.showAddress();
    const relay = await usableRelay();
    if (!relay) return;
    if (!friend.isCutOff && isGameWaitingElsewhere(relay.run)) {
      const isHere = await ask("Start afresh here?", [GAME_ELSEWHERE], "Yes, start afresh");
      passOn(isHere ? "" : code);
      if (!isHere) {
        friend.showAddress();
        return showEnding(
          "Go back to your other tab",
          "The game goes on there. You can close this one.",
        );
      }
    }
    if (friend.isCutOff || (await unlink("Join another room?"))) friend.join(code);
    else friend.showAddress();
  }

  /** @param {string} id @param {() => void} act */
  function onClick(id, act) {
    find(`#${id}`, HTMLElement).addEventListener("click", act);
  }

  onClick("back", () => consoles.desk().escape(0));
  onClick("two", async () => {
    if (consoles.areTwo()) await unlink("Put the second console away?");
    else if (await unlink("Leave your friend?")) await consoles.switchOn();
  });
  onClick("invite", invite);
  onClick("again", invite);
  onClick("leave", () => unlink("Leave your friend?"));
  onClick("sound", () => consoles.desk().set_sound(!consoles.desk().has_sound()));
  onClick("buttons", () => {
    consoles.letGo();
    toggleButtons();
  });
  onClick("full", toggleFullScreen);
  onClick("records", () => showRecords(consoles));
  onClick("help", () => find("#manual", HTMLDialogElement).showModal());
  onClick("dismiss", () => notify(""));
  // A click must not take the focus, or Enter and Space would click again.
  addEventListener("mousedown", (event) => {
    if (event.target instanceof Element && event.target.closest("button")) event.preventDefault();
  });
  finding.then((relay) => {
    find("#invite", HTMLElement).hidden = !relay;
  });
  find("#full", HTMLElement).hidden = !document.fullscreenEnabled;
  addEventListener("hashchange", followLink);
  followLink();
}

function toggleFullScreen() {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen({ navigationUI: "hide" });
  change.catch(() => notify("This browser refused to change to or from full screen."));
}

/** Show the state of the buttons that have one. @param {import("page/consoles.js").Consoles} consoles */
export function showToolbar(consoles) {
  const states = {
    two: consoles.areTwo(),
    buttons: areButtonsDrawn(),
    sound: consoles.desk().has_sound(),
    full: !!document.fullscreenElement,
  };
  const back = find("#back", HTMLElement);
  const pauses = consoles.desk().is_at_the_table(0);
  if (pauses !== back.classList.contains("pauses")) {
    back.classList.toggle("pauses", pauses);
    find("span", HTMLElement, back).textContent = pauses ? "Pause" : "Back";
  }
  back.toggleAttribute("disabled", consoles.desk().is_at_the_menu(0));
  find("#buttons", HTMLElement).toggleAttribute("disabled", !canDrawButtons());
  for (const [id, isOn] of Object.entries(states)) {
    const button = find(`#${id}`, HTMLElement);
    if (button.getAttribute("aria-pressed") !== `${isOn}`) {
      button.setAttribute("aria-pressed", `${isOn}`);
    }
  }
}
