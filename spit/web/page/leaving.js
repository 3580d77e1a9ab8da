// Asks before a linked game, a match or a championship is ended, and says afterwards that it was.

import { notify } from "page/dom.js";
import { ask } from "page/question.js";

const ENDED_KEY = "spit.ended"; // in the tab's own storage, which outlasts a reload
/** @type {Record<string, string>} */
const COSTS = {
  game: "The linked game will end, and count for nobody.",
  match: "The match will end, and its score will be lost.",
  championship: "The championship will end, and its standings will be lost.",
};

/** @param {string} stake as `Desk.at_stake` gives it @param {string} heading */
export async function mayEnd(stake, heading) {
  return !stake || ask(heading, [COSTS[stake]], `Yes, end the ${stake}`);
}

/** @param {import("page/consoles.js").Consoles} consoles */
export function guardThePage(consoles) {
  addEventListener("beforeunload", (event) => {
    if (!consoles.atStake()) return;
    consoles.desk().pause(); // for a player who decides to stay
    event.preventDefault();
    event.returnValue = true; // Chrome before 119 needs it
  });
  addEventListener("pagehide", ({ persisted }) => {
    // A page that the browser keeps for its Back button loses only what was linked.
    const stake = persisted && !consoles.desk().is_paired() ? "" : consoles.atStake();
    consoles.sayGoodbye(0);
    withTabStorage((storage) => storage.setItem(ENDED_KEY, stake));
  });
  addEventListener("pageshow", sayWhatEnded);
  sayWhatEnded();
}

function sayWhatEnded() {
  withTabStorage((storage) => {
    const stake = storage.getItem(ENDED_KEY);
    storage.removeItem(ENDED_KEY);
    if (stake) notify(`The ${stake} ended when you reloaded or left this page.`);
  });
}

/** @param {(storage: Storage) => void} use */
function withTabStorage(use) {
  try {
    use(sessionStorage);
  } catch {
    // The browser is blocking storage, which storage.js has told the player.
  }
}
