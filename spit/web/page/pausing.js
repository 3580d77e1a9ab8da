// Pauses a game that the player cannot see, or whose keys have gone elsewhere.

import { isDialogOpen } from "page/dom.js";

const HANDOVER_MS = 150; // for another tab to say that it has the keyboard

/** @param {import("page/consoles.js").Consoles} consoles */
export function pauseWhenAway(consoles) {
  const cover = () => consoles.desk().cover(isDialogOpen());
  const pause = () => consoles.desk().pause();
  new MutationObserver(cover).observe(document.body, { subtree: true, attributeFilter: ["open"] });
  cover();
  document.addEventListener("visibilitychange", pause);

  // Two windows that play each other pass the keyboard to and fro, and that must not pause them.
  const tabs = new BroadcastChannel("spit.keyboard");
  let handedOverAt = Number.NEGATIVE_INFINITY;
  tabs.onmessage = ({ data: room }) => {
    if (room === location.hash) handedOverAt = performance.now();
  };
  addEventListener("focus", () => tabs.postMessage(location.hash));
  addEventListener("blur", () => {
    if (!location.hash || !consoles.desk().is_paired()) return pause();
    const since = performance.now() - HANDOVER_MS;
    setTimeout(() => handedOverAt < since && pause(), HANDOVER_MS);
  });
}
