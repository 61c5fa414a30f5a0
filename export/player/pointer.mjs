/** Turns a mouse, a finger or a pen on a sheet into one gesture at a time. */

/** @import { Point } from "../runtime/index.mjs" */
/** @import { Sheet } from "./sheet.mjs" */

/**
 * Points are in board coordinates, and may lie off the board. `end` and `cancel` do nothing unless one has begun.
 * @typedef {object} Gesture
 * @property {(point: Point, isPenReversed: boolean) => void} begin
 * @property {(point: Point, msAgo: number) => void} move
 * @property {() => void} end
 * @property {() => void} cancel
 */

const [MAIN_BUTTON, PEN_ERASER_END] = [0, 5];

/**
 * @param {Sheet} sheet
 * @param {Gesture} gesture
 * @param {AbortSignal} signal
 * @param {"end" | "cancel"} ifSheetMoves What becomes of a gesture when the window is resized under it.
 */
export function followPointer(sheet, gesture, signal, ifSheetMoves) {
  const { element } = sheet;
  /** @type {{id: number, type: string, box: DOMRect} | null} */
  let held = null;
  let hasSeenPen = false;

  /** @type {(event: PointerEvent, box: DOMRect) => Point} */
  const pointOf = ({ clientX, clientY }, { x, y, width, height }) =>
    sheet.pointAt((clientX - x) / width, (clientY - y) / height);

  /** @param {"end" | "cancel"} how */
  function release(how) {
    held = null;
    gesture[how]();
  }

  /** @param {PointerEvent} event */
  function press(event) {
    if (event.button !== MAIN_BUTTON && event.button !== PEN_ERASER_END) return;
    // Whoever holds a pen touches the glass only with the hand that rests on it.
    hasSeenPen ||= event.pointerType === "pen";
    if (hasSeenPen && event.pointerType === "touch") return;
    if (held?.type === "touch" && event.pointerType === "pen") release("cancel");
    if (held) return;
    held = { id: event.pointerId, type: event.pointerType, box: element.getBoundingClientRect() };
    element.setPointerCapture(event.pointerId);
    gesture.begin(pointOf(event, held.box), event.button === PEN_ERASER_END);
  }

  /** @param {PointerEvent} event */
  function move(event) {
    if (held?.id !== event.pointerId) return;
    const [box, now] = [held.box, element.getBoundingClientRect()];
    // Going on would jump across the board, to a place that the hand never went.
    if (Math.hypot(now.x - box.x, now.y - box.y, now.width - box.width) > 1) return release(ifSheetMoves);
    const steps = event.getCoalescedEvents?.() ?? [];
    for (const step of steps.length ? steps : [event])
      gesture.move(pointOf(step, box), event.timeStamp - step.timeStamp);
  }

  /** @param {PointerEvent} event */
  function lift(event) {
    move(event);
    if (held?.id === event.pointerId) release("end");
  }

  element.addEventListener("pointerdown", press, { signal });
  element.addEventListener("pointermove", move, { signal });
  element.addEventListener("pointerup", lift, { signal });
  // The system cancels what it takes for a palm or for a gesture of its own.
  element.addEventListener("pointercancel", (event) => held?.id === event.pointerId && release("cancel"), { signal });
  element.addEventListener("lostpointercapture", (event) => held?.id === event.pointerId && release("end"), { signal });
  element.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
}
