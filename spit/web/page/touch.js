// Passes on what fingers and the mouse do on a screen. firmware/hosted/ decides what it means.

const WHEEL_PIXELS_PER_ROW = 50;

/** Or holding a finger still raises iOS's magnifier. Pointer events still come. @param {HTMLElement} element */
export function cancelTouchesOn(element) {
  element.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
}

export class Touches {
  #canvas;
  #desk;
  #number;
  /** Where the screen was as each finger came down. @type {Map<number, DOMRect>} */
  #fingers = new Map();
  #wheelRows = 0;

  /** @param {HTMLCanvasElement} canvas @param {() => Desk} desk @param {number} number */
  constructor(canvas, desk, number) {
    this.#canvas = canvas;
    this.#desk = desk;
    this.#number = number;
    cancelTouchesOn(canvas);
    canvas.addEventListener("pointerdown", (event) => this.#down(event));
    canvas.addEventListener("pointermove", (event) => this.#forward("move", event));
    canvas.addEventListener("pointerup", (event) => {
      this.#forward("up", event);
      this.#fingers.delete(event.pointerId);
    });
    canvas.addEventListener("pointercancel", () => this.cancel());
    canvas.addEventListener("wheel", (event) => this.#turnWheel(event), { passive: false });
  }

  cancel() {
    this.#fingers.clear();
    this.#desk().cancel_touches(this.#number);
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (event.button !== 0) return;
    this.#canvas.setPointerCapture(event.pointerId);
    this.#fingers.set(event.pointerId, this.#canvas.getBoundingClientRect());
    this.#desk().use_pointer(this.#number, event.pointerType === "mouse" ? "Click" : "Touch");
    this.#forward("down", event);
  }

  /** @param {"down" | "move" | "up"} what @param {PointerEvent} event */
  #forward(what, { pointerId, clientX, clientY }) {
    const before = this.#fingers.get(pointerId);
    if (!before) return;
    const { left, top, width } = this.#canvas.getBoundingClientRect();
    if (left !== before.left || top !== before.top || width !== before.width) {
      this.cancel(); // the screen has moved under the finger, which would look like a flick
      return;
    }
    const scale = this.#canvas.width / width;
    const [x, y] = [(clientX - left) * scale, (clientY - top) * scale];
    this.#desk().point(this.#number, what, pointerId, x, y);
  }

  /** @param {WheelEvent} event */
  #turnWheel(event) {
    if (event.ctrlKey) return; // the browser's zoom
    event.preventDefault();
    const isInPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    this.#wheelRows += isInPixels ? event.deltaY / WHEEL_PIXELS_PER_ROW : Math.sign(event.deltaY);
    const rows = Math.trunc(this.#wheelRows);
    this.#wheelRows -= rows;
    if (rows) this.#desk().scroll(this.#number, rows);
  }
}
