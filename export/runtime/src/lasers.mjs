/** Step 3: lasers cut lines. */

import { atMost } from "./geometry.mjs";
import { endsOf, sampled, split } from "./path.mjs";

/** @import { Item, LevelIndex } from "./level-index.mjs" */
/** @import { ScoredStroke } from "./scored-stroke.mjs" */

/**
 * @param {LevelIndex} index
 * @param {ScoredStroke} line
 */
export function runThroughLasers(index, line) {
  const [fromFirst, fromLast] = endsOf(line.path).map((end) => index.starts.distanceTo(end));
  if (!atMost(fromFirst, fromLast)) {
    line.path.reverse();
    line.samples = sampled(line.path, index.radius);
  }
  /** @type {Set<Item>} */
  const buttons = new Set();
  /** @type {Set<Item>} */
  const touched = new Set();
  const pressed = new Set();
  for (const [number, sample] of line.samples.entries()) {
    // Only the first touch of a button or a zone matters.
    const here = number ? index.lasers.edgesAt(sample, touched) : index.lasers.at(sample);
    for (const item of here) touched.add(item);
    for (const button of here.filter(({ role }) => role === "button")) {
      buttons.add(button);
      pressed.add(button.color);
    }
    const zone = here.find(({ role, color }) => role === "zone" && !pressed.has(color));
    if (zone) {
      line.lasers = [...buttons, zone];
      cutBefore(line, number, index.radius);
      return;
    }
  }
  line.lasers = [...buttons];
}

/**
 * @param {ScoredStroke} line
 * @param {number} number The first sample to go.
 * @param {number} spacing
 */
function cutBefore(line, number, spacing) {
  line.samples = line.samples.slice(0, number);
  if (number === 0) {
    line.kind = "none";
    [line.path, line.cutOff] = [[], line.path];
  } else {
    [line.path, line.cutOff] = split(line.path, (number - 1) * spacing, line.samples[number - 1]);
  }
}
