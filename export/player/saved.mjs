/** What the browser keeps between visits: settings and best scores. The game runs without it too. */

/** @import { Manifest } from "../runtime/index.mjs" */

/** @type {Map<string, string>} */
const thisVisit = new Map();

/** @param {string} name */
export function saved(name) {
  try {
    return thisVisit.get(name) ?? localStorage.getItem(`arkadia.${name}`) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {string} name
 * @param {string} value
 */
export function save(name, value) {
  try {
    localStorage.setItem(`arkadia.${name}`, value);
  } catch {
    thisVisit.set(name, value);
  }
}

/** The best score on some boards. It goes by their content, so that it lapses when one is edited. */
export class Best {
  /**
   * @param {Manifest} manifest
   * @param {"board" | "world"} kind
   * @param {string[]} ids
   */
  constructor({ boards, files }, kind, ids) {
    this.name = ["best", kind, ...ids.map((id) => files[boards[id]?.file]?.slice(0, 12))].join(".");
  }

  /** 0 if there is none yet. */
  get score() {
    return Number(saved(this.name)) || 0;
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
