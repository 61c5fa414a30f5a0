/** Getting the bundle's files, and telling a lost connection from a missing file. */

import { InputError } from "../runtime/index.mjs";

/** The reasons of an InputError that the failure page has words for. */
export const [NO_CONNECTION, MISSING] = ["no connection", "is missing"];

const BUNDLE_FOLDER = new URL("../", import.meta.url);
/** A connection that hangs is as good as lost. */
const PATIENCE_MS = 30_000;
/** What a gateway answers when it can't reach the server, and a server when it is busy. */
const TRY_LATER = [408, 429, 502, 503, 504];

/** @param {string} file Its path in the bundle. */
export function urlOfFile(file) {
  return new URL(file.split("/").map(encodeURIComponent).join("/"), BUNDLE_FOLDER).href;
}

/**
 * @template T
 * @param {string} file
 * @param {Promise<T>} loading
 * @returns {Promise<T>}
 */
export function inTime(file, loading) {
  return new Promise((resolve, reject) => {
    const timeout = setTimeout(() => reject(new InputError(NO_CONNECTION, { file })), PATIENCE_MS);
    loading.then(resolve, reject).finally(() => clearTimeout(timeout));
  });
}

/** @param {string} file */
export async function fetchFile(file) {
  const lost = () => Promise.reject(new InputError(NO_CONNECTION, { file }));
  // A cached file of an earlier export would not match the manifest.
  const response = await inTime(file, fetch(urlOfFile(file), { cache: "no-cache" }).catch(lost));
  if (TRY_LATER.includes(response.status)) return lost();
  if (response.status === 404) throw new InputError(MISSING, { file });
  if (!response.ok) throw new InputError(`can't be read: the server answered ${response.status}`, { file });
  return new Uint8Array(await inTime(file, response.arrayBuffer().catch(lost)));
}
