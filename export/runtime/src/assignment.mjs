/**
 * Choosing which drawing fulfils which mission, for the most points.
 *
 * A screen that is not void has at most 12 drawings, so a set of them is a bit mask. Missions compete only for
 * drawings: the best result for each set that the earlier missions leave is worked out once. Whether one mission can
 * take a set is a bipartite matching of the drawings' ends to items.
 */

/**
 * One way for a drawing to fulfil a mission: for each of the mission's families, the items that would serve.
 * @template T
 * @typedef {T[][]} Way
 */

/**
 * A mission, and how each drawing could fulfil it.
 * @template T
 * @typedef {object} Offer
 * @property {number} times
 * @property {number} points
 * @property {Way<T>[][]} ways The ways of each drawing, by its number.
 * @property {Set<T>} reusable Items that are the only member of their family.
 */

/**
 * A drawing's need for one item of several.
 * @template T
 * @typedef {{drawing: number, items: T[]}} Need
 */

/**
 * @template T
 * @param {Offer<T>[]} offers
 * @param {number} count The number of drawings.
 * @returns {{drawing: number, offer: number, items: T[]}[]}
 */
export function assign(offers, count) {
  const sets = setsBySize(count);
  const matchers = offers.map((offer) => new Matcher(offer));
  /** @type {Map<number, {worth: number, set: number}>[]} */
  const known = offers.map(() => new Map());

  /**
   * The set that this offer should take of the free drawings, and what it and the later offers then make.
   * @param {number} number
   * @param {number} free
   * @returns {{worth: number, set: number}}
   */
  function best(number, free) {
    if (number === offers.length) return { worth: 0, set: 0 };
    let choice = known[number].get(free);
    if (choice) return choice;
    choice = { worth: -1, set: 0 };
    const able = free & matchers[number].able;
    for (let size = Math.min(offers[number].times, count); size >= 0; size--) {
      // A mission worth nothing is still reported as fulfilled, but never at the cost of a point.
      const own = size * (offers[number].points * (count + 1) + 1);
      for (const set of sets[size]) {
        if (set & ~able) continue;
        const worth = own + best(number + 1, free & ~set).worth;
        if (worth > choice.worth && matchers[number].uses(set)) choice = { worth, set };
      }
    }
    known[number].set(free, choice);
    return choice;
  }

  let free = 2 ** count - 1;
  return matchers.flatMap((matcher, offer) => {
    const { set } = best(offer, free);
    free &= ~set;
    return [...(matcher.uses(set) ?? [])].map(([drawing, items]) => ({ drawing, offer, items }));
  });
}

/** @param {number} set */
function membersOf(set) {
  const members = [];
  for (let n = 0; set >> n; n++) if ((set >> n) & 1) members.push(n);
  return members;
}

/** @param {number} count */
function setsBySize(count) {
  /** @type {number[][]} */
  const sets = Array.from({ length: count + 1 }, () => []);
  for (let set = 0; set < 2 ** count; set++) sets[membersOf(set).length].push(set);
  return sets;
}

/**
 * Works out which sets of drawings one mission has enough items for.
 * @template T
 */
class Matcher {
  /** @type {Map<number, Map<number, T[]> | undefined>} */
  #known = new Map();
  #reusable;
  #needs;
  #pooled;

  /** @param {Offer<T>} offer */
  constructor({ ways, reusable }) {
    this.#reusable = reusable;
    this.#needs = ways.map((each, drawing) =>
      each.filter((way) => way.every((items) => items.length)).map((way) => way.map((items) => ({ drawing, items }))),
    );
    this.#pooled = this.#needs.map((each, drawing) =>
      (each[0] ?? []).map((_, family) => ({ drawing, items: each.flatMap((needs) => needs[family].items) })),
    );
    this.able = this.#needs.reduce((set, each, drawing) => (each.length ? set | (1 << drawing) : set), 0);
  }

  /**
   * The items that each drawing of the set uses; undefined if there are not enough.
   * @param {number} set
   */
  uses(set) {
    if (!this.#known.has(set)) {
      const drawings = membersOf(set);
      this.#known.set(set, this.#mayFit(drawings) ? this.#extend(drawings, [], new Map()) : undefined);
    }
    return this.#known.get(set);
  }

  /**
   * Pools the items of a link's two directions. That rules most sets out with one matching, not one for each choice.
   * @param {number[]} drawings
   */
  #mayFit(drawings) {
    const holders = new Map();
    return drawings.every((drawing) => this.#pooled[drawing].every((need) => this.#place(need, holders, new Set())));
  }

  /**
   * @param {number[]} waiting
   * @param {Need<T>[]} met
   * @param {Map<T, Need<T>>} holders
   * @returns {Map<number, T[]> | undefined}
   */
  #extend(waiting, met, holders) {
    if (!waiting.length) {
      const held = new Map([...holders].map(([item, need]) => [need, item]));
      /** @type {Map<number, T[]>} */
      const used = new Map();
      for (const need of met) {
        used.set(need.drawing, [...(used.get(need.drawing) ?? []), held.get(need) ?? need.items[0]]);
      }
      return used;
    }
    for (const needs of this.#needs[waiting[0]]) {
      const more = new Map(holders);
      const fits = needs.every((need) => this.#place(need, more, new Set()));
      const used = fits && this.#extend(waiting.slice(1), [...met, ...needs], more);
      if (used) return used;
    }
    return undefined;
  }

  /**
   * Finds an item for a need, moving other needs to other items if it must.
   * @param {Need<T>} need
   * @param {Map<T, Need<T>>} holders
   * @param {Set<T>} tried
   * @returns {boolean}
   */
  #place(need, holders, tried) {
    for (const item of need.items) {
      if (this.#reusable.has(item)) return true;
      if (tried.has(item)) continue;
      tried.add(item);
      const holder = holders.get(item);
      if (!holder || this.#place(holder, holders, tried)) {
        holders.set(item, need);
        return true;
      }
    }
    return false;
  }
}
