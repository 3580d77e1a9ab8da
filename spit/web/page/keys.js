// Which key is which button, and what the player's keyboard calls it.

// In the order of the firmware's KEY_NAMES
export const BUTTONS = ["left", "down", "up", "right", "b", "a", "start", "select"];
// By their place on the keyboard, for each console
export const KEYS = [
  ["KeyA", "KeyS", "KeyW", "KeyD", "KeyF", "KeyG", "KeyE", "KeyQ"],
  ["ArrowLeft", "ArrowDown", "ArrowUp", "ArrowRight", "KeyK", "KeyL", "Enter", "Backspace"],
];

/** What each place types. @type {Map<string, string>} */
const layout = new Map();

/** Only some browsers will say. */
export async function askForLayout() {
  const told = await navigator.keyboard?.getLayoutMap().catch(() => undefined);
  for (const [code, character] of told ?? []) layout.set(code, character);
}

/** Any browser says what a key typed once it is pressed. @param {KeyboardEvent} event */
export function learnLayout({ code, key, shiftKey }) {
  if (key.length === 1 && !shiftKey) layout.set(code, key);
}

/** An arrow has none, since the button's own name or picture says it. @param {string} code */
export function keyName(code) {
  return layout.get(code)?.toUpperCase() ?? code.replace(/^Key|^Arrow.*/, "");
}
