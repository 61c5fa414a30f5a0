/** Checks that parsed JSON is a file of the kind wanted, in a version that this runtime reads. */

import { InputError } from "./errors.mjs";
import { SCHEMAS } from "./schemas.mjs";
import { isObject, shown, validate } from "./validate.mjs";

/** @import { Level, Manifest, Replay, Scene, Shape, Stage, Text } from "../index.mjs" */

const FORMAT_VERSION = 1;
const RULES_VERSION = 1;
const MAX_TIMES = 12;

/**
 * @param {unknown} data
 * @param {string[]} kinds
 */
function checked(data, ...kinds) {
  const { format, version } = isObject(data) ? data : {};
  const kind = kinds.find((each) => format === `arkadia.${each}`);
  if (!kind) {
    const wanted = kinds.map((each) => `"arkadia.${each}"`).join(" or ");
    const has = format ? shown(format) : "missing";
    throw new InputError(`is not a ${kinds.join(" or ")}: its "format" is ${has}, and must be ${wanted}`);
  }
  refuseNewer(version, FORMAT_VERSION, "version");
  validate(data, SCHEMAS[kind]);
  return data;
}

/**
 * @param {unknown} version
 * @param {number} known
 * @param {string} place
 */
function refuseNewer(version, known, place) {
  if (typeof version === "number" && known < version && version < Infinity) {
    const reason = `version ${version} is newer than this Arkadia, which reads version ${known}; update it`;
    throw new InputError(reason, { place });
  }
}

/**
 * @param {Record<string, unknown>[]} entries
 * @param {string} list
 * @param {string} field
 */
function refuseRepeats(entries, list, field) {
  const seen = new Set();
  entries.forEach(({ [field]: name }, n) => {
    if (seen.has(name)) throw new InputError(`'${name}' is used twice`, { place: `${list}[${n}].${field}` });
    if (name !== undefined) seen.add(name);
  });
}

/**
 * Whether a hole reaches outside the outer ring's bounding box. Geometry libraries would score that differently.
 * @param {Shape[number]} part
 */
function hasStrayHole([outer, ...holes]) {
  return [0, 1].some((axis) => {
    const least = outer.reduce((found, point) => Math.min(found, point[axis]), Infinity);
    const most = outer.reduce((found, point) => Math.max(found, point[axis]), -Infinity);
    return holes.some((hole) => hole.some((point) => point[axis] < least || point[axis] > most));
  });
}

/**
 * @param {{ shape: Shape }[]} entries
 * @param {string} list
 */
function refuseStrayHoles(entries, list) {
  const stray = entries.findIndex(({ shape }) => shape.some(hasStrayHole));
  if (stray >= 0) {
    throw new InputError("has a hole beyond its part's first ring, the outer one", {
      place: `${list}[${stray}].shape`,
    });
  }
}

/**
 * @param {unknown} data
 * @returns {Level | Stage}
 */
export function checkedBoard(data) {
  const board = /** @type {Level | Stage} */ (checked(data, "level", "stage"));
  if (board.format === "arkadia.stage") {
    refuseRepeats(board.areas, "areas", "id");
    refuseStrayHoles(board.areas, "areas");
    return board;
  }
  refuseRepeats(board.items, "items", "id");
  refuseStrayHoles(board.items, "items");
  for (const list of /** @type {const} */ (["missions", "adventures"])) {
    refuseRepeats(board[list], list, "id");
    const flat = board[list].findIndex(({ box }) => box && Math.min(box[2], box[3]) <= 0);
    if (flat >= 0) {
      const reason = "must be [x, y, width, height], with a width and height above 0";
      throw new InputError(reason, { place: `${list}[${flat}].box` });
    }
  }
  refuseRepeats(board.adventures, "adventures", "family");
  const times = board.missions.reduce((sum, mission) => sum + mission.times, 0);
  if (times > MAX_TIMES) {
    throw new InputError(`their times add up to ${times}, but the limit is ${MAX_TIMES}`, { place: "missions" });
  }
  return board;
}

/** @param {unknown} data */
export function checkedReplay(data) {
  return /** @type {Replay} */ (checked(data, "replay"));
}

/** @param {unknown} data */
export function checkedScene(data) {
  return /** @type {Scene} */ (checked(data, "scene"));
}

/** @param {unknown} data */
export function checkedText(data) {
  return /** @type {Text} */ (checked(data, "text"));
}

/** @param {unknown} data */
export function checkedManifest(data) {
  const manifest = /** @type {Manifest} */ (checked(data, "manifest"));
  refuseNewer(manifest.rules, RULES_VERSION, "rules");
  return manifest;
}
