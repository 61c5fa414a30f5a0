/** An attempt as a replay file. What is scored is this very data, so the file gets the same verdict anywhere. */

import { html } from "./dom.mjs";

/** @import { Figures, Point, Replay } from "../runtime/index.mjs" */
/** @import { Stroke } from "./ink.mjs" */

const HEADER = /** @type {const} */ ({ format: "arkadia.replay", version: 1 });
const KEEP_URL_MS = 60_000;

/** @param {number} value */
const rounded = (value) => Math.round(value * 100) / 100;

/**
 * @param {string} level
 * @param {Stroke[]} strokes
 * @param {number} shields
 * @returns {Replay}
 */
export function levelReplay(level, strokes, shields) {
  return {
    ...HEADER,
    level,
    shields,
    strokes: strokes.map((stroke) => stroke.map(([x, y, time]) => [rounded(x), rounded(y), Math.floor(time)])),
  };
}

/**
 * @param {string} level
 * @param {Point} token
 * @returns {Replay}
 */
export function stageReplay(level, [x, y]) {
  return { ...HEADER, level, token: [rounded(x), rounded(y)] };
}

/**
 * The file expects the verdict that the player saw, so it can join a project's replays as it is.
 * @param {Replay} replay
 * @param {Figures} verdict
 */
export function download(replay, verdict) {
  saveFile(`${replay.level}-replay.json`, { ...replay, expect: verdict });
}

/**
 * @param {string} name
 * @param {object} data
 */
export function saveFile(name, data) {
  const content = `${JSON.stringify(data)}\n`;
  const href = URL.createObjectURL(new Blob([content], { type: "application/json" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}
