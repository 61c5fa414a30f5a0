/** A level's verdict in words: what went wrong, and then what paid and what cost. */

import { adventureLine, missionLine } from "./lines.mjs";
import { drawingMark, isMiss, itemMark } from "./marks.mjs";

/** @import { Drawing, Effect, Explanation, Level, LevelVerdict, Touch } from "../runtime/index.mjs" */
/** @import { Game } from "./game.mjs" */
/** @import { IconName } from "./icons.mjs" */
/** @import { Line } from "./lines.mjs" */
/** @import { Words } from "./words.mjs" */

const WHY_VOID = { "wrong-kind": "player.wrong-kind", "too-many": "player.too-many" };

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
  const lines = [
    ...adventures(true),
    ...mishaps(words, explanation),
    ...missions(words, level, explanation),
    ...adventures(false),
    ...about(
      having("trap").filter(({ points }) => points === 0),
      line("shield", "special", "token.shield.name"),
    ),
    ...about(
      having("cage").filter((cage) => !isLocked(cage)),
      line("cage", "good", "player.cage"),
      true,
    ),
    ...about(having("cage").filter(isLocked), line("cage", "plain", "player.locked")),
    ...about(having("reward"), line("reward", "special", "player.reward")),
    ...about(having("penalty"), line("penalty", "bad", "player.penalty")),
    ...about(bundle.manifest.stages.length ? having("goblin") : [], line("goblin", "special", "player.goblin")),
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
 * @param {Explanation<LevelVerdict>} explanation
 * @returns {Line[]}
 */
function mishaps(words, { verdict, drawings }) {
  if (!drawings.length) return [{ icon: "missed", tone: "plain", text: words.node("player.blank") }];
  /** @type {[IconName, string, (drawing: Drawing) => boolean][]} */
  const causes = [
    ["cross", verdict.void ? WHY_VOID[verdict.void] : "", ({ faults }) => faults.includes("void")],
    ["cross", "player.self-overlap", ({ faults }) => faults.includes("overlap")],
    ["cross", "player.long-tail", ({ faults }) => faults.includes("tail")],
    ["cross", "player.overlap", ({ faults }) => faults.includes("collision")],
    ["laser", "player.cut", ({ cut }) => cut],
    ["missed", "player.missed", isMiss],
  ];
  return causes.flatMap(([icon, key, isMeant]) => {
    const about = marksOf(drawings, isMeant);
    return about.length ? [{ icon, tone: icon === "missed" ? "plain" : "bad", text: words.node(key), about }] : [];
  });
}
