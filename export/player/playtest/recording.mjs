/** Makes each attempt a play. One that can still take a Shield is stored at once, and sent when the choice is made. */

import { savedRun } from "../progress.mjs";
import { canUseShield } from "../run.mjs";
import { deviceKind, takePointer } from "./device.mjs";
import { amend, keep, keptPlays } from "./kept.mjs";
import { send } from "./outbox.mjs";
import { nextAttempt, testerName } from "./tester.mjs";

/** @import { Figures, Replay } from "../../runtime/index.mjs" */
/** @import { Game } from "../game.mjs" */
/** @import { Run } from "../run.mjs" */

/** A page served by plain HTTP has no randomUUID. */
function newId() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * @param {Game} game
 * @param {Run} run
 * @param {Replay} replay
 * @param {Figures} verdict
 */
export function recordPlay({ bundle }, run, replay, verdict) {
  keep({
    replay: {
      ...replay,
      expect: verdict,
      recorded_on: bundle.manifest.boards[replay.level].fingerprint,
      play_id: newId(),
      tester: testerName() || undefined,
      attempt: nextAttempt(replay.level),
      device: deviceKind(),
      pointer: takePointer(),
    },
    order: (keptPlays().at(-1)?.order ?? 0) + 1,
    heldFor: canUseShield(run, replay, verdict) ? run.id : undefined,
  });
  send();
}

/**
 * @param {Run} run
 * @param {Replay} replay Its last attempt, with one more Shield.
 * @param {Figures} verdict
 */
export function recordShields(run, replay, verdict) {
  const heldFor = canUseShield(run, replay, verdict) ? run.id : undefined;
  for (const play of keptPlays().filter((each) => each.heldFor === run.id))
    amend(play, { replay: { ...play.replay, shields: replay.shields, expect: verdict }, heldFor });
  send();
}

/**
 * Lets go the plays whose verdict is over: it was left, its run was begun again, or the next tester has come.
 * @param {Game} game
 */
export function releaseSettled({ bundle }) {
  const runs = bundle.manifest.worlds.map(savedRun);
  release(runs.flatMap((run) => (run && run !== "damaged" && run.scored ? run.id : [])));
}

/**
 * Lets held plays go with the Shields spent so far.
 * @param {number[]} exceptFor The ids of runs.
 */
export function release(exceptFor = []) {
  for (const play of keptPlays())
    if (play.heldFor !== undefined && !exceptFor.includes(play.heldFor)) amend(play, { heldFor: undefined });
  send();
}
