// The dialog in which the user opens a word list of their own, or removes it.

import { confirmed } from "../parts/confirm.js";
import { drawMenu, OPEN_A_LIST, onFieldChange } from "../parts/menus.js";
import { server } from "../support/api.js";
import { byId, byIdAs, onClick, setText } from "../support/dom.js";
import { formatCount, toSentence } from "../support/format.js";
import { askToKeepStorage } from "../support/storage.js";
import { Store } from "../support/store.js";
import { facts } from "./facts.js";
import { LIST_VERSION, saveOwnList } from "./own_list_storage.js";
import { currentOwnList, engine, isOwnListInUse, useOwnList } from "./transport.js";

const MAX_FILE_MB = 50;
const NOT_SAVED = "This browser's storage is full or turned off, so the list will not be kept.";
const COURSE_RULES = "Since it is a course's list, the rules have been set to course.";

export class OwnListDialog {
  #store = new Store({
    files: /** @type {File[]} */ ([]),
    language: /** @type {string | null} */ (null),
    isBusy: false,
    said: "",
    error: "",
  });
  /** @type {HTMLSelectElement | null} */ #menu = null;

  /** @param {(choices: Partial<RulesAndList>) => void} choose sets the menus of every view */
  constructor(choose) {
    this.choose = choose;
    this.#store.watch(() => this.#draw());
    const picker = byIdAs("own-list-file", HTMLInputElement);
    onClick("open-own-list", () => this.#show(null));
    const openFromMenu = (/** @type {Event} */ event) => {
      const menu = /** @type {HTMLSelectElement} */ (event.target);
      if (menu.name !== "dictionary" || menu.value !== JSON.stringify(OPEN_A_LIST)) return;
      event.stopPropagation();
      server.update({}); // which draws the menu as it was
      this.#show(menu);
    };
    addEventListener("input", openFromMenu, { capture: true });
    onClick("own-list-choose", () => {
      picker.value = "";
      picker.click();
    });
    picker.addEventListener("change", () => this.#open({ files: [...(picker.files ?? [])] }));
    onFieldChange(byId("own-list-language"), (_, language) => this.#open({ language }));
    onClick("own-list-remove", () => this.#work("Removing…", () => this.#remove()));
  }

  /** @param {HTMLSelectElement | null} menu that it is opened from, which then gets the new list */
  #show(menu) {
    const list = currentOwnList();
    // Another language is for the list that is there, until a file is chosen.
    const files = list ? [new File([list.words], list.name)] : [];
    this.#menu = menu;
    this.#store.update({ files, language: list?.language ?? null, said: "", error: "" });
    byIdAs("own-list", HTMLDialogElement).showModal();
  }

  /** @param {{files: File[]} | {language: string | null}} chosen */
  async #open(chosen) {
    this.#store.update(chosen);
    if (this.#store.state.files.length > 0) await this.#work("Reading…", () => this.#read());
  }

  /**
   * @param {string} meanwhile
   * @param {() => Promise<string>} work returns what to say
   */
  async #work(meanwhile, work) {
    const detail = "A game in progress uses this list, and would be scored with another.";
    if (
      isOwnListInUse() &&
      !(await confirmed("Change your list?", detail, "Change it", "Keep it"))
    ) {
      return this.#show(this.#menu);
    }
    this.#store.update({ isBusy: true, said: meanwhile, error: "" });
    const outcome = await work().then(
      (said) => ({ said }),
      (error) => ({ said: "", error: toSentence(error) }),
    );
    this.#store.update({ isBusy: false, ...outcome });
  }

  async #read() {
    const { files, language } = this.#store.state;
    const tooLarge = files.find(({ size }) => size > MAX_FILE_MB * 2 ** 20);
    if (tooLarge) throw new Error(`"${tooLarge.name}" is over the limit of ${MAX_FILE_MB} MB`);
    const byPath = Object.fromEntries(files.map((file) => [`/opened/${file.name}`, file]));
    const python = await engine();
    await python.install("readers");
    const request = { paths: Object.keys(byPath), language };
    const read = await python.ask("read-list", request, undefined, byPath);
    const list = { ...read.own, version: LIST_VERSION, opened: Date.now() };
    await useOwnList(list);
    const isSaved = await saveOwnList(list);
    askToKeepStorage();
    this.choose({ dictionary: null, ...(read.is_the_courses && { rules: "course" }) });
    if (this.#menu) {
      this.#menu.value = JSON.stringify(null);
      this.#menu.dispatchEvent(new Event("input", { bubbles: true }));
    }
    return [
      `It has ${formatCount(list.word_count, "word")}.`,
      ...read.notes.map(toSentence),
      read.is_the_courses ? COURSE_RULES : "",
      isSaved ? "" : NOT_SAVED,
    ].join(" ");
  }

  async #remove() {
    await saveOwnList(null);
    await useOwnList(null);
    this.#store.update({ files: [] });
    return "It has been removed.";
  }

  #draw() {
    const { language, isBusy, said, error } = this.#store.state;
    const [{ name, value }] = server.state.options.dictionaries;
    const languages = Object.entries(facts.languages).map(([value, name]) => ({ name, value }));
    languages.sort((first, second) => first.name.localeCompare(second.name));
    const menu = /** @type {HTMLInputElement} */ (byId("own-list-language"));
    drawMenu(menu, [{ name: "None: as it is written", value: null }, ...languages], language);
    byId("own-list-current").hidden = value !== null;
    setText("own-list-name", name);
    setText("own-list-said", said);
    setText("own-list-error", error);
    byIdAs("own-list-controls", HTMLFieldSetElement).disabled = isBusy;
  }
}
