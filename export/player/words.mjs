/** The text of one language, and which language to use. */

import { html } from "./dom.mjs";

/** @import { Manifest, Text } from "../runtime/index.mjs" */

export class Words {
  /**
   * @param {Record<string, string>} english The page's own words, for those that the text lacks.
   * @param {Text} [text]
   */
  constructor(english, text) {
    this.english = english;
    this.strings = text?.strings ?? {};
    this.fallbacks = text?.fallbacks ?? {};
    this.locale = text?.language ?? "en";
    this.direction = text?.direction ?? "ltr";
  }

  /** @param {string | undefined} key */
  text(key = "", otherwise = "") {
    return this.strings[key] || (Object.hasOwn(this.english, key) ? this.english[key] : otherwise);
  }

  /**
   * Set apart and marked with its language, so that text that fell back is still laid out and read aloud rightly.
   * @param {string | undefined} key
   */
  node(key = "", otherwise = "") {
    const lang = this.strings[key] ? this.fallbacks[key] : "en";
    return html("bdi", { lang, dir: lang ? "auto" : this.direction }, this.text(key, otherwise));
  }
}

/**
 * The first wish that the bundle can meet: pt-BR gets pt, and pt gets pt-BR.
 * @param {Pick<Manifest, "languages" | "source_language">} manifest
 * @param {string[]} wishes
 */
export function chooseLocale({ languages, source_language: source }, wishes) {
  const plain = (/** @type {string} */ code) => code.toLowerCase().replaceAll("_", "-");
  for (const wish of wishes.map(plain)) {
    const [base] = wish.split("-");
    const found =
      languages.find((code) => plain(code) === wish) ??
      languages.find((code) => plain(code) === base) ??
      languages.find((code) => plain(code).startsWith(`${base}-`));
    if (found) return found;
  }
  return languages.includes(source) ? source : languages[0];
}

/**
 * What a language calls itself.
 * @param {string} locale
 */
export function ownName(locale) {
  try {
    const name = new Intl.DisplayNames([locale], { type: "language" }).of(locale) ?? locale;
    return name.charAt(0).toLocaleUpperCase(locale) + name.slice(1);
  } catch {
    return locale;
  }
}
