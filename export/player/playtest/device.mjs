/** What a play was made on and with, in a word each. Nothing here reads the browser's name. */

/** A phone's shorter side has fewer CSS pixels than this. */
const NARROWEST_TABLET = 600;
/** @typedef {import("../../runtime/index.mjs").Replay["pointer"]} Pointer */
/** @type {Record<string, Pointer>} */
const POINTERS = { touch: "finger", pen: "pen", mouse: "mouse" };

/** @type {Pointer} What has worked on the board or the screen in this attempt. */
let onSheet;
/** @type {Pointer} What pressed anything last, for an attempt with no ink. */
let anywhere;

export function deviceKind() {
  if (!matchMedia("(pointer: coarse)").matches) return "desktop";
  return Math.min(screen.width, screen.height) < NARROWEST_TABLET ? "phone" : "tablet";
}

export function watchPointers() {
  addEventListener("pointerdown", (event) => note(event, POINTERS[event.pointerType]), true);
  addEventListener("keydown", (event) => event.key === " " && note(event, "keys"), true);
}

/**
 * @param {Event} event
 * @param {Pointer} pointer
 */
function note({ target }, pointer) {
  anywhere = pointer;
  const isRestingHand = onSheet === "pen" && pointer === "finger";
  if (!isRestingHand && target instanceof Element && target.closest(".sheet")) onSheet = pointer;
}

/** Of the attempt that has just ended. The next begins afresh. */
export function takePointer() {
  const pointer = onSheet ?? anywhere;
  onSheet = undefined;
  return pointer;
}
