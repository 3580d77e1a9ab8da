// Stops the browser's own answers to a finger, where style.css cannot.

export function ignoreBrowserGestures() {
  let isMouse = true;
  addEventListener("pointerdown", (event) => {
    isMouse = event.pointerType === "mouse";
  });
  // A long press may still copy from a field or a traceback, and a mouse has its menu off the console.
  addEventListener("contextmenu", (event) => {
    if (!(event.target instanceof Element) || event.target.closest("input, pre")) return;
    if (!isMouse || event.target.closest("main")) event.preventDefault();
  });
  // Safari's own event for a pinch. On a Mac's trackpad it is left to zoom.
  addEventListener("gesturestart", (event) => {
    if (!isMouse) event.preventDefault();
  });
}
