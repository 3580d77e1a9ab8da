// Touching the screen: a row of a page, or a card and then a pile, or a card flicked at a pile.

import { built } from "page/dom.js";

/** @type {Places} */
export const PLACES = built("places");
const NO_PILE = -1;
const SLACK_PIXELS = 6; // around a card, since fingers are blunt
const FLICK_PIXELS = 12;
const FLICK_ERROR_RADIANS = 1;

/** @typedef {{ x: number, y: number }} Point */

/** @param {Box} box */
function middle([left, top, width, height]) {
  return { x: left + width / 2, y: top + height / 2 };
}

/** Which of `boxes` is nearest, or -1 if none is near. @param {Box[]} boxes @param {Point} at */
function touched(boxes, at) {
  const gaps = boxes.map(([left, top, width, height]) =>
    Math.max(left - at.x, at.x - left - width, top - at.y, at.y - top - height),
  );
  const least = Math.min(...gaps);
  return least <= SLACK_PIXELS ? gaps.indexOf(least) : -1;
}

/** The pile that a stroke ends on or points at, if any. @param {Point} from @param {Point} to */
function aimedAt(from, to) {
  if (Math.hypot(to.x - from.x, to.y - from.y) < FLICK_PIXELS) return NO_PILE;
  const reached = touched(PLACES.piles, to);
  if (reached !== NO_PILE) return reached;
  const bearing = (/** @type {Point} */ at) => Math.atan2(at.y - from.y, at.x - from.x);
  const errors = PLACES.piles.map((pile) =>
    Math.acos(Math.cos(bearing(middle(pile)) - bearing(to))),
  );
  const least = Math.min(...errors);
  return least <= FLICK_ERROR_RADIANS ? errors.indexOf(least) : NO_PILE;
}

export class Touches {
  #screen;
  #actions;
  #sides = 0;
  /** The slot that each side has picked. @type {Map<number, number>} */
  #picked = new Map();
  /** By finger. @type {Map<number, { side: number, slot: number, from: Point }>} */
  #strokes = new Map();

  /** @param {HTMLElement} screen @param {Actions} actions */
  constructor(screen, actions) {
    this.#screen = screen;
    this.#actions = actions;
    screen.addEventListener("pointerdown", (event) => this.#down(event));
    screen.addEventListener("pointerup", (event) => this.#up(event));
    screen.addEventListener("pointercancel", (event) => this.#strokes.delete(event.pointerId));
  }

  /** How many sides of the table can be touched: none if it is not up. */
  get sides() {
    return this.#sides;
  }

  set sides(count) {
    if (count === this.#sides) return;
    this.#sides = count;
    this.#strokes.clear();
    this.#picked.clear();
    this.#showPicked();
  }

  /** @param {PointerEvent} event */
  #down(event) {
    const at = this.#point(event);
    if (!this.#sides) {
      this.#actions.pointAt(Math.floor(at.x), Math.floor(at.y));
      return;
    }
    const cards = PLACES.rows.slice(0, this.#sides).flat();
    const found = touched([...cards, ...PLACES.piles], at);
    if (found >= cards.length) {
      const pile = found - cards.length;
      // When two players have each picked a card, each has their own end of the pile.
      const end = at.y < middle(PLACES.piles[pile]).y ? 1 : 0;
      this.#land(this.#picked.has(end) ? end : 1 - end, pile);
    } else if (found >= 0) {
      const slots = PLACES.rows[0].length;
      const [side, slot] = [Math.floor(found / slots), found % slots];
      this.#screen.setPointerCapture(event.pointerId);
      this.#strokes.set(event.pointerId, { side, slot, from: at });
      this.#picked.set(side, slot);
      this.#showPicked();
      this.#actions.pick(side, slot);
    }
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const stroke = this.#strokes.get(event.pointerId);
    this.#strokes.delete(event.pointerId);
    const pile = stroke ? aimedAt(stroke.from, this.#point(event)) : NO_PILE;
    if (stroke && pile !== NO_PILE) this.#land(stroke.side, pile, stroke.slot);
  }

  /** @param {number} side @param {number} pile */
  #land(side, pile, slot = this.#picked.get(side)) {
    if (slot === undefined) return;
    for (const [finger, stroke] of this.#strokes) {
      if (stroke.side === side && stroke.slot === slot) this.#strokes.delete(finger);
    }
    if (this.#picked.get(side) === slot) this.#picked.delete(side);
    this.#showPicked();
    this.#actions.play(side, slot, pile);
  }

  #showPicked() {
    this.#screen.querySelectorAll(".picked").forEach((ring, side) => {
      const slot = this.#picked.get(side);
      const box = slot === undefined ? [] : PLACES.rows[side][slot];
      const [left, top, width, height] = box.map(
        (pixels, at) => (100 * pixels) / (at % 2 ? PLACES.height : PLACES.width),
      );
      ring.toggleAttribute("hidden", slot === undefined);
      ring.setAttribute("style", `left:${left}%;top:${top}%;width:${width}%;height:${height}%`);
    });
  }

  /** @param {PointerEvent} event */
  #point({ clientX, clientY }) {
    const { left, top, width } = this.#screen.getBoundingClientRect();
    const scale = PLACES.width / width;
    return { x: (clientX - left) * scale, y: (clientY - top) * scale };
  }
}
