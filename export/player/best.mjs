/** A tester's best scores. */

import { personal } from "./playtest/tester.mjs";
import { save, saved } from "./saved.mjs";

/** @import { Manifest } from "../runtime/index.mjs" */

/** The best score on some boards. It goes by their content, so that it lapses when one is edited. */
export class Best {
  /**
   * @param {Manifest} manifest
   * @param {"board" | "world"} kind
   * @param {string[]} ids
   */
  constructor({ boards, files }, kind, ids) {
    this.name = personal(["best", kind, ...ids.map((id) => files[boards[id]?.file]?.slice(0, 12))].join("."));
  }

  /** 0 if there is none yet. */
  get score() {
    const score = Number(saved(this.name));
    return Number.isSafeInteger(score) && score > 0 ? score : 0;
  }

  /**
   * Whether the score is a new best.
   * @param {number} score
   */
  offer(score) {
    const isBetter = score > this.score;
    if (isBetter) save(this.name, String(score));
    return isBetter;
  }
}
