/** Scoring a special stage. */

import { atMost, boxDistance, segment } from "./geometry.mjs";
import { Region } from "./shapes.mjs";

/** @import { Explanation, Point, Stage, StageVerdict, Touch } from "../index.mjs" */

/**
 * @param {Stage} stage
 * @param {Point} token The place where the token came to rest.
 * @returns {Explanation<StageVerdict>}
 */
export function explainStage({ board, areas, scoring, token_radius: radius }, token) {
  const offBoard = !atMost(boxDistance(segment(token), segment([0, 0], [board.width, board.height])), radius);
  const under = offBoard ? [] : areas.filter((area) => new Region(area.shape).isNear(token, radius));
  const deadly = under.some((area) => area.deadly);
  const best = under.reduce((most, area) => ((area.points ?? 0) > (most.points ?? 0) ? area : most), under[0]);
  /** @type {Touch[]} */
  const touched = under.map((area) => {
    const pays = !deadly && (scoring === "sum" || area === best);
    return { id: area.id, effect: area.deadly ? "deadly" : "area", points: pays ? (area.points ?? 0) : 0 };
  });
  const total = touched.reduce((sum, touch) => sum + touch.points, 0);
  return { verdict: { off_board: offBoard, deadly, total }, drawings: [], touched, sum: [] };
}
