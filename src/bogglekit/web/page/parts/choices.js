// A player's choices for a new round. Only what they change is remembered, so the rest follows the
// server. They are stored as JSON, with a version.

import { DEFAULT_LEVEL } from "../support/links.js";
import { readVersion, writeVersion } from "../support/storage.js";
import { optionFor } from "./menus.js";

/** @typedef {RulesAndList & {level: string, seconds: number | null, size: number}} Choices */

export const SIDES = [4, 5, 6];
export const TIMERS = [60, 80, 120, 180, 240, 300, null];

const VERSION = 1;
const KEY = "bogglekit.choices";

/** @returns {Partial<Choices>} */
export function loadChoices() {
  return readVersion(KEY, VERSION);
}

/** @param {Partial<Choices>} choices */
export function saveChoices(choices) {
  writeVersion(KEY, VERSION, choices);
}

/**
 * Returns all the choices. One that was never made, or that is not on offer, has its default.
 * @param {Partial<Choices>} made
 * @param {Server.Options} options
 * @returns {Choices}
 */
export function withDefaults(made, options) {
  /** @type {<T>(value: T | undefined, offered: T[], otherwise: T) => T} */
  const pick = (value, offered, otherwise) =>
    value !== undefined && offered.includes(value) ? value : otherwise;
  const rules = made.rules && optionFor(options, made.rules) ? made.rules : options.players_rules;
  const game = optionFor(options, rules) ?? options.rules[0];
  const lists = options.dictionaries.map(({ value }) => value);
  const levels = options.levels.map(({ name }) => name);
  return {
    rules,
    dictionary: pick(made.dictionary, lists, lists[0]),
    level: pick(made.level, levels, DEFAULT_LEVEL),
    seconds: pick(made.seconds, TIMERS, game.seconds),
    size: pick(made.size, SIDES, game.side),
  };
}

/**
 * Returns the choices with other rules. Where those differ from the old ones in their size or their
 * timer, they bring their own.
 * @param {Partial<Choices>} made
 * @param {RulesValue} rules
 * @param {Server.Options} options
 * @returns {Partial<Choices>}
 */
export function withRules(made, rules, options) {
  const before = optionFor(options, withDefaults(made, options).rules);
  const after = optionFor(options, rules);
  return {
    ...made,
    rules,
    size: before?.side === after?.side ? made.size : undefined,
    seconds: before?.seconds === after?.seconds ? made.seconds : undefined,
  };
}
