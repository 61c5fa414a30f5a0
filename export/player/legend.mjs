/** What a briefing says of the board itself: its symbols, as this board shows them, and its turn. */

import { Region } from "../runtime/src/shapes.mjs";
import { html } from "./dom.mjs";

/** @import { Level, Point } from "../runtime/index.mjs" */
/** @import { Game } from "./game.mjs" */
/** @import { Line } from "./lines.mjs" */
/** @import { Run } from "./run.mjs" */

/** @typedef {Level["items"][number]} Item */
/** @typedef {Pick<Line, "icon" | "tone"> & {key: string}} Rule */

/** @type {Rule} */
const CAGES = { icon: "cage", tone: "good", key: "player.about-cage" };
/** @type {Rule} */
const LASERS = { icon: "laser", tone: "bad", key: "player.about-laser" };
/** Roles that work together share a rule. @type {Record<Item["role"], Rule | null>} */
const RULES = {
  item: null,
  button: LASERS,
  zone: LASERS,
  key: CAGES,
  cage: CAGES,
  reward: { icon: "reward", tone: "special", key: "player.about-reward" },
  penalty: { icon: "penalty", tone: "bad", key: "player.about-penalty" },
  goblin: { icon: "goblin", tone: "special", key: "player.about-goblin" },
};
/** @type {Rule} */
const TURNED = { icon: "turn", tone: "special", key: "player.about-turn" };
const CUTTING_PIXELS = 96;
const PIECE_SHARE = 0.1;

/** The level on which each rule was first met since the page was loaded. @type {Map<Rule, string>} */
const firstMet = new Map();

/**
 * Every rule that bears on this level. Those that the player has not met on another are marked as new.
 * @param {Game} game
 * @param {Level} level
 * @param {HTMLImageElement} picture
 * @param {Run} run
 * @returns {Line[]}
 */
export function legend({ bundle, words }, level, picture, run) {
  /** @type {Map<Rule, Item[]>} */
  const examples = new Map(run.turns ? [[TURNED, []]] : []);
  for (const [role, rule] of Object.entries(RULES)) {
    const item = level.items.find((each) => each.role === role);
    const isIdle = role === "goblin" && !bundle.manifest.stages.length;
    if (rule && item && !isIdle) examples.set(rule, [...(examples.get(rule) ?? []), item]);
  }
  return [...examples].map(([rule, items]) => {
    if (!firstMet.has(rule)) firstMet.set(rule, level.id);
    return {
      icon: rule.icon,
      tone: rule.tone,
      text: words.node(rule.key),
      pictures: items.map((item) => cutting(level, picture, item)),
      news: firstMet.get(rule) === level.id ? words.node("player.new") : undefined,
    };
  });
}

/**
 * A square cut from the board's picture, since a theme or an artist may draw a symbol in any way.
 * @param {Level} level
 * @param {HTMLImageElement} picture
 * @param {Item} item
 */
function cutting({ board }, picture, { role, shape }) {
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
    const values = shape[0][0].map((point) => point[axis]).sort((a, b) => a - b);
    return [values[0], values[values.length - 1]];
  });
  const whole = 1.15 * Math.max(right - left, bottom - top);
  // A laser may cross the whole board, and a piece of it shows more than all of it would.
  const side = role === "zone" ? Math.min(whole, PIECE_SHARE * board.width) : whole;
  /** @type {Point} */
  const middle = [(left + right) / 2, (top + bottom) / 2];
  const [x, y] = side < whole && !new Region(shape).isNear(middle, 0) ? shape[0][0][0] : middle;
  const canvas = html("canvas", { width: CUTTING_PIXELS, height: CUTTING_PIXELS, "aria-hidden": "true" });
  const context = canvas.getContext("2d");
  context?.scale(CUTTING_PIXELS / side, CUTTING_PIXELS / side);
  context?.drawImage(picture, side / 2 - x, side / 2 - y, board.width, board.height);
  return canvas;
}
