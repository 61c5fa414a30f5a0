/** A stroke on its way through the steps of scoring. */

import { pathSegments, ringSegments } from "./path.mjs";
import { Edges } from "./shapes.mjs";

/** @import { Fault, Kind, Point } from "../index.mjs" */
/** @import { Item } from "./level-index.mjs" */

/** Ink may meet itself within this many samples. */
export const KNOT = 16;

export class ScoredStroke {
  /** @type {Kind} */
  kind = "none";
  /** @type {Point[]} A line's samples, or those of a loop's outline. */
  samples = [];
  /** @type {Point[]} A loop's other samples. */
  tails = [];
  /** @type {Point[]} */
  cutOff = [];
  /** @type {Item[]} The buttons that it pressed, and the zone that cut it. */
  lasers = [];
  /** @type {Item[]} */
  touched = [];
  /** @type {Fault[]} */
  faults = [];
  /** @type {Edges | undefined} */
  #ink;
  /** @type {Edges | undefined} */
  #outline;

  /** @param {Point[]} path It is empty if the stroke takes no further part. A dot's path becomes its centre. */
  constructor(path) {
    this.path = path;
  }

  get valid() {
    return this.kind !== "none" && this.faults.length === 0;
  }

  get cut() {
    return this.cutOff.length > 0;
  }

  get closing() {
    return this.kind === "loop" ? [this.samples[this.samples.length - 1], this.samples[0]] : [];
  }

  /** The ink's edges. They are cached, so they must not be read before the lasers have cut the path. */
  get ink() {
    this.#ink ??= new Edges([this.path, this.closing].flatMap(pathSegments));
    return this.#ink;
  }

  get outline() {
    this.#outline ??= new Edges(ringSegments(this.samples));
    return this.#outline;
  }

  /** @param {Fault} fault */
  addFault(fault) {
    if (!this.faults.includes(fault)) this.faults.push(fault);
  }
}
