/** The places that a bundle can be read from. */

import { InputError } from "./errors.mjs";

/**
 * Each function takes a file's path in the bundle.
 * @typedef {object} Source
 * @property {(name: string) => Promise<Uint8Array>} read
 * @property {(name: string) => string} nameOf What messages call the file.
 * @property {(name: string) => string} urlOf
 */

/**
 * @param {import("../index.mjs").BundleSource} given
 * @returns {Promise<Source>}
 */
export async function sourceFor(given) {
  if (typeof given === "function") return { read: given, nameOf: (name) => name, urlOf: (name) => name };
  if (typeof given !== "string" && !(given instanceof URL)) {
    throw new InputError("a bundle's source must be a URL, a folder's path or a function");
  }
  const address = String(given);
  const page = globalThis.document?.baseURI ?? globalThis.location?.href;
  const hasDisk = !page && "process" in globalThis;
  if (hasDisk && !/^https?:\/\//i.test(address)) return (await import("./disk.mjs")).folderSource(address);
  try {
    return webSource(new URL(address, page));
  } catch {
    throw new InputError("is not a URL", { file: address });
  }
}

/**
 * @param {URL} folder
 * @returns {Source}
 */
function webSource(folder) {
  if (!folder.pathname.endsWith("/")) folder.pathname += "/";
  const urlOf = (/** @type {string} */ name) => new URL(name.split("/").map(encodeURIComponent).join("/"), folder).href;
  return {
    async read(name) {
      // A cached file of an earlier export would not match the manifest.
      const response = await fetch(urlOf(name), { cache: "no-cache" });
      if (!response.ok) throw new InputError(`can't be read: the server answered ${response.status}`);
      return new Uint8Array(await response.arrayBuffer());
    },
    nameOf: urlOf,
    urlOf,
  };
}
