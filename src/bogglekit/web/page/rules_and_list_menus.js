// The two menus that a form has for its rules and its word list.

import { field, notify } from "./dom.js";

export class WordFields {
  /**
   * @param {HTMLFormElement} form
   * @param {Server.Options} options
   */
  constructor(form, options) {
    this.form = form;
    this.options = options;
    for (const { name, value } of options.rules) this.#offer("rules", name, value);
    for (const { name, value } of options.dictionaries) this.#offer("dictionary", name, value);
  }

  /** @returns {RulesAndList} */
  get() {
    const chosen = (/** @type {string} */ name) => JSON.parse(field(this.form, name).value);
    return { rules: chosen("rules"), dictionary: chosen("dictionary") };
  }

  /** What a menu lacks is added to it, since a link may bring its own rules. @param {RulesAndList} words */
  set({ rules, dictionary }) {
    const list = dictionary ?? this.options.dictionaries[0].value;
    const name = typeof rules === "string" ? rules : `${rules.name ?? "custom"} (house rules)`;
    field(this.form, "rules").value = this.#offer("rules", name, rules);
    field(this.form, "dictionary").value = this.#offer("dictionary", `${list}`, list);
  }

  /** For a link or a round that was made with a list of some server's own. */
  warnOfMissingList() {
    const { name, value } = this.options.dictionaries[0];
    if (value) notify(`This was made with a word list that this server lacks, so ${name} is used.`);
  }

  get hasBonuses() {
    const { rules } = this.get();
    if (typeof rules !== "string") return Object.keys(rules.letter_points ?? {}).length > 0;
    return this.options.rules.some(({ value, bonuses }) => bonuses && value === rules);
  }

  /**
   * @param {string} menu
   * @param {string} name
   * @param {unknown} value
   */
  #offer(menu, name, value) {
    const select = field(this.form, menu);
    const text = JSON.stringify(value);
    const isThere = [...select.querySelectorAll("option")].some((option) => option.value === text);
    if (!isThere) select.append(new Option(name, text));
    return text;
  }
}
