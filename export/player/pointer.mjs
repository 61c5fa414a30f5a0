/** Turns a mouse, a finger or a pen on a sheet into one gesture at a time. */

import { Fingers } from "./fingers.mjs";

/** @import { Point } from "../runtime/index.mjs" */
/** @import { Sheet } from "./sheet.mjs" */

/**
 * Points are in board coordinates, and may lie off the board. `end` and `cancel` do nothing unless one has begun.
 * @typedef {object} Gesture
 * @property {(point: Point, isPenReversed: boolean, msAgo: number) => void} begin
 * @property {(point: Point, msAgo: number) => void} move
 * @property {() => void} end
 * @property {() => void} cancel
 * @property {() => void} [rested] A touch has lifted that was taken for a resting hand.
 * @property {boolean} [expectsTaps] Whether a tap is likely to be meant, and may be slow.
 */

const [MAIN_BUTTON, PEN_ERASER_END] = [0, 5];

/**
 * @param {Sheet} sheet
 * @param {Gesture} gesture
 * @param {AbortSignal} signal
 * @param {"end" | "cancel"} ifSheetMoves What becomes of a gesture when the window is resized under it.
 * @returns {() => boolean} Tells whether a stroke is under way.
 */
export function followPointer(sheet, gesture, signal, ifSheetMoves) {
  const { element } = sheet;
  const fingers = new Fingers(gesture, gesture.expectsTaps ?? false);
  /** The mouse or pen that is down. @type {number | null} */
  let held = null;
  let box = element.getBoundingClientRect();
  let hasSeenPen = false;

  /** @type {(event: PointerEvent) => Point} */
  const pointOf = ({ clientX, clientY }) =>
    sheet.pointAt((clientX - box.x) / box.width, (clientY - box.y) / box.height);

  /** @param {"end" | "cancel"} how */
  function release(how) {
    fingers.release(how);
    if (held === null) return;
    held = null;
    gesture[how]();
  }

  /** Going on would jump across the board, to a place that the hand never went. */
  function releaseIfMoved() {
    const before = box;
    box = element.getBoundingClientRect();
    if (Math.hypot(box.x - before.x, box.y - before.y, box.width - before.width) > 1) release(ifSheetMoves);
  }

  /** @param {PointerEvent} event */
  function press(event) {
    if (event.button !== MAIN_BUTTON && event.button !== PEN_ERASER_END) return;
    const isTouch = event.pointerType === "touch";
    // Whoever holds a pen touches the glass only with the hand that rests on it.
    hasSeenPen ||= event.pointerType === "pen";
    if (held !== null || (hasSeenPen && isTouch)) return;
    releaseIfMoved();
    element.setPointerCapture(event.pointerId);
    if (isTouch) return fingers.land(event, pointOf(event));
    fingers.release("cancel");
    held = event.pointerId;
    gesture.begin(pointOf(event), event.button === PEN_ERASER_END, 0);
  }

  /** @param {PointerEvent} event */
  function move(event) {
    if (held !== event.pointerId && !fingers.has(event)) return;
    releaseIfMoved();
    const steps = event.getCoalescedEvents?.() ?? [];
    for (const step of steps.length ? steps : [event]) {
      if (held === event.pointerId) gesture.move(pointOf(step), event.timeStamp - step.timeStamp);
      else fingers.move(event, step, pointOf(step));
    }
  }

  /** @param {PointerEvent} event */
  function lift(event) {
    if (held === event.pointerId) release("end");
    else fingers.lift(event);
  }

  /** @param {PointerEvent} event */
  function cancel(event) {
    if (held === event.pointerId) release("cancel");
    else fingers.cancel(event);
  }

  element.addEventListener("pointerdown", press, { signal });
  for (const name of /** @type {const} */ (["pointermove", "pointerup"]))
    element.addEventListener(name, move, { signal });
  element.addEventListener("pointerup", lift, { signal });
  element.addEventListener("lostpointercapture", lift, { signal });
  // The system cancels what it takes for a palm or for a gesture of its own.
  element.addEventListener("pointercancel", cancel, { signal });
  element.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
  // Chromium takes a quick stroke for a fling, whatever touch-action says, and then swallows the next tap.
  element.addEventListener("touchmove", (event) => event.preventDefault(), { signal, passive: false });
  signal.addEventListener("abort", () => fingers.release(ifSheetMoves));
  return () => held !== null || fingers.isStroking;
}
