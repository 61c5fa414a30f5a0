/** A run as it goes on. A world's is saved at every step, so that no way of leaving the page loses or repeats one. */

import { Best } from "./best.mjs";
import { personal, SCOPE } from "./playtest/tester.mjs";
import { afterVerdict, scoreOf } from "./run.mjs";
import { onSavedElsewhere, save, saved } from "./saved.mjs";

/** @import { Game } from "./game.mjs" */
/** @import { Run, World } from "./run.mjs" */

/** Raise it when a stored Run can no longer be read as one. */
const FORMAT = 1;
const KEEP_DRAWING_MS = 1000;

/** @param {World} world */
export function nameOfRun({ id }) {
  return personal(`run.${SCOPE}${id}`);
}

/**
 * What stands before a stored run. It finds damage of any kind, which a check of each field would not.
 * @param {string} json
 */
function sealOf(json) {
  let hash = 0;
  for (let at = 0; at < json.length; at++) hash = (Math.imul(hash, 31) + json.charCodeAt(at)) >>> 0;
  return `${FORMAT}:${hash}:`;
}

/**
 * @param {World} world
 * @returns {Run | "damaged" | null}
 */
export function savedRun(world) {
  const text = saved(nameOfRun(world));
  if (!text) return null;
  const json = text.slice(text.indexOf("{"));
  return text === sealOf(json) + json ? JSON.parse(json) : "damaged";
}

/** @param {World} world */
export function forgetRun(world) {
  save(nameOfRun(world), "");
}

export class Progress {
  #game;
  #store;

  /**
   * @param {Game} game
   * @param {Run} run
   * @param {(run: Run) => Run} store Gives the run as it was kept.
   */
  constructor(game, run, store) {
    this.#game = game;
    this.#store = store;
    this.run = run;
  }

  /**
   * Throws if the page has been left, whose buttons may still be in sight while the next one loads.
   * @param {Partial<Run>} changes
   */
  update(changes) {
    this.#game.signal.throwIfAborted();
    this.#keep(changes);
    this.#game.signal.throwIfAborted();
  }

  /**
   * Keeps something that changes all the time, from now until the signal aborts.
   * @param {() => Partial<Run>} changes
   * @param {AbortSignal} signal
   */
  follow(changes, signal) {
    signal.throwIfAborted();
    const keep = () => this.#keep(changes());
    const ticks = setInterval(keep, KEEP_DRAWING_MS);
    addEventListener("pagehide", keep, { signal });
    document.addEventListener("visibilitychange", keep, { signal });
    signal.addEventListener("abort", () => {
      clearInterval(ticks);
      keep();
    });
    keep();
  }

  /** @param {Partial<Run>} changes */
  #keep(changes) {
    this.run = this.#store({ ...this.run, ...changes });
  }
}

/**
 * Practice lasts as long as its address, through a change of language or a lost connection.
 * @param {Game} game
 * @param {Run} fresh
 */
export function practiceProgress(game, fresh) {
  const { sitting } = game;
  return new Progress(game, sitting.practice ?? fresh, (run) => {
    sitting.practice = run;
    return run;
  });
}

/**
 * @param {Game} game
 * @param {World} world
 * @param {Run} first
 * @param {() => void} overtaken Called when another tab has played on, after which nothing is saved from here.
 */
export function worldProgress(game, world, first, overtaken) {
  const [name, best] = [nameOfRun(world), new Best(game.bundle.manifest, "world", world.levels)];
  let known = saved(name);
  const isStillOurs = () => {
    if (saved(name) === known) return true;
    overtaken();
    return false;
  };
  onSavedElsewhere(isStillOurs, game.signal);
  return new Progress(game, first, (changed) => {
    if (!isStillOurs()) return changed;
    // The record is set by the last verdict, not by the page after it. Shields and stages can only raise it.
    const standing = afterVerdict(changed);
    const isRecord = standing.played >= changed.levels.length && !changed.isMixed && best.offer(scoreOf(standing));
    const run = isRecord ? { ...changed, isRecord } : changed;
    const json = JSON.stringify(run);
    known = sealOf(json) + json;
    if (saved(name) !== known) save(name, known);
    return run;
  });
}
