// The two menus that a form has for its rules and its word list.

import { formField, showNotice } from "./dom.js";

export class RulesAndListMenus {
  /**
   * @param {HTMLFormElement} form
   * @param {Server.Options} options
   */
  constructor(form, options) {
    this.form = form;
    this.options = options;
    for (const { name, value } of options.rules) this.#ensureOption("rules", name, value);
    for (const { name, value } of options.dictionaries)
      this.#ensureOption("dictionary", name, value);
  }

  /** @returns {RulesAndList} */
  get() {
    const chosen = (/** @type {string} */ name) => JSON.parse(formField(this.form, name).value);
    return { rules: chosen("rules"), dictionary: chosen("dictionary") };
  }

  /**
   * Selects the rules and the list, adding any that a menu lacks: a link may bring its own rules.
   * @param {RulesAndList} choice
   */
  set({ rules, dictionary }) {
    const list = dictionary ?? this.options.dictionaries[0].value;
    const name = typeof rules === "string" ? rules : `${rules.name ?? "custom"} (house rules)`;
    formField(this.form, "rules").value = this.#ensureOption("rules", name, rules);
    formField(this.form, "dictionary").value = this.#ensureOption("dictionary", `${list}`, list);
  }

  /** Warns that a link or round was made with a server's own list, unless this server has one. */
  warnOfMissingList() {
    const { name, value } = this.options.dictionaries[0];
    if (value)
      showNotice(`This was made with a word list that this server lacks, so ${name} is used.`);
  }

  get hasBonuses() {
    const { rules } = this.get();
    if (typeof rules !== "string") return Object.keys(rules.letter_points ?? {}).length > 0;
    return this.options.rules.some(({ value, bonuses }) => bonuses && value === rules);
  }

  /**
   * Adds an option to a menu if it is not there, and returns the option's value, which is JSON.
   * @param {string} menu
   * @param {string} name
   * @param {unknown} value
   */
  #ensureOption(menu, name, value) {
    const select = formField(this.form, menu);
    const text = JSON.stringify(value);
    const exists = [...select.querySelectorAll("option")].some((option) => option.value === text);
    if (!exists) select.append(new Option(name, text));
    return text;
  }
}
