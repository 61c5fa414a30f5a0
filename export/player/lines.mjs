/** The lists that say what a level asks for, and what an attempt got. */

import { number } from "./controls.mjs";
import { html } from "./dom.mjs";
import { icon } from "./icons.mjs";

/** @import { Level } from "../runtime/index.mjs" */
/** @import { IconName } from "./icons.mjs" */
/** @import { Words } from "./words.mjs" */

/**
 * @typedef {object} Line
 * @property {IconName} icon
 * @property {"good" | "bad" | "special" | "plain"} tone
 * @property {Node} text
 * @property {Node[]} [pictures] Shown in place of the icon.
 * @property {Node} [news] Marks a rule that the player meets for the first time.
 * @property {string} [count] Such as 2/3 or ×2.
 * @property {number} [points]
 * @property {boolean} [isForfeit] Its points are lost to a skull.
 * @property {string[]} [about] The marks on the board that it speaks of.
 */

/** @param {Line} line */
export function lineElement({ icon: name, tone, text, pictures = [], news, count, points, isForfeit }) {
  return html(
    "li",
    { class: `line ${tone}` },
    pictures.length ? html("span", { class: "cuttings" }, ...pictures) : icon(name),
    html("span", { class: "line-text" }, news && html("b", { class: "news" }, news, " "), text, " "),
    count && html("bdi", { class: "count", dir: "ltr" }, count, " "),
    points !== undefined && html(isForfeit ? "s" : "b", { class: "points" }, number(points, true)),
  );
}

/** @param {Line[]} lines */
export function lineList(lines) {
  return html("ul", { class: "lines" }, ...lines.map(lineElement));
}

/**
 * @param {Words} words
 * @param {Level["missions"][number]} mission
 * @returns {Line}
 */
export function missionLine(words, { type, text, from, to, target, times, points }) {
  const families = [from, to, target].filter(Boolean).join(" – ");
  return { icon: type, tone: "plain", text: words.node(text, families), count: times > 1 ? `${times}×` : "", points };
}

/**
 * @param {Words} words
 * @param {Level["adventures"][number]} adventure
 * @returns {Line}
 */
export function adventureLine(words, { effect, text, family }) {
  return { icon: effect, tone: effect === "gain" ? "good" : "bad", text: words.node(text, family) };
}

/**
 * A token's name and its rule.
 * @param {Words} words
 * @param {string} token
 * @returns {Line}
 */
export function tokenLine(words, token) {
  const name = html("b", { class: "token-name" }, words.node(`token.${token}.name`, token));
  const text = html("span", {}, name, " ", words.node(`token.${token}.rule`));
  return token === "shield" ? { icon: "shield", tone: "special", text } : { icon: "penalty", tone: "bad", text };
}
