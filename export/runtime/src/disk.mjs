/** Files on disk. This is the one module that needs Node, and it is loaded only to read them. */

import { closeSync, openSync, readSync, realpathSync } from "node:fs";
import { isAbsolute, join, relative, resolve, sep } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { getSystemErrorMap } from "node:util";
import { InputError } from "./errors.mjs";
import { MAX_FILE_BYTES } from "./json.mjs";

const CHUNK_BYTES = 2 ** 16;

/** @param {unknown} error */
function unreadable(error) {
  const { code, errno = 0, message } = /** @type {NodeJS.ErrnoException} */ (error);
  const why = code === "EISDIR" ? "is a directory" : (getSystemErrorMap().get(errno)?.[1] ?? message);
  return new InputError(`can't be read: ${why}`);
}

/**
 * Reads a file or a pipe, and stops just past the size limit.
 * @param {string} path
 * @returns {Uint8Array}
 */
export function readFile(path) {
  let file;
  try {
    file = openSync(path, "r");
    const chunks = [];
    for (let size = 0; size <= MAX_FILE_BYTES; ) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      const read = readSync(file, chunk);
      if (!read) break;
      chunks.push(chunk.subarray(0, read));
      size += read;
    }
    return Buffer.concat(chunks);
  } catch (error) {
    throw unreadable(error);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

/**
 * @param {string} folder
 * @param {string} name
 */
function realPathIn(folder, name) {
  let path, way;
  try {
    path = realpathSync(join(folder, name));
    way = relative(realpathSync(folder), path);
  } catch (error) {
    throw unreadable(error);
  }
  if (way.split(sep)[0] === ".." || isAbsolute(way)) throw new InputError("is a link that leaves the bundle");
  return path;
}

/**
 * @param {string} pathOrUrl
 * @returns {import("./sources.mjs").Source}
 */
export function folderSource(pathOrUrl) {
  const folder = pathOrUrl.startsWith("file:") ? fileURLToPath(pathOrUrl) : resolve(pathOrUrl);
  return {
    read: async (name) => readFile(realPathIn(folder, name)),
    nameOf: (name) => join(folder, name),
    urlOf: (name) => pathToFileURL(join(folder, name)).href,
  };
}
