#!/usr/bin/env node
/** The command line: as `arkadia score --json`. */

import process from "node:process";
import { readFile } from "./src/disk.mjs";
import { InputError, inFile } from "./src/errors.mjs";
import { checkedBoard, checkedReplay } from "./src/formats.mjs";
import { parseFile } from "./src/json.mjs";
import { scorerFor } from "./src/scorer.mjs";

const OK = 0;
const UNUSABLE = 2;
const USAGE = "usage: node score.mjs LEVEL.json REPLAY...";

/** @param {unknown} error */
function report(error) {
  if (!(error instanceof InputError)) throw error;
  console.error(`arkadia: ${error.message}`);
  return UNUSABLE;
}

/**
 * Spaced as the Python engine prints it, so that the two outputs compare byte for byte.
 * @param {object} verdict
 */
function asLine(verdict) {
  return JSON.stringify(verdict).replace(/[,:]/g, "$& ");
}

/**
 * @param {string} levelFile
 * @param {string[]} replayFiles
 */
function scoreFiles(levelFile, replayFiles) {
  const board = inFile(levelFile, () => checkedBoard(parseFile(readFile(levelFile))));
  const explain = scorerFor(board);
  let status = OK;
  for (const file of replayFiles) {
    try {
      const replay = inFile(file, () => checkedReplay(parseFile(readFile(file))));
      if (replay.level !== board.id) {
        console.error(`warning: ${file} was recorded on ${replay.level}, not on ${board.id}`);
      }
      console.log(asLine(inFile(file, () => explain(replay)).verdict));
    } catch (error) {
      status = report(error);
    }
  }
  return status;
}

/** @param {string[]} words */
function main(words) {
  const end = words.includes("--") ? words.indexOf("--") : words.length;
  const options = words.slice(0, end).filter((word) => word.startsWith("-"));
  const [levelFile, ...replayFiles] = words.filter((word, n) => n > end || !word.startsWith("-"));
  if (options.includes("--help") || options.includes("-h")) {
    console.log(`${USAGE}\n\nScores replays on an exported level or stage, and prints a verdict a line.`);
    return OK;
  }
  const unknown = options.find((option) => option !== "--json");
  if (unknown || !replayFiles.length) {
    const reason = unknown ? `${unknown} is not an option` : "a level and at least one replay are needed";
    return report(new InputError(`${reason}\n${USAGE}`));
  }
  try {
    return scoreFiles(levelFile, replayFiles);
  } catch (error) {
    return report(error);
  }
}

// A reader such as `head` may leave early.
process.stdout.on("error", () => process.exit(UNUSABLE));
process.exitCode = main(process.argv.slice(2));
