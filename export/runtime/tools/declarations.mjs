/** TypeScript declarations for JSON Schemas. A field that only some cases need is declared optional. */

/** @import { Schema } from "../src/validate.mjs" */

/** @typedef {(definition: string) => string} Namer */

const LONGEST_TUPLE = 4;
const BUILT_IN = ["Array", "Boolean", "Number", "Object", "Record", "String"];

/** @param {string} word */
const capitalised = (word) => word[0].toUpperCase() + word.slice(1);

/**
 * @param {Schema} schema
 * @param {string} indent
 */
function comment(schema, indent) {
  return schema.description ? `${indent}/** ${schema.description.replaceAll("*/", "*\\/")} */\n` : "";
}

/**
 * @param {Schema} schema
 * @param {Namer} nameOf
 * @param {string} indent
 * @returns {string}
 */
function objectType(schema, nameOf, indent) {
  if (!schema.properties) return `Record<string, ${typeOf(schema.additionalProperties ?? {}, nameOf, indent)}>`;
  const inner = `${indent}  `;
  const fields = Object.entries(schema.properties).map(([name, field]) => {
    const optional = schema.required?.includes(name) ? "" : "?";
    return `${comment(field, inner)}${inner}${name}${optional}: ${typeOf(field, nameOf, inner)};\n`;
  });
  return `{\n${fields.join("")}${indent}}`;
}

/**
 * @param {Schema} schema
 * @param {Namer} nameOf
 * @param {string} indent
 * @returns {string}
 */
function arrayType(schema, nameOf, indent) {
  const entry = typeOf(schema.items ?? {}, nameOf, indent);
  if (schema.minItems && schema.maxItems <= LONGEST_TUPLE) {
    const entries = Array.from({ length: schema.maxItems }, (_, n) => (n < schema.minItems ? entry : `${entry}?`));
    return `[${entries.join(", ")}]`;
  }
  return /^[^{]*\|/.test(entry) ? `(${entry})[]` : `${entry}[]`;
}

/**
 * @param {Schema} schema
 * @param {Namer} nameOf
 * @param {string} indent
 * @returns {string}
 */
function typeOf(schema, nameOf, indent) {
  // A later field may hold anything, and is declared as Arkadia writes it.
  if (schema.anyOf?.[1] === true) return typeOf(schema.anyOf[0], nameOf, indent);
  if ("const" in schema) return JSON.stringify(schema.const);
  if (schema.enum) return schema.enum.map((/** @type {unknown} */ option) => JSON.stringify(option)).join(" | ");
  const own = [schema.type ?? []].flat().map((type) => {
    if (type === "object") return objectType(schema, nameOf, indent);
    if (type === "array") return arrayType(schema, nameOf, indent);
    return type === "integer" ? "number" : type;
  });
  const referred = schema.$ref ? nameOf(schema.$ref.split("/").at(-1)) : "";
  return [referred, own.join(" | ")].filter(Boolean).join(" & ") || "unknown";
}

/**
 * A type for each format, and one for each definition. Formats share a definition where theirs are the same.
 * @param {Record<string, Schema>} formats
 */
export function declarationsOf(formats) {
  /** @type {Map<string, {type: string, schema: Schema}>} */
  const definitions = new Map();
  const declared = Object.entries(formats).map(([format, schema]) => {
    /** @type {Namer} */
    const nameOf = (definition) => {
      const type = typeOf(schema.$defs[definition], nameOf, "");
      const plain = capitalised(definition) + (definition in formats ? "Keys" : "");
      const isFree = !BUILT_IN.includes(plain) && (definitions.get(plain)?.type ?? type) === type;
      const name = isFree ? plain : capitalised(format) + plain;
      if (!definitions.has(name)) definitions.set(name, { type, schema: schema.$defs[definition] });
      return name;
    };
    return /** @type {const} */ ([capitalised(format), { type: typeOf(schema, nameOf, ""), schema }]);
  });
  return [...declared, ...definitions]
    .map(([name, { type, schema }]) => `${comment(schema, "")}export type ${name} = ${type};\n`)
    .join("\n");
}
