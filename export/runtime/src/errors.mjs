/** The one error that users are shown. */

export class InputError extends Error {
  /**
   * @param {string} reason
   * @param {{file?: string, place?: string}} [where]
   */
  constructor(reason, { file = "", place = "" } = {}) {
    super([file, place, reason].filter(Boolean).join(": "));
    this.name = "InputError";
    this.file = file;
    this.place = place;
    this.reason = reason;
  }
}

/**
 * Does the work, and names the file in any InputError, for code that knows the file where the work does not.
 * @template T
 * @param {string} file
 * @param {() => T} work
 */
export function inFile(file, work) {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.reason, { file, place: error.place }) : error;
  }
}

/**
 * The `default` of a `switch` that must name every case: tsc refuses the call while one is missing.
 * @param {never} value
 * @returns {never}
 */
export function assertNever(value) {
  throw new Error(`There is no rule for ${value}`);
}

/** @param {number} number */
export function withCommas(number) {
  return number.toLocaleString("en-US");
}
