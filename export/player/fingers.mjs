/** Of the touches on a sheet, finds the one that draws. A thumb or a palm that merely rests there leaves nothing. */

/** @import { Point } from "../runtime/index.mjs" */
/** @import { Gesture } from "./pointer.mjs" */

/** Lengths are in CSS pixels, of which about five make a millimetre. A touch that goes this far is a stroke. */
const STROKE_PIXELS = 24;
/** A shorter stroke may still be a thumb settling down, and gives way to one that is twice as long. */
const SETTLING_PIXELS = 60;
/** Of two touches that set off within this time, the one that landed first draws. */
const TOGETHER_MS = 50;
const TREMBLE_PIXELS = 4;
/** A touch that has moved a little is given this much longer for each pixel before it is taken to be resting. */
const MS_A_PIXEL = 80;
/** No fingertip is as wide as a palm. The flat of a thumb may draw, but it makes no dot unless dots are asked for. */
const [PALM_WIDTH, THUMB_WIDTH] = [100, 56];
export const TAP_MS = 600;
const CAREFUL_TAP_MS = 1200;

/**
 * @typedef {object} Finger
 * @property {{point: Point, time: number}[]} trail
 * @property {Point} landing In the window.
 * @property {number} reach The furthest that it has been from there.
 * @property {number} [setOff] When it became a stroke.
 * @property {number} width The widest that it has been.
 * @property {boolean} hasCompany Whether another touch left ink while this one was down.
 */

export class Fingers {
  /** In the order in which they landed. @type {Map<number, Finger>} */
  #down = new Map();
  /** The one whose ink is shown. Until it lifts, that ink may still be taken back. @type {Finger | undefined} */
  #holder;
  #review = 0;
  #gesture;
  #expectsTaps;

  /**
   * @param {Gesture} gesture
   * @param {boolean} expectsTaps
   */
  constructor(gesture, expectsTaps) {
    this.#gesture = gesture;
    this.#expectsTaps = expectsTaps;
  }

  get isStroking() {
    return this.#holder !== undefined && this.#holder.reach >= STROKE_PIXELS;
  }

  /** @param {PointerEvent} event */
  has({ pointerId }) {
    return this.#down.has(pointerId);
  }

  /**
   * @param {PointerEvent} event
   * @param {Point} point
   */
  land(event, point) {
    const { pointerId, clientX, clientY } = event;
    this.#down.set(pointerId, { trail: [], landing: [clientX, clientY], reach: 0, width: 0, hasCompany: false });
    this.move(event, event, point);
  }

  /**
   * @param {PointerEvent} event
   * @param {PointerEvent} step One of the steps that the event brings.
   * @param {Point} point
   */
  move({ pointerId, timeStamp: now, width, height }, { clientX, clientY, timeStamp: time }, point) {
    const finger = this.#down.get(pointerId);
    if (!finger) return;
    finger.trail.push({ point, time });
    // A finger that flattens in mid-stroke does not become a palm.
    if (finger.reach < STROKE_PIXELS) finger.width = Math.max(finger.width, Math.min(width, height));
    finger.reach = Math.max(finger.reach, Math.hypot(clientX - finger.landing[0], clientY - finger.landing[1]));
    if (finger.reach >= STROKE_PIXELS) finger.setOff ??= now;
    if (finger === this.#holder) this.#gesture.move(point, now - time);
    this.#choose(now);
  }

  /** @param {PointerEvent} event */
  lift({ pointerId, timeStamp: now }) {
    const finger = this.#down.get(pointerId);
    if (!finger) return;
    this.#choose(now);
    this.#down.delete(pointerId);
    if (finger === this.#holder) {
      // Whatever lay on the glass during a stroke is the rest of the hand, wherever it slides afterwards.
      if (this.isStroking) this.#down.clear();
      for (const other of this.#down.values()) other.hasCompany = true;
      this.#holder = undefined;
      this.#gesture.end();
    } else if (!this.#down.size && !finger.hasCompany) {
      this.#gesture.rested?.();
    }
  }

  /** @param {PointerEvent} event */
  cancel({ pointerId, timeStamp: now }) {
    if (this.#down.delete(pointerId)) this.#choose(now);
  }

  /**
   * Forgets every touch. One that is not yet a stroke leaves nothing.
   * @param {"end" | "cancel"} how What becomes of a stroke.
   */
  release(how) {
    const ending = this.#holder && (this.isStroking ? how : "cancel");
    clearTimeout(this.#review);
    this.#down.clear();
    this.#holder = undefined;
    if (ending) this.#gesture[ending]();
  }

  /**
   * Until when a touch that is no stroke can still be a tap, or a very short line.
   * @param {Finger} finger
   */
  #deadline({ trail, reach, width, hasCompany }) {
    if (hasCompany || (width >= THUMB_WIDTH && !this.#expectsTaps)) return -Infinity;
    const patience = this.#expectsTaps ? CAREFUL_TAP_MS : TAP_MS;
    return trail[0].time + patience + MS_A_PIXEL * Math.max(0, reach - TREMBLE_PIXELS);
  }

  /**
   * Gives the pen to a stroke, or else to the latest touch if that may be a tap.
   * @param {number} now
   */
  #choose(now) {
    const fingers = [...this.#down.values()].filter(({ width }) => width < PALM_WIDTH);
    const strokes = fingers.filter(({ reach }) => reach >= STROKE_PIXELS);
    const held = strokes.find((finger) => finger === this.#holder && now - (finger.setOff ?? now) > TOGETHER_MS);
    const stroke = held ?? strokes[0];
    const rival = strokes.find(({ reach }) => stroke.reach < SETTLING_PIXELS && reach > 2 * stroke.reach);
    const tap = fingers.filter((finger) => now < this.#deadline(finger)).at(-1);
    const chosen = rival ?? stroke ?? tap;
    clearTimeout(this.#review);
    if (tap && !stroke) {
      const deadline = this.#deadline(tap);
      this.#review = setTimeout(() => this.#choose(deadline), deadline - now);
    }
    if (chosen === this.#holder) return;
    if (this.#holder) this.#gesture.cancel();
    this.#holder = chosen;
    for (const [place, { point, time }] of chosen?.trail.entries() ?? []) {
      if (place) this.#gesture.move(point, now - time);
      else this.#gesture.begin(point, false, now - time);
    }
  }
}
