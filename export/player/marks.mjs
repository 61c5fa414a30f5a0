/** A verdict on the board: what was touched, the ink as it counted, and where it went wrong. */

import { number } from "./controls.mjs";
import { html, svg } from "./dom.mjs";
import { faultSpots } from "./fault-spots.mjs";
import { icon } from "./icons.mjs";
import { lineData, shapeData } from "./sheet.mjs";

/** @import { Drawing, Effect, Explanation, Level, Point, Shape, Touch } from "../runtime/index.mjs" */
/** @import { IconName } from "./icons.mjs" */
/** @import { Line } from "./lines.mjs" */
/** @import { Sheet } from "./sheet.mjs" */

/** The icon is for a touch with no points to show. @type {Record<Effect, [Line["tone"], IconName?]>} */
const LOOKS = {
  mission: ["good"],
  gain: ["good"],
  area: ["plain"],
  cage: ["plain", "cage"],
  key: ["special"],
  button: ["special"],
  reward: ["special", "reward"],
  goblin: ["special", "goblin"],
  trap: ["special", "shield"],
  skull: ["bad", "skull"],
  deadly: ["bad", "skull"],
  penalty: ["bad", "penalty"],
  zone: ["bad"],
};
/** How far inside the board a badge stays, as a share of its side. */
const MARGIN = 0.04;

export const itemMark = (/** @type {string} */ id) => `item ${id}`;
export const drawingMark = (/** @type {number} */ place) => `drawing ${place}`;

/**
 * Whether a sound and whole drawing fulfils no mission.
 * @param {Drawing} drawing
 */
export function isMiss({ valid, cut, mission }) {
  return valid && !cut && mission === null;
}

/** @param {Sheet} sheet */
export function wipeMarks(sheet) {
  sheet.drawing.replaceChildren();
  for (const badge of sheet.plane.querySelectorAll(".badge")) badge.remove();
}

/**
 * Dims every mark but these; with none, shows them all.
 * @param {Element} table
 * @param {string[]} [names]
 */
export function spotlight(table, names) {
  for (const mark of table.querySelectorAll("[data-mark]")) {
    mark.classList.toggle("dimmed", names?.includes(mark.getAttribute("data-mark") ?? "") === false);
  }
}

/**
 * @param {Sheet} sheet
 * @param {{id: string, shape: Shape}[]} items
 * @param {Touch[]} touches
 */
export function markTouches(sheet, items, touches) {
  for (const { id, shape } of items) {
    const own = touches.filter((touch) => touch.id === id);
    if (!own.length) continue;
    const points = own.reduce((sum, touch) => sum + touch.points, 0);
    const skull = own.find(({ effect }) => effect === "skull");
    const [usualTone, name] = LOOKS[(skull ?? own[own.length - 1]).effect];
    const tone = skull || !points ? usualTone : points > 0 ? "good" : "bad";
    const outline = svg("path", { class: `touched ${tone}`, d: shapeData(shape), "data-mark": itemMark(id) });
    sheet.drawing.append(outline);
    const face = points && !skull ? number(points, true) : name && icon(name);
    if (face) addBadge(sheet, itemMark(id), `${tone} raised`, face, heartOf(shape, outline));
  }
}

/**
 * @param {Sheet} sheet
 * @param {Explanation} explanation
 * @param {Level} level
 */
export function markDrawings(sheet, { drawings }, level) {
  const spots = faultSpots(drawings, level);
  for (const [place, drawing] of drawings.entries()) {
    const { kind, valid, ink, closing, cutOff } = drawing;
    const [name, d] = [drawingMark(place), lineData(ink) + lineData(closing)];
    const paths = [
      svg("path", { class: "ink cut-off", d: lineData(cutOff) }),
      svg("path", { class: "ink halo", d }),
      svg("path", { class: valid ? "ink" : "ink invalid", d }),
    ];
    sheet.drawing.append(svg("g", { class: kind === "dot" && "dot", "data-mark": name }, ...paths));
    for (const spot of spots[place]) addBadge(sheet, name, ink.length > 1 ? "bad" : "bad lowered", icon("cross"), spot);
    if (cutOff.length) addBadge(sheet, name, "bad", icon("laser"), cutOff[0]);
    if (isMiss(drawing)) addBadge(sheet, name, "plain lowered", icon("missed"), ink[ink.length - 1]);
  }
}

/**
 * @param {Sheet} sheet
 * @param {string} name
 * @param {string} classes
 * @param {Node} face
 * @param {Point} point
 */
function addBadge(sheet, name, classes, face, [x, y]) {
  /** @type {(value: number, side: number) => number} */
  const inside = (value, side) => Math.min((1 - MARGIN) * side, Math.max(MARGIN * side, value));
  const badge = html("span", { class: `badge ${classes}`, "data-mark": name, "aria-hidden": "true" }, face);
  sheet.pin(badge, [inside(x, sheet.board.width), inside(y, sheet.board.height)]);
}

/**
 * The middle of its bounding box or, for a shape that bends round that, the nearest vertex.
 * @param {Shape} shape
 * @param {SVGPathElement} outline
 * @returns {Point}
 */
function heartOf(shape, outline) {
  const { x, y, width, height } = outline.getBBox();
  const middle = new DOMPoint(x + width / 2, y + height / 2);
  if (outline.isPointInFill(middle)) return [middle.x, middle.y];
  const away = (/** @type {Point} */ point) => Math.hypot(point[0] - middle.x, point[1] - middle.y);
  return shape.flat(2).reduce((nearest, point) => (away(point) < away(nearest) ? point : nearest));
}
