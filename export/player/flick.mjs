/** A flicked token slides straight, and friction slows it at a constant rate, as in the editor's playtest. */

/** @import { Point, Stage } from "../runtime/index.mjs" */

/** The starting speed, in units a second, for each unit of the drag. */
const SPEED_PER_UNIT = 4;
/** The speed lost in a second, in lengths of the board's longer side. */
const FRICTION = 0.9;

/** A steady slowing to a stop, as a CSS easing. */
export const SLOWING = "cubic-bezier(0.333, 0.667, 0.667, 1)";

/**
 * @param {Pick<Stage, "start" | "board">} stage
 * @param {Point} drag
 * @returns {{rest: Point, seconds: number}}
 */
export function flick({ start, board }, [dx, dy]) {
  const seconds = (SPEED_PER_UNIT * Math.hypot(dx, dy)) / (FRICTION * Math.max(board.width, board.height));
  const reach = (SPEED_PER_UNIT * seconds) / 2;
  return { rest: [start[0] + dx * reach, start[1] + dy * reach], seconds };
}
