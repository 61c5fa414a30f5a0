/** An exported bundle: its manifest, and the files that the manifest names. */

import { InputError, inFile } from "./errors.mjs";
import { checkedBoard, checkedManifest, checkedReplay, checkedScene, checkedText } from "./formats.mjs";
import { parseFile } from "./json.mjs";
import { scorerFor } from "./scorer.mjs";
import { sha256 } from "./sha256.mjs";
import { sourceFor } from "./sources.mjs";
import { shown } from "./validate.mjs";

/** @import { Manifest } from "../index.mjs" */
/** @import { Source } from "./sources.mjs" */

const MANIFEST = "manifest.json";

/** @type {typeof import("../index.mjs").loadBundle} */
export async function loadBundle(given) {
  const source = await sourceFor(given);
  const manifestBytes = await bytesOf(source, MANIFEST);
  const manifest = inFile(source.nameOf(MANIFEST), () => withSafePaths(checkedManifest(parseFile(manifestBytes))));
  const { languages } = manifest;

  /** @param {string} id */
  function filesOf(id) {
    if (!Object.hasOwn(manifest.boards, id)) throw new InputError(`the bundle has no level or stage ${shown(id)}`);
    return manifest.boards[id];
  }

  /** @param {string} [locale] */
  function language(locale = languages[0]) {
    if (languages.includes(locale)) return locale;
    throw new InputError(`the bundle has no language ${shown(locale)}; it has ${languages.join(", ")}`);
  }

  /**
   * @param {string} id
   * @param {Record<string, string>} pictures
   * @param {string} locale
   */
  function urlAmong(id, pictures, locale) {
    if (Object.hasOwn(pictures, locale)) return fileUrl(pictures[locale]);
    const advice = filesOf(id).scene ? "; draw its scene, or export with --pictures both" : "";
    throw new InputError(`the bundle has no picture of ${id} in ${locale}${advice}`);
  }

  /** @param {string} name */
  function fileUrl(name) {
    return source.urlOf(listed(manifest, name));
  }

  /**
   * @param {string} id
   * @param {"scene" | "demonstration"} extra
   * @param {string} flag What makes an export write it.
   */
  function pathOf(id, extra, flag) {
    const name = filesOf(id)[extra];
    if (typeof name !== "string") throw new InputError(`the bundle has no ${extra} of ${id}; export with ${flag}`);
    return name;
  }

  /** @param {string} name */
  async function fileBytes(name) {
    const bytes = await bytesOf(source, listed(manifest, name));
    if ((await sha256(bytes)) !== manifest.files[name]) {
      // An export's JSON has no carriage return.
      const isConverted = name.endsWith(".json") && bytes.includes(13);
      const advice = isConverted
        ? "its line ends became CRLF; if git did that, mark the bundle -text in .gitattributes"
        : "export or copy the bundle again";
      throw new InputError(`does not match its SHA-256 in the manifest; ${advice}`, { file: source.nameOf(name) });
    }
    return bytes;
  }

  /**
   * @template T
   * @param {string} name
   * @param {(data: unknown) => T} check
   */
  async function read(name, check) {
    const bytes = await fileBytes(name);
    return inFile(source.nameOf(name), () => check(parseFile(bytes)));
  }

  const level = memoized((id) => read(filesOf(id).file, checkedBoard));
  const scorer = memoized(async (id) => scorerFor(await level(id)));
  const text = memoized(async (locale) => {
    const { direction = "ltr", strings, ...rest } = await read(`text/${locale}.json`, checkedText);
    // With no prototype, a key such as "constructor" is missing like any other.
    return { ...rest, direction, strings: Object.assign(Object.create(null), strings) };
  });

  return {
    manifest,
    level,
    text: async (locale) => text(language(locale)),
    scene: memoized(async (id) => read(pathOf(id, "scene", "--pictures layers"), checkedScene)),
    demonstration: memoized(async (id) => read(pathOf(id, "demonstration", "--demonstrations"), checkedReplay)),
    fileBytes,
    fileUrl,
    pictureUrl: (id, locale) => urlAmong(id, filesOf(id).pictures, language(locale)),
    thumbnailUrl: (id, locale) => urlAmong(id, filesOf(id).thumbnails ?? filesOf(id).pictures, language(locale)),
    async score(replay) {
      const explain = await scorer(inFile("replay", () => checkedReplay(replay)).level);
      return inFile("replay", () => explain(replay)).verdict;
    },
  };
}

/** @param {Manifest} manifest */
function withSafePaths(manifest) {
  for (const name of Object.keys(manifest.files)) {
    if (/[\\:\0]/.test(name) || name.split("/").some((step) => ["", ".", ".."].includes(step))) {
      throw new InputError(`the path ${shown(name)} is not a plain path inside the bundle`, { place: "files" });
    }
  }
  return manifest;
}

/**
 * The path, which must be listed in the manifest. Listed paths are known to stay inside the bundle.
 * @param {Manifest} manifest
 * @param {string} name
 */
function listed(manifest, name) {
  if (Object.hasOwn(manifest.files, name)) return name;
  throw new InputError(`${shown(name)} is not a file of the bundle`, { file: MANIFEST });
}

/**
 * @param {Source} source
 * @param {string} name
 */
async function bytesOf(source, name) {
  const file = source.nameOf(name);
  let bytes;
  try {
    bytes = await source.read(name);
  } catch (error) {
    if (error instanceof InputError) throw new InputError(error.reason, { file });
    throw new InputError(`can't be read: ${error instanceof Error ? error.message : error}`, { file });
  }
  if (!ArrayBuffer.isView(bytes)) throw new InputError("can't be read: the source must give a Uint8Array", { file });
  return new Uint8Array(bytes);
}

/**
 * Loads each thing once. A failure is forgotten, so that a lost connection can be tried again.
 * @template T
 * @param {(key: string) => Promise<T>} load
 * @returns {(key: string) => Promise<T>}
 */
function memoized(load) {
  /** @type {Map<string, Promise<T>>} */
  const known = new Map();
  return async (key) => {
    const result = known.get(key) ?? load(key);
    known.set(key, result);
    result.catch(() => known.delete(key));
    return result;
  };
}
