/** A level's verdict in words: what went wrong, and then what paid and what cost. */

import { MISSION_TYPES } from "../runtime/src/tables.mjs";
import { html } from "./dom.mjs";
import { isUnasked } from "./fault-spots.mjs";
import { adventureLine, missionLine } from "./lines.mjs";
import { drawingMark, itemMark } from "./marks.mjs";
import { MISSES, whyMissed } from "./misses.mjs";

/** @import { Drawing, Effect, Explanation, Fault, Kind, Level, LevelVerdict, Touch } from "../runtime/index.mjs" */
/** @import { Game } from "./game.mjs" */
/** @import { IconName } from "./icons.mjs" */
/** @import { Line } from "./lines.mjs" */
/** @import { Words } from "./words.mjs" */

/**
 * @param {Game} game
 * @param {Level} level
 * @param {Explanation<LevelVerdict>} explanation
 * @returns {Line[]}
 */
export function itemise({ bundle, words }, level, explanation) {
  const items = new Map(level.items.map((item) => [item.id, item]));
  const having = (/** @type {Effect} */ effect) => explanation.touched.filter((touch) => touch.effect === effect);
  /** @type {(icon: IconName, tone: Line["tone"], key: string) => Line} */
  const line = (icon, tone, key) => ({ icon, tone, text: words.node(key) });
  const isLocked = (/** @type {Touch} */ { id, points }) => points !== items.get(id)?.points;
  const adventures = (/** @type {boolean} */ skulls) =>
    level.adventures
      .filter(({ effect }) => (effect === "skull") === skulls)
      .flatMap((adventure) => {
        const touches = having(adventure.effect).filter(({ id }) => items.get(id)?.family === adventure.family);
        return about(touches, adventureLine(words, adventure), !skulls);
      });
  /** @type {Record<Level["items"][number]["role"], Line[]>} */
  const byRole = {
    item: [],
    key: [],
    button: [],
    zone: [],
    cage: [
      ...about(
        having("cage").filter((cage) => !isLocked(cage)),
        line("cage", "good", "player.cage"),
        true,
      ),
      ...about(having("cage").filter(isLocked), line("cage", "plain", "player.locked")),
    ],
    reward: about(having("reward"), line("reward", "special", "player.reward")),
    penalty: about(having("penalty"), line("penalty", "bad", "player.penalty")),
    goblin: about(bundle.manifest.stages.length ? having("goblin") : [], line("goblin", "special", "player.goblin")),
  };
  const lines = [
    ...adventures(true),
    ...mishaps(words, level, explanation),
    ...misses(words, level, explanation),
    ...missions(words, level, explanation),
    ...adventures(false),
    ...about(
      having("trap").filter(({ points }) => points === 0),
      line("shield", "special", "token.shield.name"),
    ),
    ...Object.values(byRole).flat(),
  ];
  return lines.map((each) => ({ ...each, isForfeit: explanation.verdict.skull && each.points !== 0 }));
}

/**
 * The line, with how many touches it is about; no line if there are none.
 * @param {Touch[]} touches
 * @param {Line} line
 * @returns {Line[]}
 */
function about(touches, line, hasPoints = false) {
  if (!touches.length) return [];
  const points = hasPoints ? touches.reduce((sum, touch) => sum + touch.points, 0) : undefined;
  const count = touches.length > 1 ? `${touches.length}×` : "";
  return [{ ...line, count, points, about: touches.map(({ id }) => itemMark(id)) }];
}

/**
 * @param {Drawing[]} drawings
 * @param {(drawing: Drawing) => boolean} isMeant
 */
function marksOf(drawings, isMeant) {
  return drawings.flatMap((drawing, place) => (isMeant(drawing) ? [drawingMark(place)] : []));
}

/**
 * @param {Words} words
 * @param {Level} level
 * @param {Explanation<LevelVerdict>} explanation
 * @returns {Line[]}
 */
function missions(words, level, { sum, drawings }) {
  return sum.map(({ mission, done, points }) => ({
    ...missionLine(words, level.missions[mission]),
    tone: done ? "good" : "plain",
    count: `${done}/${level.missions[mission].times}`,
    points,
    about: marksOf(drawings, (drawing) => drawing.mission === mission),
  }));
}

/**
 * @param {Words} words
 * @param {Level} level
 * @param {Explanation<LevelVerdict>} explanation
 * @returns {Line[]}
 */
function mishaps(words, level, { verdict, drawings }) {
  if (!drawings.length) return [{ icon: "missed", tone: "plain", text: words.node("player.blank") }];
  /** @type {(kind: Kind) => (drawing: Drawing) => boolean} */
  const unasked = (kind) => (drawing) => drawing.kind === kind && isUnasked(drawing, level);
  /** @type {(fault: Fault) => (drawing: Drawing) => boolean} */
  const faulty = (fault) => (drawing) => drawing.faults.includes(fault) && !isUnasked(drawing, level);
  const asksFor = (/** @type {Kind} */ kind) => level.missions.some(({ type }) => MISSION_TYPES[type].drawing === kind);
  /** @type {[IconName, string, (drawing: Drawing) => boolean][]} */
  const causes = [
    ["cross", "player.wrong-line", unasked("line")],
    ["missed", "player.open-ring", (drawing) => asksFor("loop") && unasked("line")(drawing)],
    ["missed", "player.smeared-dot", (drawing) => asksFor("dot") && !asksFor("loop") && unasked("line")(drawing)],
    ["cross", "player.wrong-loop", unasked("loop")],
    ["cross", "player.wrong-dot", unasked("dot")],
    ["cross", "player.too-many", (drawing) => verdict.void === "too-many" && faulty("void")(drawing)],
    ["cross", "player.self-overlap", faulty("overlap")],
    ["cross", "player.long-tail", faulty("tail")],
    ["cross", "player.overlap", faulty("collision")],
    ["laser", "player.cut", ({ cut }) => cut],
  ];
  return causes.flatMap(([icon, key, isMeant]) => {
    const about = marksOf(drawings, isMeant);
    return about.length ? [{ icon, tone: icon === "missed" ? "plain" : "bad", text: words.node(key), about }] : [];
  });
}

/**
 * @param {Words} words
 * @param {Level} level
 * @param {Explanation<LevelVerdict>} explanation
 * @returns {Line[]}
 */
function misses(words, level, { drawings }) {
  const reasons = whyMissed(level, drawings);
  return MISSES.flatMap((miss) => {
    const about = marksOf(drawings, (drawing) => reasons.get(drawing) === miss);
    const text = html("span", {}, words.node("player.missed"), " ", html("b", {}, words.node(miss)));
    return about.length ? [{ icon: "missed", tone: "plain", text, about }] : [];
  });
}
