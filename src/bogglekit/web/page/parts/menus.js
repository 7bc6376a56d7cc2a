// Menus whose values are JSON, such as those for the rules and the word list.

import { server } from "../support/api.js";
import { formField, hasChanged } from "../support/dom.js";
import { formatTimer } from "../support/format.js";
import { isSame } from "../support/store.js";

/** The value of an option that is no list. `site/own_list_dialog.js` takes it before any view. */
export const OPEN_A_LIST = false;

/**
 * Draws a menu. It is blank if the chosen value is not among its options.
 * @param {HTMLInputElement} select
 * @param {{name: string, value: unknown}[]} options
 * @param {unknown} chosen
 */
export function drawMenu(select, options, chosen) {
  if (hasChanged(select, JSON.stringify(options))) {
    select.replaceChildren(
      ...options.map(({ name, value }) => new Option(name, JSON.stringify(value))),
    );
  }
  if (select.value !== JSON.stringify(chosen)) select.value = JSON.stringify(chosen);
}

/**
 * Draws a form's menus of rules and lists. House rules from a link are an option while chosen.
 * @param {HTMLFormElement} form
 * @param {Server.Options} options
 * @param {RulesAndList} choice
 */
export function drawRulesAndList(form, options, { rules, dictionary }) {
  const isFromLink = typeof rules !== "string" && !optionFor(options, rules);
  const own = isFromLink ? [{ name: `${rules.name ?? "custom"} (house rules)`, value: rules }] : [];
  drawMenu(formField(form, "rules"), [...options.rules, ...own], rules);
  const lists = options.dictionaries;
  const more = server.state.isHere ? [{ name: "Your own list…", value: OPEN_A_LIST }] : [];
  drawMenu(formField(form, "dictionary"), [...lists, ...more], dictionary ?? lists[0].value);
}

/**
 * Calls back with the name and the value of each field that the user changes.
 * @param {HTMLElement} element a form, or one field
 * @param {(name: string, value: any) => void} onChange
 */
export function onFieldChange(element, onChange) {
  element.addEventListener("input", ({ target }) => {
    const { name, value, type, checked } = /** @type {HTMLInputElement} */ (target);
    if (type === "checkbox") onChange(name, checked);
    else onChange(name, target instanceof HTMLSelectElement ? JSON.parse(value) : value);
  });
}

/**
 * Returns what the server says of some rules, if it offers them.
 * @param {Server.Options} options
 * @param {RulesValue} rules
 */
export function optionFor(options, rules) {
  return options.rules.find(({ value }) => isSame(value, rules));
}

/**
 * Returns what the server says of a word list, or of its own if it has no other by that name.
 * @param {Server.Options} options
 * @param {string | null} dictionary
 */
export function listOptionFor({ dictionaries }, dictionary) {
  return dictionaries.find(({ value }) => value === dictionary) ?? dictionaries[0];
}

/**
 * Returns the options of a menu of square sizes.
 * @param {number[]} sides
 */
export function sizeOptions(sides) {
  return sides.map((side) => ({ name: `${side} × ${side}`, value: side }));
}

/** @param {(number | null)[]} timers in seconds */
export function timerOptions(timers) {
  return timers.map((value) => ({ name: formatTimer(value), value }));
}

/** @param {Server.Options} options */
export function levelOptions({ levels }) {
  return levels.map(({ name, about }) => ({ name: `${name}: ${about}`, value: name }));
}

/**
 * Returns a warning if a link or a round was made with a list from a file, and there is none here.
 * @param {Server.Options} options
 * @param {RulesAndList} choice
 */
export function missingListWarning(options, { dictionary }) {
  const { name, value } = options.dictionaries[0];
  if (dictionary !== null || value === null) return "";
  return `This was made with a word list that is not here, so ${name} is used.`;
}
