/** As much of JSON Schema as Arkadia's schemas use, with reasons in plain words. */

import { InputError, withCommas } from "./errors.mjs";

/** @typedef {Record<string, any>} Schema */
/** @typedef {{reason: string, path: (string | number)[]} | undefined} Fault */

export const KEYWORDS = [
  ...["$defs", "$ref", "allOf", "if", "then", "else", "type", "const", "enum", "description"],
  ...["minimum", "exclusiveMinimum", "maximum", "minLength", "maxLength", "pattern"],
  ...["items", "minItems", "maxItems", "required", "properties", "additionalProperties", "propertyNames"],
];

/** @type {Record<string, {name: string, fits: (value: unknown) => boolean}>} */
const TYPES = {
  integer: { name: "a whole number", fits: Number.isInteger },
  number: { name: "a number", fits: Number.isFinite },
  string: { name: "text", fits: (value) => typeof value === "string" },
  boolean: { name: "true or false", fits: (value) => typeof value === "boolean" },
  array: { name: "a list", fits: Array.isArray },
  object: { name: "a set of fields", fits: isObject },
  null: { name: "null", fits: (value) => value === null },
};

/**
 * Throws an InputError for the first fault.
 * @param {unknown} data
 * @param {Schema} schema
 */
export function validate(data, schema) {
  const fault = faultIn(data, schema, schema.$defs);
  if (fault) {
    const steps = fault.path.map((step) => (typeof step === "number" ? `[${step}]` : `.${step}`));
    throw new InputError(fault.reason, { place: steps.join("").replace(/^\./, "") });
  }
}

/**
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
export function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** @param {unknown} value */
export function shown(value) {
  if (Array.isArray(value)) return TYPES.array.name;
  if (isObject(value)) return TYPES.object.name;
  const text = typeof value === "string" ? JSON.stringify(value) : String(value);
  return text.length <= 40 ? text : `${text.slice(0, 39)}…`;
}

/**
 * @param {unknown} value
 * @param {Schema | boolean | undefined} schema
 * @param {Record<string, Schema>} definitions
 * @returns {Fault}
 */
function faultIn(value, schema, definitions) {
  if (schema === undefined || schema === true) return undefined;
  const reason = schema ? ownFault(value, schema) : "does not go with the other fields of this entry";
  if (reason || !schema) return { reason, path: [] };
  let fault = schema.$ref && faultIn(value, definitions[schema.$ref.slice("#/$defs/".length)], definitions);
  if (Array.isArray(value)) fault ??= faultInEntries(value, schema, definitions);
  if (isObject(value)) fault ??= faultInFields(value, schema, definitions);
  if (schema.allOf) for (const part of schema.allOf) fault ??= faultIn(value, part, definitions);
  if (schema.if) {
    fault ??= faultIn(value, faultIn(value, schema.if, definitions) ? schema.else : schema.then, definitions);
  }
  return fault;
}

/**
 * @param {unknown[]} list
 * @param {Schema} schema
 * @param {Record<string, Schema>} definitions
 * @returns {Fault}
 */
function faultInEntries(list, schema, definitions) {
  for (let n = 0; schema.items && n < list.length; n++) {
    const fault = faultIn(list[n], schema.items, definitions);
    if (fault) return { ...fault, path: [n, ...fault.path] };
  }
  return undefined;
}

/**
 * @param {Record<string, unknown>} fields
 * @param {Schema} schema
 * @param {Record<string, Schema>} definitions
 * @returns {Fault}
 */
function faultInFields(fields, schema, definitions) {
  const missing = schema.required?.find((/** @type {string} */ name) => fields[name] === undefined);
  if (missing) return { reason: `the field '${missing}' is missing`, path: [] };
  for (const [name, value] of Object.entries(fields)) {
    if (value === undefined) continue;
    const isKnown = schema.properties && Object.hasOwn(schema.properties, name);
    const fault =
      faultIn(name, schema.propertyNames, definitions) ??
      faultIn(value, isKnown ? schema.properties[name] : schema.additionalProperties, definitions);
    if (fault) return { ...fault, path: [name, ...fault.path] };
  }
  return undefined;
}

/**
 * What is wrong with the value itself, whatever it holds; empty if nothing is.
 * @param {unknown} value
 * @param {Schema} schema
 */
function ownFault(value, schema) {
  const { type } = schema;
  if (type && !(Array.isArray(type) ? type.some((each) => TYPES[each].fits(value)) : TYPES[type].fits(value))) {
    if (value === Infinity || value === -Infinity) return "is too large to be a number";
    const names = [type].flat().map((each) => TYPES[each].name);
    return `must be ${names.join(" or ")}, not ${shown(value)}`;
  }
  if (schema.const !== undefined && value !== schema.const) {
    return `must be ${shown(schema.const)}, not ${shown(value)}`;
  }
  if (schema.enum && !schema.enum.includes(value)) {
    return `must be one of ${schema.enum.map(shown).join(", ")}, not ${shown(value)}`;
  }
  if (typeof value === "number") return numberFault(value, schema);
  if (typeof value === "string") return textFault(value, schema);
  return Array.isArray(value) ? lengthFault(value.length, schema) : "";
}

/**
 * @param {number} value
 * @param {Schema} schema
 */
function numberFault(value, { minimum, exclusiveMinimum, maximum }) {
  if (value < minimum) return `is ${value}, but the least allowed is ${withCommas(minimum)}`;
  if (value <= exclusiveMinimum) return `is ${value}, but must be more than ${withCommas(exclusiveMinimum)}`;
  return value > maximum ? `is ${value}, but the limit is ${withCommas(maximum)}` : "";
}

/**
 * @param {string} text
 * @param {Schema} schema
 */
function textFault(text, { minLength, maxLength, pattern, description }) {
  if (text.length < minLength) return "must not be empty";
  const characters = text.length > maxLength ? [...text].length : text.length;
  if (characters > maxLength) {
    return `has ${withCommas(characters)} characters, but the limit is ${withCommas(maxLength)}`;
  }
  if (!pattern || new RegExp(pattern, "u").test(text)) return "";
  return `${shown(text)} is not allowed; expected ${description[0].toLowerCase()}${description.slice(1, -1)}`;
}

/**
 * @param {number} length
 * @param {Schema} schema
 */
function lengthFault(length, { minItems, maxItems }) {
  if (length < minItems) return `has ${length} entries, but needs at least ${minItems}`;
  return length > maxItems ? `has ${withCommas(length)} entries, but the limit is ${withCommas(maxItems)}` : "";
}
