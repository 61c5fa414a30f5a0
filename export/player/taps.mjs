/** A second tap, a double click or a held key never acts on whatever has taken the first control's place. */

/** Longer than a slow double tap, and shorter than it takes to read a new page. */
const ECHO_MS = 650;
/** Nobody aims at a page that has been there for less. */
const REACTION_MS = 300;
const FINGER_PIXELS = 48;
const CONTROLS = "a, button, select, summary";

/**
 * The last press, until the player does something else. It has a key, or a place.
 * @type {{control: Element, until: number, key?: string, place?: {x: number, y: number, box: DOMRect}} | null}
 */
let last = null;
/** Whether the click that ends the present press is to be dropped too. */
let isDropping = false;

export function guardAgainstEchoes() {
  addEventListener("pointerdown", pointerDown, true);
  addEventListener("pointermove", pointerMove, true);
  addEventListener("keydown", keyDown, true);
  addEventListener("click", click, true);
  // It would move the focus, or open a list.
  addEventListener("mousedown", (event) => isDropping && drop(event), true);
}

/** A page that was slow to come may arrive under an impatient finger. */
export function guardNewPage() {
  if (last) last.until = Math.max(last.until, performance.now() + REACTION_MS);
}

/**
 * For a control that the clock takes away, perhaps just as it is about to be pressed.
 * @param {Element} control
 */
export function guardPlaceOf(control) {
  const box = control.getBoundingClientRect();
  const place = { x: box.x + box.width / 2, y: box.y + box.height / 2, box };
  last = { control, place, until: performance.now() + ECHO_MS };
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {Event} event */
function controlOf({ target }) {
  return target instanceof Element ? target.closest(CONTROLS) : null;
}

/** @param {MouseEvent} event */
function isInPlace(event) {
  if (!last?.place) return false;
  const [{ x, y, box }, { clientX, clientY }] = [last.place, event];
  const isInBox = clientX >= box.left && clientX <= box.right && clientY >= box.top && clientY <= box.bottom;
  return Math.hypot(clientX - x, clientY - y) <= FINGER_PIXELS || (isInBox && Boolean(controlOf(event)));
}

/** @param {MouseEvent} event */
function isEcho(event) {
  if (!last?.place || performance.now() >= last.until || !isInPlace(event)) return false;
  // While the first control is still there, it may be pressed again and so may its neighbours.
  return !last.control.contains(document.elementFromPoint(last.place.x, last.place.y));
}

/** @param {PointerEvent} event */
function pointerDown(event) {
  isDropping = isEcho(event);
  if (isDropping) drop(event);
  if (!isInPlace(event)) last = null;
  // Tapping on where a button will come, as during the slide, is still the same tap.
  else if (last && !controlOf(event) && !(event.target instanceof Element && event.target.closest(".sheet, dialog")))
    last.until = performance.now() + ECHO_MS;
}

/** A mouse that has left the place is aimed afresh. @param {PointerEvent} event */
function pointerMove(event) {
  if (event.pointerType === "mouse" && last?.place && !isInPlace(event)) last = null;
}

/** @param {KeyboardEvent} event */
function keyDown(event) {
  const { key, repeat, target } = event;
  if (!(target instanceof Element) || (key !== "Enter" && key !== " ")) {
    [last, isDropping] = [null, false];
  } else if (repeat) {
    if (key === "Enter" || controlOf(event)) drop(event);
  } else if (last?.key === key && performance.now() < last.until && target !== last.control) {
    drop(event);
    // Space clicks when it is let go.
    isDropping = key === " ";
  } else {
    [last, isDropping] = [{ control: target, key, until: performance.now() + ECHO_MS }, false];
  }
}

/** @param {MouseEvent} event */
function click(event) {
  const [control, isByPointer] = [controlOf(event), event.detail > 0];
  if (isDropping || (isByPointer && isEcho(event))) {
    drop(event);
  } else if (control && isByPointer) {
    const place = { x: event.clientX, y: event.clientY, box: control.getBoundingClientRect() };
    last = { control, place, until: performance.now() + ECHO_MS };
  }
  isDropping = false;
}
