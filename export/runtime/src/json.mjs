/** Reads JSON as people save it, and says where it is broken. */

import { InputError, withCommas } from "./errors.mjs";

export const MAX_FILE_BYTES = 64 * 2 ** 20;
const MAX_DEPTH = 900;
const MAX_BRACKETS = 2_000_000;

const SPACE = /[ \t\n]*/y;
const LITERAL = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null/y;
const NOT_A_NUMBER = /^(-?Infinity|NaN)/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: JSON forbids them in text.
const PLAIN_TEXT = /[^"\\\u0000-\u001f]*/y;
const ESCAPE = /\\(?:["\\/bfnrt]|u[0-9a-fA-F]{4})/y;

/**
 * @param {Uint8Array} bytes
 * @returns {unknown}
 */
export function parseFile(bytes) {
  if (bytes.length > MAX_FILE_BYTES) throw new InputError(`is larger than the limit of ${MAX_FILE_BYTES >> 20} MiB`);
  const text = decode(bytes);
  refuseTooManyBrackets(text);
  // JSON.parse lets a repeated field pass, and names the place of a fault differently in every engine, or not at all.
  new SyntaxChecker(text).readAll();
  return JSON.parse(text);
}

/** @param {string} text */
function refuseTooManyBrackets(text) {
  const opening = /[[{]/g;
  for (let count = 1; opening.test(text); count++) {
    if (count > MAX_BRACKETS) {
      throw new InputError(`has more than the limit of ${withCommas(MAX_BRACKETS)} lists and objects`);
    }
  }
}

/**
 * Decodes UTF-8, or UTF-16 with a byte order mark, and turns line ends into line feeds.
 * @param {Uint8Array} bytes
 */
function decode(bytes) {
  const mark = bytes[0] * 256 + bytes[1];
  const encoding = mark === 0xfffe ? "utf-16le" : mark === 0xfeff ? "utf-16be" : "utf-8";
  let text;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    const [readable] = new TextDecoder(encoding).decode(bytes).split("\ufffd", 1);
    throw new InputError("is not UTF-8 text; save the file as UTF-8", { place: `line ${readable.split("\n").length}` });
  }
  if (text.includes("\0")) {
    throw new InputError("is not UTF-8 text (it has zero bytes, as UTF-16 does); save the file as UTF-8");
  }
  return text.replace(/\r\n?/g, "\n");
}

/** Walks JSON text without building it, and throws at the first fault. */
class SyntaxChecker {
  #text;
  #at = 0;

  /** @param {string} text */
  constructor(text) {
    this.#text = text;
  }

  readAll() {
    this.#value(0);
    if (this.#next()) throw this.#fault("Extra data");
  }

  /** @param {RegExp} pattern */
  #skip(pattern) {
    pattern.lastIndex = this.#at;
    const found = pattern.test(this.#text);
    if (found) this.#at = pattern.lastIndex;
    return found;
  }

  /** The next character that is not white space; empty at the end. */
  #next() {
    if (this.#text.charCodeAt(this.#at) <= 32) this.#skip(SPACE);
    return this.#text.charAt(this.#at);
  }

  /** @param {string} character */
  #take(character) {
    const found = this.#next() === character;
    if (found) this.#at++;
    return found;
  }

  /** @param {number} depth */
  #value(depth) {
    if (depth > MAX_DEPTH) throw new InputError("is nested deeper than the limit of a few hundred levels");
    if (this.#take("[")) {
      this.#entries("]", () => this.#value(depth + 1));
    } else if (this.#take("{")) {
      const names = new Set();
      this.#entries("}", () => this.#field(names, depth + 1));
    } else if (this.#next() === '"') {
      this.#string();
    } else if (!this.#skip(LITERAL)) {
      const word = NOT_A_NUMBER.exec(this.#text.slice(this.#at))?.[0];
      if (word?.startsWith("-")) this.#at++;
      throw this.#fault(word ? `${word} is not a number` : "Expecting value");
    }
  }

  /**
   * @param {string} closing
   * @param {() => void} readEntry
   */
  #entries(closing, readEntry) {
    if (this.#take(closing)) return;
    do readEntry();
    while (this.#take(","));
    if (!this.#take(closing)) throw this.#fault("Expecting ',' delimiter");
  }

  /**
   * @param {Set<string>} names
   * @param {number} depth
   */
  #field(names, depth) {
    if (this.#next() !== '"') throw this.#fault("Expecting property name enclosed in double quotes");
    const name = JSON.parse(this.#string());
    if (names.has(name)) throw new InputError(`repeats the field '${name}'`);
    names.add(name);
    if (!this.#take(":")) throw this.#fault("Expecting ':' delimiter");
    this.#value(depth);
  }

  #string() {
    const start = this.#at++;
    do this.#skip(PLAIN_TEXT);
    while (this.#skip(ESCAPE));
    const stop = this.#text.charAt(this.#at);
    if (stop === '"') return this.#text.slice(start, ++this.#at);
    if (stop) throw this.#fault(stop === "\\" ? "Invalid \\escape" : "Invalid control character");
    this.#at = start;
    throw this.#fault("Unterminated string starting");
  }

  /** @param {string} detail */
  #fault(detail) {
    const [before, after] = [this.#text.slice(0, this.#at), this.#text.slice(this.#at)];
    let reason = this.#text.trim() ? `is not valid JSON: ${detail}` : "is empty";
    if (after.startsWith("<<<<<<<")) {
      reason = "has a merge-conflict marker; finish the merge first";
    } else if (/^(\/\/|\/\*|#|```)/.test(after)) {
      reason = "has a comment or a Markdown fence, which JSON does not allow";
    } else if (before.trimEnd().endsWith(",") && /^[\]}]/.test(after)) {
      reason = "has a comma before a closing bracket, which JSON does not allow";
    }
    const place = `line ${before.split("\n").length}, column ${before.length - before.lastIndexOf("\n")}`;
    return new InputError(reason, { place });
  }
}
