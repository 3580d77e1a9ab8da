// Chooses among style.css's layouts, and remembers whether the player wants the buttons drawn.

const CHOICE_KEY = "spit.buttons";

const byTouch = matchMedia("(pointer: coarse)");
const small = matchMedia("(width < 720px), (height < 480px)");
const classes = document.body.classList;
let wantsButtons = (storedChoice() ?? (byTouch.matches ? "off" : "on")) === "on";

function storedChoice() {
  try {
    return localStorage.getItem(CHOICE_KEY);
  } catch {
    return null; // the browser is blocking storage, which storage.js tells the player
  }
}

/** @param {boolean} areTwo whether there are two consoles */
export function layOut(areTwo) {
  classes.toggle("phone", byTouch.matches || small.matches);
  classes.toggle("two", areTwo);
  classes.toggle("bare", !areButtonsDrawn());
}

/** A phone has no room for two sets. */
export function canDrawButtons() {
  return !(classes.contains("phone") && classes.contains("two"));
}

export function areButtonsDrawn() {
  return wantsButtons && canDrawButtons();
}

export function toggleButtons() {
  wantsButtons = !wantsButtons;
  layOut(classes.contains("two"));
  try {
    localStorage.setItem(CHOICE_KEY, wantsButtons ? "on" : "off");
  } catch {
    // The choice then lasts until the page closes.
  }
}
