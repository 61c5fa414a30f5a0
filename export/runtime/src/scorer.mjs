/** Scoring a replay on a level or a special stage. */

import { InputError, inFile } from "./errors.mjs";
import { checkedBoard, checkedReplay } from "./formats.mjs";
import { explainLevel } from "./level.mjs";
import { LevelIndex } from "./level-index.mjs";
import { explainStage } from "./stage.mjs";

/** @import { Explanation, Level, Replay, Stage } from "../index.mjs" */

/**
 * Prepares a board once for any number of replays. The board and the replays must have been checked.
 * @param {Level | Stage} board
 * @returns {(replay: Replay) => Explanation}
 */
export function scorerFor(board) {
  if (board.format === "arkadia.stage") {
    return ({ token }) => {
      if (!token) throw new InputError(`has strokes, but ${board.id} is a special stage and is played with a token`);
      return explainStage(board, token);
    };
  }
  const index = new LevelIndex(board);
  return ({ strokes, shields = 0 }) => {
    if (!strokes) throw new InputError(`has a token, but ${board.id} is a level and is played with strokes`);
    return explainLevel(index, strokes, shields);
  };
}

/**
 * @param {Level | Stage} level
 * @param {Replay} replay
 */
export function explain(level, replay) {
  const scorer = scorerFor(inFile("level", () => checkedBoard(level)));
  return inFile("replay", () => scorer(checkedReplay(replay)));
}

/**
 * @param {Level | Stage} level
 * @param {Replay} replay
 */
export function score(level, replay) {
  return explain(level, replay).verdict;
}
