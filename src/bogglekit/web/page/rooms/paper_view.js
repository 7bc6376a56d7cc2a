// With real dice: the boxes in which the players' lists are typed or pasted.

import { confirmed } from "../parts/confirm.js";
import { byId, makeElement, onClick, setText, setValue } from "../support/dom.js";
import { formatList, toSentence } from "../support/format.js";
import { isHost } from "./room_state.js";

const MAX_CHARACTERS = 20000;

export class PaperView {
  /** @type {Map<number, {label: HTMLElement, box: HTMLInputElement, remark: HTMLElement}>} */
  #boxes = new Map();

  /**
   * @param {import("./room_state.js").RoomsStore} store
   * @param {import("./outbox.js").Outbox} outbox
   * @param {import("./controls_view.js").ControlsView} controls
   */
  constructor(store, outbox, controls) {
    this.store = store;
    this.outbox = outbox;
    this.controls = controls;
    onClick("paper-done", () => this.#done());
    onClick("paper-own-done", () =>
      outbox
        .sendDone(!isOwnListDone(store.state.room))
        .catch((error) => store.update({ error: toSentence(error) })),
    );
    onClick("correct-lists", () => {
      store.update({ correcting: "lists" });
      byId("paper-title").focus();
    });
  }

  /**
   * @param {import("./room_state.js").RoomsState} state
   * @param {Server.RoomState} room
   */
  draw({ seat, listRemarks, correcting, sendError }, room) {
    const isListing = room.phase === "listing";
    byId("room-paper").hidden = !isListing && correcting !== "lists";
    byId("correct-lists").hidden = room.phase !== "results";
    setText(
      "paper-title",
      room.your_lists.length === 1 && !isHost(room) ? "Your list" : "The lists",
    );
    byId("paper-done").hidden = !isHost(room);
    byId("paper-own-done").hidden = isHost(room) || room.your_lists.length === 0;
    byId("paper-own-done").classList.toggle("primary", !isOwnListDone(room));
    setText("paper-own-done", isOwnListDone(room) ? "I'm not done after all" : "I'm done");
    setText("paper-done", isListing ? "Score the round" : "Done");
    for (const [player, { label }] of this.#boxes) {
      const name = room.players.find(({ id }) => id === player)?.name;
      const isKept = room.your_lists.some((each) => each.player === player);
      if (isKept && label.dataset.name === name) continue;
      label.remove();
      this.#boxes.delete(player);
    }
    for (const { player, text } of room.your_lists) {
      const { box, remark } = this.#boxes.get(player) ?? this.#addBox(player, room);
      const draft = seat?.drafts[player];
      setValue(box, draft ?? text);
      const said = listRemarks[player]?.text ?? (draft === undefined ? "" : sendError || "Saving…");
      if (remark.textContent !== said) remark.textContent = said;
    }
  }

  /**
   * @param {number} player
   * @param {Server.RoomState} room
   */
  #addBox(player, room) {
    const name = room.players.find(({ id }) => id === player)?.name ?? "";
    const box = Object.assign(makeElement("textarea", ""), {
      rows: 3,
      maxLength: MAX_CHARACTERS,
      spellcheck: false,
      autocapitalize: "off",
    });
    box.setAttribute("autocorrect", "off");
    box.oninput = () => this.outbox.draftList(player, box.value);
    const remark = Object.assign(makeElement("p", "muted list-remark"), { role: "status" });
    const label = makeElement("div", "", makeElement("label", "", name, box), remark);
    label.dataset.name = name;
    byId("paper-lists").append(label);
    const parts = { label, box: /** @type {any} */ (box), remark };
    this.#boxes.set(player, parts);
    return parts;
  }

  async #done() {
    await this.outbox.flush();
    const { room, seat, listRemarks } = this.store.state;
    if (!room || !seat) return;
    const refused = room.your_lists.find(({ player }) => listRemarks[player]?.isSaved === false);
    if (refused) return this.#boxes.get(refused.player)?.box.focus();
    if (room.phase !== "listing") return this.store.update({ correcting: "" });
    const missing = room.players.filter(
      ({ id, kind, word_count, is_done }) =>
        kind !== "computer" && !word_count && !is_done && !seat.drafts[id]?.trim(),
    );
    const typing = room.players.filter(
      ({ id, kind, is_done }) => kind === "device" && id !== room.you && !is_done,
    );
    const names = (/** @type {Server.RoomPlayer[]} */ players) =>
      formatList(players.map(({ name }) => name));
    const detail = missing.length
      ? `There are no words yet from ${names(missing)}.`
      : `Make sure that ${names(typing)} ${typing.length === 1 ? "has" : "have"} finished typing.`;
    const isAsked = missing.length + typing.length > 0;
    if (!isAsked || (await confirmed("Score it now?", detail, "Score it", "Wait"))) {
      await this.controls.act("finish", undefined);
    }
  }
}

/** @param {Server.RoomState | null} room */
function isOwnListDone(room) {
  return !!room?.players.some(({ id, is_done }) => id === room.you && is_done);
}
