/** Writes the runtime's files that follow from schema/. With --check, only says which are out of date. */

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import process from "node:process";
import { KEYWORDS } from "../src/validate.mjs";
import { declarationsOf } from "./declarations.mjs";

/** @import { Schema } from "../src/validate.mjs" */

const READ_BY_RUNTIME = ["level", "stage", "replay", "manifest", "text", "scene"];
const DECLARED = [...READ_BY_RUNTIME, "verdict", "match"];
const ANNOTATIONS = ["$schema", "$id", "title", "description", "default", "examples"];
const COMMAND = "node export/runtime/tools/generate.mjs";

/**
 * @param {string[]} names
 * @returns {Record<string, Schema>}
 */
function readSchemas(names) {
  const file = (/** @type {string} */ name) => new URL(`../../../schema/${name}.v1.schema.json`, import.meta.url);
  return Object.fromEntries(names.map((name) => [name, JSON.parse(readFileSync(file(name), "utf8"))]));
}

/** @param {Record<string, Schema>} schemas */
function eachWithoutProse(schemas) {
  return Object.fromEntries(Object.entries(schemas).map(([name, schema]) => [name, withoutProse(schema)]));
}

/**
 * @param {Schema} schema
 * @returns {unknown}
 */
function withoutProse(schema) {
  if (typeof schema === "boolean") return schema;
  // A field that was added after the first release takes any value.
  if (schema.anyOf?.includes(true)) return true;
  // A pattern's description is its error message.
  const kept = Object.entries(schema).filter(
    ([keyword]) => !ANNOTATIONS.includes(keyword) || (keyword === "description" && schema.pattern),
  );
  return Object.fromEntries(
    kept.map(([keyword, value]) => {
      if (!KEYWORDS.includes(keyword)) throw new Error(`src/validate.mjs does not know the keyword ${keyword}`);
      if (["properties", "$defs"].includes(keyword)) return [keyword, eachWithoutProse(value)];
      if (keyword === "allOf") return [keyword, value.map(withoutProse)];
      const isSchema = ["items", "additionalProperties", "propertyNames", "if", "then", "else"].includes(keyword);
      return [keyword, isSchema ? withoutProse(value) : value];
    }),
  );
}

function schemasModule() {
  const schemas = Object.entries(eachWithoutProse(readSchemas(READ_BY_RUNTIME)));
  const lines = schemas.map(([name, schema]) => `  ${name}: ${JSON.stringify(schema)},\n`);
  return `/** @type {Record<string, import("./validate.mjs").Schema>} */\nexport const SCHEMAS = {\n${lines.join("")}};\n`;
}

const generated = { "formats.d.mts": declarationsOf(readSchemas(DECLARED)), "src/schemas.mjs": schemasModule() };
for (const [name, body] of Object.entries(generated)) {
  const file = new URL(`../${name}`, import.meta.url);
  const content = `// Generated from schema/ by \`${COMMAND}\`. Do not edit.\n\n${body}`;
  if (!process.argv.includes("--check")) {
    writeFileSync(file, content);
  } else if (!existsSync(file) || readFileSync(file, "utf8") !== content) {
    console.error(`export/runtime/${name} is out of date; run: ${COMMAND}`);
    process.exitCode = 1;
  }
}
