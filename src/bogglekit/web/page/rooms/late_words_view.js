// The words that reached the server after their round. The host may accept them.

import { byId, hasChanged, makeElement, setText } from "../support/dom.js";
import { isBetweenRounds, isHost } from "./room_state.js";

export class LateWordsView {
  /** @param {import("./controls_view.js").ControlsView} controls */
  constructor(controls) {
    this.controls = controls;
  }

  /** @param {Server.RoomState} room */
  draw(room) {
    const [{ late_words: words }, list] = [room, byId("late-list")];
    byId("room-late").hidden = words.length === 0 || !isBetweenRounds(room);
    setText(
      "late-help",
      isHost(room)
        ? "These players had lost their connection. Tick the words that should count."
        : "These reached the server after the round. The host may accept them.",
    );
    if (!hasChanged(list, words, isHost(room), room.round?.number)) return;
    const focused = [...list.querySelectorAll("input")].findIndex((box) => box.matches(":focus"));
    list.replaceChildren(...words.map((each) => this.#makeItem(each, room)));
    list.querySelectorAll("input")[focused]?.focus({ preventScroll: true });
  }

  /**
   * @param {Server.LateWord} late
   * @param {Server.RoomState} room
   */
  #makeItem({ round, player, name, word, spelling, is_listed, counts }, room) {
    const remarks = [
      isHost(room) ? name : counts ? "accepted" : "late",
      round !== room.round?.number && `round ${round}`,
      !is_listed && "not in the list",
    ];
    const remark = makeElement("small", "", ` ${remarks.filter(Boolean).join(", ")}`);
    if (!isHost(room)) return makeElement("li", "chip", spelling, remark);
    const box = Object.assign(makeElement("input", ""), { type: "checkbox", checked: counts });
    box.onchange = async () => {
      const ruling = { round, player, word, counts: box.checked };
      if (!(await this.controls.send("late-words", ruling))) box.checked = counts;
    };
    return makeElement("li", "", makeElement("label", "check chip", box, spelling, remark));
  }
}
